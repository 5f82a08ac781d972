"""How tall a live panel is on its player's turn, and a replay, in the demo at 390 px wide.

Whole matches are played with people in every seat, on the usual live clock. Every step of every move is a panel, and
an even sample of them is shown in the browser, in both languages. So are guided games, slow tables and tables in a DM.
"""

import asyncio
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.panel_kinds import KINDS, Sitting
from benchmarks.phone import Phone, open_phone
from benchmarks.table import people_for
from engine.games import all_games
from engine.table import turns
from engine.table.match import MadeBy, Match
from engine.table.replay import Frame
from engine.table.table import Status, Visitor
from render.language import LANGUAGES, Words
from render.presenter import presenter_of
from render.screen import Draft, Picture, Screen
from render.table import wording
from render.table.panel import panel_screen
from render.table.replay import frame_screen
from tests.simulator.club import open_club
from tests.simulator.routes import shortest_route

PANELS, FRAMES = 132, 12  # Of each game.
QUICK_PANELS, QUICK_MOVES = 110, 440  # Of all games together. A quick run plays only the first moves of each match.
KIND_PANELS, QUICK_KIND_PANELS = 440, 22  # Of each other kind of table, over all its games.
KIND_MOVES, QUICK_KIND_MOVES = 200, 6  # Of each such match.
_GUIDED_MATCHES = 5
_OPTIONS = {"gostop": {"deals": 5}}


class Size(NamedTuple):
    """How much of each game is measured."""

    panels: int
    frames: int
    moves: int | None = None
    kind_panels: int = KIND_PANELS
    kind_moves: int = KIND_MOVES


def _moves(match: Match, choose: Callable[[int], Any]) -> Iterator[tuple[int, Any]]:
    """Plays the match out. Each person's move is yielded before it is made."""
    while match.table.status is Status.PLAYING:
        state = match.state_of(0)
        for seat in range(len(match.table.players)):
            turns.update_turn(match, seat)
        if not state.waiting_on() and (timer := state.timer()):
            match.move(None, timer.move, MadeBy.TIMER)
            continue
        seat = state.waiting_on()[0]
        player, move = match.table.players[seat], choose(seat)
        yield seat, move
        match.attend(Visitor(player.user_id or 0, player.name, player.language, 0))
        match.move(seat, move, MadeBy.PLAYER)


def _steps(match: Match, seat: int, move: Any, words: Words, icons: dict[str, str]) -> Iterator[Screen]:
    """The panel before each tap of a move."""
    presenter, view = presenter_of(match.table.game), match.state_of(0).view(seat)
    for button, _ in shortest_route(presenter, view, wording.scene_of(match.table, words), str(move)):
        yield panel_screen(match, seat, words, icons)
        if isinstance(button.effect, Draft):
            match.set_draft(seat, button.effect.text, lasting=button.effect.lasting)


async def screens_of(club: Any, key: str, seed: int, size: Size) -> tuple[list[Screen], list[Screen]]:
    """A sample of a game's panels, and one of its replay."""
    table_id = await club.start(f"{key} start", people_for(key), **_OPTIONS.get(key, {}))
    picker, icons, languages = Random(seed), club.bot.icons, [Words(language) for language in LANGUAGES]
    # The normal computer plays the match first, so that only a sample of its moves need their panels composed.
    first, match, shown = await club.match(table_id), await club.match(table_id), list[Screen]()
    moves = _moves(first, lambda seat: first.game.choose(first.state_of(0).view(seat), picker))
    made = [move for _, move in islice(moves, size.moves)]
    sampled, again = picker.sample(range(len(made)), min(len(made), size.panels)), iter(made)
    for number, (seat, move) in enumerate(islice(_moves(match, lambda _: next(again)), size.moves)):
        for words in languages if number in sampled else ():
            match.set_draft(seat, "", lasting=False)
            shown += _steps(match, seat, move, words, icons)
    seats = len(match.table.players)
    replay = [
        frame_screen(
            match.table, Frame(step.number, seats, step.state, step.events, (0,), step.number, 0), words, icons
        )
        for step in picker.sample(match.steps, size.frames // len(languages))
        for words in languages
    ]
    return picker.sample(shown, min(len(shown), size.panels)), replay


def kind_screens(club: Any, kind: str, games: list[str], seed: int, size: Size) -> dict[str, list[Screen]]:
    """A sample of each game's panels at one kind of table. A guided game is short, so it is played several times."""
    rng, now = Random(seed), club.bot.clock.wall()
    matches = _GUIDED_MATCHES if kind == "guided" and size.moves is None else 1
    offered = {key: game for key, game in all_games().items() if kind != "guided" or game.set_deals}
    each = size.kind_panels // len(offered) // matches
    return {
        key: [
            screen
            for _ in range(matches)
            for sitting in [Sitting.begin(kind, game, rng, now, club.channel.id)]
            for screen in sitting.sample(each, size.kind_moves, club.bot.icons)
        ]
        for key, game in offered.items()
        if key in games
    }


def _from_the_table_down(screen: Screen) -> Screen:
    return screen[next(at for at, block in enumerate(screen) if isinstance(block, Picture)) :]


async def _kind_figures(phone: Phone, kind: str, samples: dict[str, list[Screen]]) -> dict[str, float]:
    """Cascadia has a target of its own, and so figures of its own."""
    figures, own = dict[str, float](), samples.pop("cascadia", [])
    for name, shown in ((kind, [screen for game in samples.values() for screen in game]), (f"{kind}.cascadia", own)):
        if shown:
            heights = await phone.heights(shown)
            figures |= {f"{name}.px": _tall(heights), f"{name}.median_px": statistics.median(heights)}
            if kind == "slow":
                figures[f"{name}.decision_px"] = _tall(await phone.heights(list(map(_from_the_table_down, shown))))
    return figures


def _tall(heights: list[float]) -> float:
    return statistics.quantiles(heights, n=20, method="inclusive")[-1]


async def _measure(games: list[str], seed: int, size: Size) -> dict[str, float]:
    figures, replays = dict[str, float](), list[float]()
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder), seed, upload_icons=True, direct_messages=False) as club:
            await club.wait(1)
            samples = {key: await screens_of(club, key, seed, size) for key in games}
            kinds = {kind: kind_screens(club, kind, games, seed, size) for kind in KINDS}
            async with open_phone(club) as phone:
                for key, (shown, replay) in samples.items():
                    print(f"Measuring {key}", file=sys.stderr)
                    heights = await phone.heights([*shown, *replay])
                    own, replays = heights[: len(shown)], replays + heights[len(shown) :]
                    figures |= {f"{key}.px": _tall(own), f"{key}.median_px": statistics.median(own)}
                    figures[f"{key}.panels"] = len(own)
                for kind, screens in kinds.items():
                    print(f"Measuring {kind} tables", file=sys.stderr)
                    figures |= await _kind_figures(phone, kind, screens)
    return figures | {"replay.px": _tall(replays), "replay.median_px": statistics.median(replays)}


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    small = Size(QUICK_PANELS // len(games), 2, QUICK_MOVES // len(games), QUICK_KIND_PANELS, QUICK_KIND_MOVES)
    return asyncio.run(_measure(games, seed, small if quick else Size(PANELS, FRAMES)))
