"""Discord's limits, which the simulator mostly does not enforce. Every simulated request is held to them."""

import re

from tests.simulator import schema

MIB = 1024 * 1024
_COMMAND_NAME = re.compile(r"[-_'\w]{1,32}")


def walk(components):
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])


def _check_component(component):
    kind = component["type"]
    assert 1 <= len(component.get("custom_id", "x")) <= 100, component
    if kind == 1:
        children = component["components"]
        assert 1 <= len(children) <= (5 if all(child["type"] == 2 for child in children) else 1), component
    elif kind == 2:
        assert component.get("label") or component.get("emoji"), component
        assert len(component.get("label") or "") <= 80, component
    elif kind == 3:
        options = component["options"]
        assert 1 <= len(options) <= 25, component
        assert len(component.get("placeholder") or "") <= 150, component
        assert len({option["value"] for option in options}) == len(options), component
        assert all(1 <= len(option[key]) <= 100 for option in options for key in ("label", "value")), component
    elif kind == 10:
        assert component["content"].strip(), component
    elif kind == 12:
        assert 1 <= len(component["items"]) <= 10
        assert all(1 <= len(item.get("description") or "") <= 1024 for item in component["items"]), "alt text"


def check_kind(flags, content, components):
    """A message is plain or Components V2, and has nothing of the other kind."""
    if flags & 1 << 15:
        assert not content, "a V2 message has no content"
    else:
        assert all(component["type"] == 1 for component in components or ()), "a plain message has only rows"


def check_message(message):
    check_kind(message.get("flags", 0), message.get("content"), message.get("components"))
    components = list(walk(message.get("components")))
    for component in components:
        _check_component(component)
    custom_ids = [component["custom_id"] for component in components if "custom_id" in component]
    assert len(set(custom_ids)) == len(custom_ids), custom_ids
    if message.get("flags", 0) & 1 << 15:
        assert len(components) <= 40, f"{len(components)} components"
        assert sum(len(component.get("content", "")) for component in components) <= 4000
        assert not message.get("embeds")
    else:
        assert len(message.get("components") or ()) <= 5
        assert len(message.get("content") or "") <= 2000
    assert len(message.get("attachments") or ()) <= 10
    assert len(message.get("nonce", "")) <= 25
    if message.get("content") or any(component["type"] == 10 for component in components):
        assert message["allowed_mentions"].get("parse", []) == [], "only named people and roles may be notified"


def _spellings(node, key):
    return [node[key], *(node.get(f"{key}_localizations") or {}).values()]


def command_size(node):
    """The characters that count towards a command's 8,000, checking each part on the way."""
    assert all(_COMMAND_NAME.fullmatch(name) and name == name.lower() for name in _spellings(node, "name")), node[
        "name"
    ]
    assert all(1 <= len(text) <= 100 for text in _spellings(node, "description")), node["name"]
    options, choices = node.get("options") or [], node.get("choices") or []
    assert len(options) <= 25
    assert len(choices) <= 25
    check_distinct_names(options)
    assert all(1 <= len(name) <= 100 for choice in choices for name in _spellings(choice, "name"))
    own = max(map(len, _spellings(node, "name"))) + max(map(len, _spellings(node, "description")))
    own += sum(max(map(len, _spellings(choice, "name"))) + len(str(choice["value"])) for choice in choices)
    return own + sum(map(command_size, options))


def check_distinct_names(nodes):
    names = [name for node in nodes for name in set(_spellings(node, "name"))]
    assert len(set(names)) == len(names), sorted(names)


def check_request(request):
    body = request.json
    schema.check(request.method, request.path, request.params, body)
    if request.path.endswith("/commands") and request.method == "PUT":
        assert len(body) <= 100
        check_distinct_names(body)
        assert all(command_size(command) <= 8000 for command in body)
    elif request.path.endswith("/callback"):
        data = body.get("data") or {}
        if body["type"] == 8:
            assert len(data["choices"]) <= 25
            assert all(1 <= len(str(choice[key])) <= 100 for choice in data["choices"] for key in ("name", "value"))
        elif body["type"] == 9:
            assert len(data["title"]) <= 45
            assert 1 <= len(data["components"]) <= 5
        else:
            check_message(data)
    elif request.path.endswith("/emojis") and request.method == "POST":
        assert re.fullmatch(r"\w{2,32}", body["name"], re.ASCII)
        assert len(body["image"]) * 3 / 4 <= 256 * 1024
    elif isinstance(body, dict) and ("/messages" in request.path or request.path.startswith("/webhooks/")):
        check_message(body)


def check_upload(name, content):
    assert 0 < len(content) <= (150_000 if name.endswith(".png") else 10 * MIB), f"{name}: {len(content)} bytes"
