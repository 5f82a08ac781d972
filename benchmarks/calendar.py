"""How many days a slow match takes, on the product's own table code and with its default options.

The people live in Seoul, Berlin and New York, in shuffled seats, and have a day for each turn. Each looks in at 08:00,
12:30, 19:00 and 23:00, give or take half an hour, and makes every decision that waits as the normal computer would.
They have told the bot their time zone. They change no other setting, and queue no move.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from statistics import mean, median
from zoneinfo import ZoneInfo

from engine.games import all_games
from engine.table import length, lobby, timing
from engine.table.clock import Clock
from engine.table.match import MadeBy, Match
from engine.table.settings import USUAL_NIGHT, PersonalSettings
from engine.table.table import DAY, HOUR, MINUTE, Status, Table, TableOptions, Visitor

START = datetime(2026, 1, 5, tzinfo=UTC)
VISITS = (8, 12.5, 19, 23)
ZONES = ("Asia/Seoul", "Europe/Berlin", "America/New_York", "Asia/Seoul")
PLAYERS = {"tichu": 4, "gostop": 3, "doudizhu": 3, "bigtwo": 4}


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of one match."""

    days: float
    deals: int
    notices: int
    night_notices: int
    timeouts: int


def _visits(zone: str, rng: Random) -> Iterator[datetime]:
    midnight = datetime(2026, 1, 4, tzinfo=ZoneInfo(zone))
    for day in count():
        for hour in VISITS:
            yield midnight + timedelta(days=day, hours=hour, seconds=rng.uniform(-30 * MINUTE, 30 * MINUTE))


class SlowMatch:
    """It begins at a random time of day."""

    def __init__(self, game: str, rules: TableOptions, players: int, seed: str) -> None:
        self.rng = Random(seed)
        self.now = self.began = START + timedelta(seconds=self.rng.uniform(0, DAY))
        self.zones = dict(enumerate(ZONES[:players], 1))
        settings = {
            user: PersonalSettings(time_zone=zone, night_hours=USUAL_NIGHT) for user, zone in self.zones.items()
        }
        table = Table(game, game, 1, 1, "en", rules, secret=seed, expected=list(self.zones))
        self.match = Match(table, None, Clock(lambda: self.now, 0, 7 * DAY), settings)
        self.heard = dict.fromkeys(self.zones, 0)
        self.rings: list[int] = []  # The local hour of each.
        self.timeouts = 0
        for user in self.zones:
            lobby.join(self.match, self._visitor(user))

    def _visitor(self, user: int) -> Visitor:
        return Visitor(user, str(user), "en", user)

    def _commit(self) -> float | None:
        """What the store and the publisher do after a change. Returns when the table is next due."""
        match = self.match
        due_at = timing.reschedule(match)
        self.timeouts += sum(step.made_by is MadeBy.TIMEOUT for step in match.steps)
        match.steps.clear()
        for player in match.table.players:
            user = player.user_id or 0
            if player.notices > self.heard[user] and player.notice is not None and not match.is_silent(player):
                self.rings.append(self.now.astimezone(ZoneInfo(self.zones[user])).hour)
            self.heard[user] = player.notices
        return due_at

    def _look_in(self, user: int) -> None:
        match = self.match
        while match.waits_on(user):
            seat = match.attend(self._visitor(user))
            deal = match.table.players[seat].open_deal
            match.move(seat, match.game.choose(match.state_of(deal).view(seat), self.rng), MadeBy.PLAYER, deal)
            self._commit()

    def play(self) -> Outcome:
        match, visits = self.match, {user: _visits(zone, self.rng) for user, zone in self.zones.items()}
        coming = {user: next(moment for moment in moments if moment > self.now) for user, moments in visits.items()}
        while match.table.status is Status.PLAYING:
            due_at, user = self._commit(), min(coming, key=coming.__getitem__)
            if due_at is not None and match.clock.to_wall(due_at) < coming[user]:
                self.now = max(self.now, match.clock.to_wall(due_at))
                timing.keep_appointments(match)
            else:
                self.now, coming[user] = coming[user], next(visits[user])
                self._look_in(user)
        assert self.rings, "nothing rang, so the count of night notices would mean nothing"
        start, end = USUAL_NIGHT
        at_night = sum(hour >= start or hour < end for hour in self.rings)
        deals = len(match.deals.points) if match.deals else 0
        return Outcome((self.now - self.began) / timedelta(days=1), deals, len(self.rings), at_night, self.timeouts)


def slow_default(game: str) -> TableOptions:
    setup = replace(all_games()[game].default_setup(), seats=PLAYERS[game])
    return lobby.with_pace(all_games()[game], TableOptions(setup), 24 * HOUR)


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """`estimate` is what the lobby says. `days_singly` is the default match with one deal at a time."""
    figures: dict[str, float] = {"night_notices": 0, "timeouts": 0}
    for game in [game for game in PLAYERS if game in games][: 2 if quick else None]:
        usual = slow_default(game)
        variants = {"": usual} if quick else {"": usual, "_singly": replace(usual, at_once=1)}
        if game == "tichu":
            eight = replace(usual, setup=usual.setup.changed("rounds", 8))
            variants |= {"_8": eight, "_8_skipping": replace(eight, skip=True)}
        for name, rules in variants.items():
            seeds = (f"calendar {seed} {number}" for number in range(16 if quick else 32))
            played = [SlowMatch(game, rules, PLAYERS[game], deal).play() for deal in seeds]
            figures[f"{game}.days{name}"] = median(one.days for one in played)
            figures[f"{game}.estimate{name}"] = (
                length.expected_seconds(all_games()[game], rules, PLAYERS[game]) or 0
            ) / DAY
            figures["night_notices"] += sum(one.night_notices for one in played)
            figures["timeouts"] += sum(one.timeouts for one in played)
            if not name:
                figures[f"{game}.deals"] = median(one.deals for one in played)
                figures[f"{game}.notices_per_day"] = mean(one.notices / one.days for one in played) / PLAYERS[game]
    return figures
