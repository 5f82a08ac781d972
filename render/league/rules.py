"""A season's rules for one game: reading what an organiser typed, and describing them."""

import re

from engine.game import AnyGame, Scoring
from engine.league.names import name_key
from engine.league.outcome import standings_kind
from engine.league.season import Partners, SeasonRules, TieBreak
from engine.league.tally import tie_breaks
from engine.options import Option, Setup, Value
from engine.refusal import Refusal
from render.language import LANGUAGES, Words
from render.league.wording import game_name
from render.table.wording import value_name


def _items(typed: str) -> list[str]:
    return [name_key(item) for item in typed.split(",") if item.strip()]


def _value(option: Option, text: str) -> Value:
    listed = next((choice for choice in option.choices if str(choice).casefold() == text), None)
    if listed is not None:
        return listed
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else text


def _option_text(game: AnyGame, name: str, value: Value, words: Words) -> str:
    return f"{words(f'{game.key}.option.{name}')}: {value_name(game.key, name, value, words)}"


def option_spellings(game: AnyGame, words: Words) -> list[tuple[str, str]]:
    """Each preset and listed option: its label, without the commas that part a list, and its typed form."""
    found = [(words("league.rules.any_options"), "any")]
    found += [(words(f"{game.key}.preset.{preset}"), preset) for preset in game.presets]
    for option in game.options:
        found += [(_option_text(game, option.name, one, words), f"{option.name}={one}") for one in option.choices]
    return [(label.replace(",", ""), typed) for label, typed in found]


def _options_by_name(game: AnyGame) -> dict[str, Option]:
    """By each one's own name, and by its label in every language."""
    labelled = {
        name_key(Words(language)(f"{game.key}.option.{option.name}")): option
        for language in LANGUAGES
        for option in game.options
    }
    return labelled | {option.name: option for option in game.options}


def read_setup(game: AnyGame, typed: str) -> Setup | None:
    """A preset and `option=value` items with commas between. "any" fixes nothing."""
    # Discord sends a suggestion's label in place of its value once anything is typed after it.
    labelled = {
        name_key(label): name_key(item) for one in LANGUAGES for label, item in option_spellings(game, Words(one))
    }
    items = [labelled.get(item, item) for item in _items(typed)]
    if items == ["any"]:
        return None
    setup, options = game.default_setup(), _options_by_name(game)
    for item in items:
        name, _, text = (part.strip() for part in item.replace(":", "=").partition("="))
        if item in game.presets:
            setup = Setup(item, setup.seats, setup.changes)
        elif name in options and options[name].allows(value := _value(options[name], text)):
            setup = setup.changed(options[name].name, value)
        else:
            raise Refusal("league.rules.bad_option", value=item)
    return setup


def read_tie_breaks(typed: str) -> tuple[TieBreak, ...] | None:
    known = {
        name_key(spelling): name
        for name in (*TieBreak, "usual")
        for spelling in (name, *(Words(language)(f"league.tie_break.{name}") for language in LANGUAGES))
    }
    for item in _items(typed):
        if item not in known:
            raise Refusal("league.rules.bad_tie_break", value=item)
    chosen = list(dict.fromkeys(known[item] for item in _items(typed)))
    return None if "usual" in chosen else tuple(map(TieBreak, chosen))


def _options_text(game: AnyGame, setup: Setup | None, words: Words) -> str:
    if setup is None:
        return words("league.rules.any_options")
    changes = [_option_text(game, name, value, words) for name, value in setup.changes]
    return ", ".join([words(f"{game.key}.preset.{setup.preset}"), *changes])


def rules_text(game: AnyGame, rules: SeasonRules, words: Words) -> str:
    parts = [f"**{game_name(game.key, words)}**", _options_text(game, rules.setup, words)]
    if game.scoring is Scoring.TEAM:
        won, drawn, lost = rules.match_points
        parts.append(words("league.rules.match_points", won=won, drawn=drawn, lost=lost))
    if rules.place_points:
        parts.append(words("league.rules.place_points", points=", ".join(map(str, rules.place_points))))
    if rules.average:
        parts.append(words("league.rules.average", count=rules.minimum))
    if rules.partners is not Partners.FREE:
        parts.append(words(f"league.rules.{rules.partners}"))
    if breaks := [words(f"league.tie_break.{one}") for one in tie_breaks(standings_kind(game.scoring), rules)]:
        parts.append(words("league.rules.tie_breaks", order=" → ".join(breaks)))
    if rules.fixtures_only:
        parts.append(words("league.rules.fixtures_only"))
    return " · ".join(parts)
