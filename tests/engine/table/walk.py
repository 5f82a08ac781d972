"""People who do arbitrary things at a table while time passes, with no database and no Discord."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from msgspec import json

from engine.games import all_games
from engine.record import FORMAT, Record, RecordedMove
from engine.refusal import Refusal
from engine.shuffle import commitment
from engine.table import agreement, erasure, lobby, reach, seats, talk, timing
from engine.table.clock import Clock
from engine.table.computers import make_choices
from engine.table.match import MadeBy, Match
from engine.table.settings import USUAL_NIGHT, PersonalSettings
from engine.table.table import DAY, HOUR, TURN_SECONDS, Motion, Status, Table, TableOptions, Visitor

START = datetime(2026, 3, 1, 12, tzinfo=UTC)
ZONES = ("Asia/Seoul", "Europe/Berlin", "America/New_York")


def visitor(user_id):
    return Visitor(user_id, f"Player {user_id}".ljust(32, "_"), "ko" if user_id % 2 else "en", user_id)


class Walk:
    """Each change is all or nothing, and is followed by rescheduling, as in the store."""

    def __init__(self, key, people, seed=0, changes=(), **rules):
        self.rng, self.now, self.steps, self.due_at, self.newest = Random(seed), 0, [], None, people
        self.game, self.watch = all_games()[key], lambda match: None
        setup = self.game.default_setup()
        for name, value in dict(changes).items():
            setup = setup.changed(name, value)
        table = Table(key, key, 1, 1, "en", TableOptions(setup, **rules), secret=f"{seed:064x}")
        self.match = Match(table, None, Clock(lambda: START + timedelta(seconds=self.now), 0, 1e9))
        for user_id in range(1, people + 1):
            lobby.join(self.match, visitor(user_id))
            self.match.settings[user_id] = PersonalSettings(time_zone=ZONES[user_id % 3], night_hours=USUAL_NIGHT)
        self.do(lobby.begin, visitor(1))

    @property
    def playing(self):
        return self.match.table.status is Status.PLAYING

    def at(self, seat):
        return visitor(self.match.table.players[seat].user_id)

    def do(self, change, *arguments, **named):
        match = replace(self.match, table=json.decode(json.encode(self.match.table), type=Table), steps=[], displays={})
        change(match, *arguments, **named)
        self.match, self.due_at = match, timing.reschedule(match)
        self.steps += match.steps
        self.watch(match)

    def set(self, user_id, **changes):
        self.match.settings[user_id] = replace(self.match.settings.get(user_id, PersonalSettings()), **changes)
        self.do(lambda match: None)

    def go_away(self, user_id, days):
        self.set(user_id, away_until=round(START.timestamp() + self.now) + days * DAY if days else None)

    def _keep(self, match):
        if match.running and timing.is_due(match, match.table.computer_at):
            deal = match.deal_for_computers()
            views = [(seat, match.state_of(deal).view(seat)) for seat in match.computer_seats()]
            choices = [(seat, move) for seat, view in views if (move := self.game.choose(view, self.rng)) is not None]
            assert make_choices(match, self.match, deal, choices)
        timing.keep_appointments(match)

    def wait(self, seconds, most=3000):
        until = self.now + seconds
        for _ in range(most):
            if self.due_at is None or self.due_at > until:
                self.now = until
                return
            self.now = max(self.now, self.due_at)
            self.do(self._keep)

    def play(self, match, who):
        seat = match.attend(who)
        for deal in match.waiting_deals(seat)[: self.rng.randint(1, 8)]:
            if match.running and deal in match.waiting_deals(seat):
                match.move(seat, self.game.choose(match.state_of(deal).view(seat), self.rng), MadeBy.PLAYER, deal)

    def play_on(self, done=lambda match: False):
        while self.playing and not done(self.match):
            waiting = [seat for seat in self.match.state.waiting_on() if self.match.table.players[seat].decides]
            self.do(self.play, self.at(waiting[0])) if waiting else self.wait(self.due_at - self.now)

    def _any_move(self, match, who):
        seat, deal = match.attend(who), self.rng.choice(list(match.open_deals()))
        moves = match.state_of(deal).legal_moves(seat)
        if moves and not seats.leaving_resigns(match, seat, move := self.rng.choice(moves)):
            match.move(seat, move, MadeBy.PLAYER, deal)

    def _vote(self, who):
        if (proposal := self.match.table.proposal) is not None:
            self.do(agreement.answer, who, proposal.number, agrees=self.rng.random() < 0.9)
        elif self.match.table.paused or self.rng.random() < 0.15:
            motion = self.rng.choice([*Motion, Motion.PACE, Motion.RESUME])
            self.do(agreement.propose, who, motion, self.rng.choice(TURN_SECONDS) if motion is Motion.PACE else 0)

    def _arrive(self):
        self.newest += 1
        who = visitor(self.rng.choice([self.newest, self.rng.randint(1, self.newest)]))
        if vacant := seats.open_seats(self.match):
            self.do(seats.substitute, who, self.rng.choice(vacant))
        elif self.game.sitting:
            self.do(seats.enter, who)

    def step(self):
        rng, table = self.rng, self.match.table
        seat = table.seat_of(rng.choice(table.people()).user_id)
        who, turn = self.at(seat), table.rules.turn_seconds or HOUR
        shown = [*self.match.deals.open, *self.match.deals.ended] if self.match.deals else [0]
        weighted = [
            (60, lambda: self.do(self.play, who)),
            (12, lambda: self.do(self._any_move, who)),
            (10, lambda: self.wait(rng.random() * turn / 4, most=20)),
            (2, lambda: self.wait(rng.random() * turn * 3, most=40)),
            (8, lambda: self._vote(who)),
            (4, self._arrive),
            (3, lambda: self.do(Match.turn_to, seat, rng.choice(shown))),
            (3, lambda: self.do(talk.say, who, "*_" * 50)),
            (2, lambda: self.do(seats.set_auto_play, who, rng.random() < 0.3)),
            (2, lambda: self.set(who.user_id, auto_pass=rng.random() < 0.5, remind_hours=rng.choice([0, 6]))),
            (1, lambda: self.go_away(who.user_id, rng.choice([0, 0, 1, 14]))),
            (0.3, lambda: self.do(reach.left_the_server, seat)),
            (0.2, lambda: self.do(erasure.vacate, who.user_id)),
            (0.1, lambda: self.do(seats.resign, who)),
        ]
        with suppress(Refusal):
            rng.choices([action for _, action in weighted], [weight for weight, _ in weighted])[0]()

    def record(self):
        table = self.match.table
        moves = tuple(RecordedMove(step.seat, step.notation, step.events, step.deal) for step in self.steps)
        facts = FORMAT, table.game, self.game.version, table.rules.setup, (), table.starting_players
        proof = commitment(table.secret), table.secret, tuple(map(str, table.click_ids))
        return Record(*facts, *proof, moves, self.match.state.result(), table.at_once)
