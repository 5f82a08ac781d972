"""The panels of guided games, slow tables and tables in a DM, tap by tap. They are played without a bot."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice
from random import Random
from typing import Any

from benchmarks.table import people_for
from cogs.table.service import carry_out
from engine.game import AnyGame, Level
from engine.table import lobby, talk, timing
from engine.table.career import Totals
from engine.table.clock import Clock
from engine.table.match import MadeBy, Match
from engine.table.table import DAY, HOUR, NO_CLOCK, NO_SERVER, Status, Table, TableOptions, Visitor
from render.language import LANGUAGES, Words
from render.presenter import presenter_of
from render.screen import Draft, Screen, Submit
from render.table import wording
from render.table.panel import panel_screen
from tests.simulator.club import NAMES
from tests.simulator.routes import shortest_route

KINDS = ("guided", "slow", "dm")
_TALKATIVE = 0.2  # The share of visits with a remark.
_REMARKS = ("👍", "good morning, all", "I did not see that coming at all", "아 이건 진짜 몰랐네요")
_RECORD = Totals(matches=12, wins=7, points=345, streak=2)


def _rules(kind: str, game: AnyGame) -> TableOptions:
    if kind == "guided":
        assert game.set_deals is not None
        return TableOptions(game.set_deals.setup, NO_CLOCK, level=Level.EASY, guided=True)
    setup = game.default_setup()
    if kind == "slow":
        return lobby.with_pace(game, TableOptions(setup), DAY)
    return TableOptions(setup, NO_CLOCK, computers=people_for(game.key) - 1)


@dataclass(slots=True)
class Sitting:
    """A match in which everyone chooses as the normal computer does. At a slow table, people look in by turns."""

    match: Match
    rng: Random
    now: datetime

    @classmethod
    def begin(cls, kind: str, game: AnyGame, rng: Random, now: datetime, channel_id: int = 1) -> "Sitting":
        table = Table(game.key, "", NO_SERVER if kind == "dm" else 1, channel_id, "en", _rules(kind, game), id=1)
        people = range(1, 1 + (people_for(game.key) if kind == "slow" else 1))
        table.secret, table.expected = rng.randbytes(32).hex(), list(people)
        sitting = cls(Match(table, None, Clock(lambda: now, 0, DAY)), rng, now)
        sitting.match.clock.wall = lambda: sitting.now
        for user_id in people:
            lobby.join(sitting.match, Visitor(user_id, NAMES[user_id - 1], "en", rng.getrandbits(60)))
        for player in table.people() if kind == "dm" else ():
            player.career = _RECORD
        return sitting

    def _visitor(self, seat: int) -> Visitor:
        player = self.match.table.players[seat]
        return Visitor(player.user_id or 0, player.name, player.language, 0)

    def _arrive(self, seat: int) -> None:
        self.now += timedelta(seconds=HOUR)
        timing.keep_appointments(self.match)
        if self.rng.random() < _TALKATIVE:
            talk.say(self.match, self._visitor(seat), self.rng.choice(_REMARKS))

    def decisions(self) -> Iterator[tuple[int, Any]]:
        """Plays the match out. Each person's move is yielded before it is made."""
        match, seat = self.match, -1
        while match.table.status is Status.PLAYING:
            timing.reschedule(match)
            if not (waiting := match.state.waiting_on()):
                timer = match.state_of(0).timer()
                assert timer is not None
                match.move(None, timer.move, MadeBy.TIMER)
                continue
            if seat not in waiting:
                seat = min(waiting, key=lambda other: (other <= seat, other))
                if match.table.rules.slow:
                    self._arrive(seat)
            player = match.table.players[seat]
            move = match.game.choose(match.state_of(player.open_deal).view(seat), self.rng)
            if not player.decides:
                match.move(seat, move, MadeBy.COMPUTER)
                continue
            yield seat, move
            match.attend(self._visitor(seat))
            carry_out(match, seat, player.open_deal, Submit(str(move)))

    def taps(self, seat: int, move: Any, words: Words, icons: Mapping[str, str]) -> Iterator[Screen]:
        """The panel before each tap of a move. The match is left as it was."""
        player, presenter = self.match.table.players[seat], presenter_of(self.match.table.game)
        deal, players = player.open_deal, list(self.match.table.players)
        players[seat] = replace(player, in_deals={number: replace(one) for number, one in player.in_deals.items()})
        match = replace(self.match, table=replace(self.match.table, players=players))
        view, scene = match.state_of(deal).view(seat), wording.scene_of(match.table, words)
        for button, _ in shortest_route(presenter, view, scene, str(move)):
            yield panel_screen(match, seat, words, icons)
            if isinstance(button.effect, Draft):
                match.attend(self._visitor(seat))
                carry_out(match, seat, deal, button.effect)

    def sample(self, size: int, most_moves: int | None, icons: Mapping[str, str]) -> list[Screen]:
        """An even sample of the match's panels, in both languages."""
        picker, kept = Random(self.rng.random()), list[list[Screen]]()
        for number, (seat, move) in enumerate(islice(self.decisions(), most_moves)):
            if (place := number if number < size else picker.randrange(number + 1)) < size:
                kept[place : place + 1] = [
                    [screen for language in LANGUAGES for screen in self.taps(seat, move, Words(language), icons)]
                ]
        shown = [screen for move in kept for screen in move]
        return picker.sample(shown, min(len(shown), size))
