"""The public message of a table before its first deal."""

from dataclasses import replace

from engine.shuffle import commitment
from engine.table import length, lobby
from engine.table.match import Match
from engine.table.table import Status
from render.language import Words
from render.presenter import Scene
from render.screen import Act, PeopleMenu, Row, Screen, Style, act_button, rows_of
from render.table import wording
from render.table.counting import counting_lines, season_buttons


def _seats(match: Match, scene: Scene) -> list[str]:
    table, words = match.table, scene.words

    def names(team: int | None) -> str:
        return ", ".join(
            scene.name(seat) + (" 👑" if player.user_id == table.host_id and player.user_id else "")
            for seat, player in enumerate(table.players)
            if player.team == team
        )

    lines = [words("lobby.seated", count=len(table.players), seats=match.capacity)]
    lines += [f"**{words(f'{table.game}.team.{team}')}** · {names(team) or '—'}" for team in range(match.teams)]
    if names(None):
        lines.append(words("lobby.to_be_drawn", names=names(None)) if match.teams else names(None))
    if awaited := [f"<@{user_id}>" for user_id in table.expected if table.seat_of(user_id) is None]:
        lines.append(words("lobby.awaiting", names=", ".join(awaited), count=len(awaited)))
    return lines


def _rules(match: Match, words: Words) -> list[str]:
    rules = match.table.rules
    players = len(match.table.players) + lobby.computers_needed(match)
    pace = wording.pace_name(rules.turn_seconds, words)
    if seconds := length.expected_seconds(match.game, rules, players):
        key = "lobby.slow_estimate" if rules.slow else "lobby.estimate"
        pace += " · " + words(key, time=wording.duration(seconds, words))
    computers = match.table.has_computers or players > len(match.table.players)
    aids = [f"{words('level')}: {words(f'level.{rules.level}')}"] if computers and not match.table.fixture_id else []
    aids += [words("hints.in_lobby")] if match.table.has_hints else []
    options = _option_lines(match, players, words)
    return [line for line in (*options, pace, " · ".join(aids), *_slow_notes(match, players, words)) if line]


def _option_lines(match: Match, players: int, words: Words) -> list[str]:
    """The options that have an effect here, and what sets the preset apart from the game's others."""
    game, rules, setup = match.game, match.table.rules, match.table.rules.setup
    side_by_side = length.at_once(game, rules, players) > 1
    for name in game.separate_deals.unused_options if game.separate_deals and side_by_side else ():
        setup = setup.changed(name, None)
    options = wording.options_line(game, replace(rules, setup=setup), players, words)
    key = f"{game.key}.preset.{setup.preset}"
    keys = [f"{key}.help_at_once"] * side_by_side + [f"{key}.help"]
    if len(game.presets) == 1 or (found := next((one for one in keys if one in words), None)) is None:
        return [options]
    usual = {preset: game.option_values(replace(setup, preset=preset, changes=()), players) for preset in game.presets}
    overridden = any(
        value != usual[setup.preset][name] and len({values[name] for values in usual.values()}) > 1
        for name, value in setup.changes
    )
    return [options, " ".join(["-#", words(found), *[words("lobby.preset_changed")] * overridden])]


def _preset_rows(match: Match, words: Words) -> tuple[Row, ...]:
    game, chosen = match.game, match.table.rules.setup.preset
    buttons = [
        act_button(("✓ " if preset == chosen else "") + words(f"{game.key}.preset.{preset}"), "preset", preset)
        for preset in game.presets
    ]
    return rows_of(buttons) if len(buttons) > 1 else ()


def _slow_notes(match: Match, players: int, words: Words) -> list[str]:
    game, rules, notes = match.game, match.table.rules, []
    if (count := length.at_once(game, rules, players)) > 1:
        waves = length.in_waves(game, rules, players)
        notes.append(" ".join([words("deals.at_once", count=count), *[words("deals.in_waves")] * waves]))
    if rules.skip:
        notes.append(words("deals.skipping"))
    elif rules.slow and game.can_skip and match.table.fixture_id is None:
        notes.append(words("deals.could_skip"))
    return [f"-# {note}" for note in notes]


def _controls(match: Match, words: Words) -> tuple[Row, ...]:
    table = match.table
    join = act_button(words("lobby.join"), "join", style=Style.MAIN)
    leave = act_button(words("lobby.leave"), "leave")
    rules = act_button(words("table.rules"), "rules", table.game)
    if table.fixture_id is not None:
        return ((join, leave, rules),)
    sides = [act_button(words(f"{table.game}.team.{team}"), "join", team) for team in range(match.teams)]
    needed = lobby.computers_needed(match)
    begin = words("lobby.begin_with", count=needed) if needed else words("lobby.begin")
    full = len(table.players) >= match.capacity
    hosting = [
        act_button(words("lobby.add_computer"), "computer", f"add.{len(table.players)}", disabled=full),
        act_button(words("lobby.options"), "options"),
        rules,
    ]
    if any(player.user_id is None for player in table.players):
        hosting.insert(1, act_button(words("lobby.remove_computer"), "computer", f"remove.{len(table.players)}"))
    return (
        *_preset_rows(match, words),
        *rows_of([join, *sides, leave]),
        tuple(hosting),
        PeopleMenu(words("lobby.invite"), Act("invite")),
        (act_button(begin, "begin", style=Style.CONFIRM),),
    )


def lobby_screen(match: Match, words: Words) -> Screen:
    table = match.table
    heading = f"## {wording.title(table, words)}"
    if table.status is Status.CLOSED:
        closed = act_button(words("lobby.closed"), "join", disabled=True)
        return f"{heading}\n{words(f'ending.{table.ending}')}", (closed,)
    return (
        f"{heading}\n{words(f'{table.game}.blurb')}",
        "\n".join(_seats(match, wording.scene_of(table, words))),
        "\n".join([*_rules(match, words), *counting_lines(match, words)]),
        season_buttons(match, words),
        f"-# {words('lobby.consent')}\n-# {words('table.commitment', hash=commitment(table.secret))}",
        *_controls(match, words),
    )
