"""Results and names in words."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction

from engine.game import AnyGame
from engine.games import all_games
from engine.league.names import find_game, name_key
from engine.league.ratings import SETTLED_AFTER, Rating
from engine.league.result import Participant, Party, PlayerId, Result
from engine.league.rivals import HeadToHead
from engine.league.roster import Roster
from engine.league.tally import Tally
from engine.refusal import Refusal
from render.drawing import drawable
from render.language import LANGUAGES, Words
from render.plain import one_line, plain

TEXT_ROOM = 3400  # Of a message's 4,000 characters, for a list.


def _beginning(name: str) -> str:
    """About as much of a name as a picture has room for."""
    return name_key(name)[: 12 if name.isascii() else 7]


class Names:
    """Players' names as they are shown. Those that a picture could not tell apart come with their numbers."""

    def __init__(self, names: Mapping[PlayerId, str], unlisted: Container[PlayerId] = ()) -> None:
        self._names = names
        self._uses = Counter(_beginning(name) for player, name in names.items() if player not in unlisted)

    def _tag(self, player: PlayerId) -> str:
        name = self._names[player]
        return f" #{player}" if self._uses[_beginning(name)] > 1 or drawable(name) != name else ""

    def raw(self, player: PlayerId) -> str:
        """For labels and alt text, where there is no markup."""
        return (one_line(self._names[player]) + self._tag(player)).strip() or f"#{player}"

    def text(self, player: PlayerId) -> str:
        return plain(self.raw(player), 48)

    def drawn(self, player: PlayerId) -> str:
        """The number comes first, where cutting the name short leaves it alone."""
        return f"{self._tag(player)} {drawable(self._names[player])}".strip() or f"#{player}"

    def side(self, players: Iterable[PlayerId]) -> str:
        return " + ".join(map(self.text, players))


def game_name(game: str, words: Words) -> str:
    return words(f"{game}.name") if f"{game}.name" in words else game


def decimal(value: int | Fraction) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".").replace("-", "−")


def record(counts: Tally | HeadToHead) -> str:
    return f"{counts.won}-{counts.drawn}-{counts.lost}"


def record_words(counts: Tally | HeadToHead, words: Words) -> str:
    key = "league.record_drawn" if counts.drawn else "league.record"
    return words(key, won=counts.won, drawn=counts.drawn, lost=counts.lost)


def _participant(one: Participant, names: Names, words: Words) -> str:
    return names.text(one.player) + (f" ({words(f'league.status.{one.status}')})" if one.status else "")


def _side_text(side: Party, names: Names, words: Words) -> str:
    players = " + ".join(_participant(one, names, words) for one in side.members)
    return players if side.points is None else f"{players} **{decimal(side.points)}**"


def _by_place(result: Result) -> list[Party]:
    return sorted(result.sides, key=lambda side: side.place)


def sides_text(result: Result, names: Names, words: Words) -> str:
    return " · ".join(_side_text(side, names, words) for side in _by_place(result))


def result_line(result: Result, names: Names, words: Words, *, timed: bool = True) -> str:
    """Lists leave out the time of day, which would wrap every line on a phone."""
    when = f"<t:{result.played_at}:{'f' if timed else 'd'}>"
    bye = f" ({words('league.bye')})" if result.bye else ""
    return f"{game_name(result.game, words)} {when} — {sides_text(result, names, words)}{bye}"


def result_lines(result: Result, names: Names, words: Words) -> list[str]:
    if result.bye:
        return [f"{_side_text(result.sides[0], names, words)} ({words('league.bye')})"]
    return [f"`{side.place}` {_side_text(side, names, words)}" for side in _by_place(result)]


def provisional_note(ratings: Iterable[Rating], words: Words) -> list[str]:
    """A line that explains the question mark, if any of these has one."""
    marked = any(rating.matches < SETTLED_AFTER for rating in ratings)
    return [f"-# {words('league.provisional', count=SETTLED_AFTER)}"] if marked else []


def warning_lines(warnings: Iterable[Refusal], words: Words) -> list[str]:
    return [f"⚠️ {words(warning.reason, **warning.details)}" for warning in warnings]


def fitted(lines: Sequence[str], room: int = TEXT_ROOM) -> str:
    """Every line is kept. If they do not fit, the longest are cut short."""
    longest = room
    while sum(min(len(line), longest) + 1 for line in lines) > room and longest > 2:
        longest = longest * 9 // 10
    return "\n".join(line if len(line) <= longest else line[: longest - 1] + "…" for line in lines)


def game_named(typed: str) -> AnyGame:
    """By key, alias, or its name in any of our languages."""
    shown = {name_key(game_name(key, Words(one))): game for key, game in all_games().items() for one in LANGUAGES}
    game = find_game(typed) or shown.get(name_key(typed))
    if game is None:
        raise Refusal("league.unknown_game", name=typed)
    return game


def names_of(players: Roster, words: Words) -> Names:
    """Apply a result's merges before showing it: a merged guest is shown by their own name."""
    erased = words("table.erased_player")
    unlisted = {*players.merges, *(one.id for one in players.players.values() if one.unused)}
    return Names({one.id: erased if one.erased else one.name for one in players.players.values()}, unlisted)
