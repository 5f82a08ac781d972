"""Holds requests to Discord's OpenAPI description, if it is in HANPAN_DISCORD_API (default ../shared/discord-api)."""

import json
import os
import re
from functools import cache
from pathlib import Path

from cogs.kit.config import ROOT

SPEC = Path(os.environ.get("HANPAN_DISCORD_API", ROOT.parent / "shared" / "discord-api")) / "openapi_preview.json"
_TELLING = {"type", "style", "flags"}  # Their values say which part of the schema applies.
_checked = set()


@cache
def _spec():
    spec = json.loads(SPEC.read_text(encoding="utf-8"))
    # Discord writes ids as strings and reads either. discord.py sends numbers.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec


@cache
def _routes():
    """The most literal first, so that `@original` is not taken for a message's id."""
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", template)), template) for template in templates]


def _shape(value):
    if isinstance(value, dict):
        return frozenset((key, part if key in _TELLING else _shape(part)) for key, part in value.items())
    if isinstance(value, list | tuple):
        return list, frozenset(map(_shape, value))
    return type(value), value == ""


def _hold(value, schema, what):
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match

    validator = Draft202012Validator(schema | {"components": _spec()["components"]})
    error = best_match(validator.iter_errors(json.loads(json.dumps(value))))
    assert error is None, f"{what} breaks Discord's schema at {error.json_path}: {error.message:.600}"


def check(method, path, params, body):
    """Each shape of request is checked once in a process, and only in tests: a benchmark lacks their packages."""
    if "PYTEST_CURRENT_TEST" not in os.environ or not SPEC.exists():
        return
    if "/permissions/" in path:
        return  # A test, playing a moderator through the bot's connection.
    shape = method, re.sub(r"[^/]*\d[^/]*", "", path), _shape(params), _shape(body)
    if shape in _checked:
        return
    template = next((template for pattern, template in _routes() if pattern.fullmatch(path)), None)
    operation, what = _spec()["paths"].get(template, {}).get(method.lower()), f"{method} {template or path}"
    assert operation, f"Discord has no {what}"
    known = {parameter["name"]: parameter["schema"] for parameter in operation.get("parameters", ())}
    for name, value in params.items():
        assert name in known, f"{what} has no parameter {name}"
        _hold(_as_read(value, known[name]), known[name], f"{what}?{name}")
    if body is not None:
        _hold(body, operation["requestBody"]["content"]["application/json"]["schema"], what)
    _checked.add(shape)


def _as_read(value, schema):
    """A query has only text, in which discord.py spells a boolean as 1 or true."""
    spelled = {"1": True, "true": True, "0": False, "false": False}
    return spelled.get(str(value).lower(), value) if schema.get("type") == "boolean" else value
