"""Reading the players and points of a result as people type them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.game import AnyGame, Scoring
from engine.league.result import Attendance
from engine.refusal import Refusal

LONGEST = 1000
MOST_PLAYERS = 24
_STATUSES = {
    "noshow": Attendance.NOSHOW,
    "no-show": Attendance.NOSHOW,
    "불참": Attendance.NOSHOW,
    "left": Attendance.LEFT,
    "기권": Attendance.LEFT,
    "standin": Attendance.STANDIN,
    "대리": Attendance.STANDIN,
}
_PIECE = re.compile(
    rf"""<@!?(?P<user>[0-9]{{1,19}})>
    | (?<![^\s,+&/])["“](?P<quoted>[^"”]+)["”]
    | (?<![^\s,+&/])\#(?P<number>[0-9]{{1,18}})(?![^\s,+&/(])
    | \((?P<status>(?a:{"|".join(_STATUSES)}))\)
    | (?P<versus>/|(?<![^\s>])(?:vs\.?|v|대)(?![^\s<]))
    | (?P<partner>[+&])
    | (?P<comma>[,;\n])""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = r"[-+]?[0-9]{1,12}"
_GROUPED = re.compile(r"(?<![0-9,])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])")
# A dash is a minus only if it stands apart from the number before it, and touches the one after it.
_BETWEEN = re.compile(r"(?<=[0-9])점?(?:-|\s+-(?![0-9]))|[\s,;:/점]+|vs|대")
_DASHLIKE = "−\u1173\u30fc"  # The minus sign, and what Korean and Japanese keyboards give for a long dash.


@dataclass(frozen=True, slots=True)
class NamedPlayer:
    """A player as typed: a mention, `#` and their number in the league, or a name."""

    user_id: int | None = None
    number: int | None = None
    name: str = ""
    status: Attendance = Attendance.PLAYED


def _pieces(text: str) -> Iterator[NamedPlayer | Attendance | str]:
    """Players, statuses, and the kinds of the separators between them."""
    end = 0
    for found in _PIECE.finditer(text):
        if name := text[end : found.start()].strip():
            yield NamedPlayer(name=name)
        end = found.end()
        if found["user"]:
            yield NamedPlayer(user_id=int(found["user"]))
        elif found["number"]:
            yield NamedPlayer(number=int(found["number"]))
        elif found["quoted"]:
            yield NamedPlayer(name=found["quoted"])
        elif found["status"]:
            yield _STATUSES[found["status"].lower()]
        else:
            yield str(found.lastgroup)
    if name := text[end:].strip():
        yield NamedPlayer(name=name)


def read_players(text: str) -> list[list[NamedPlayer]]:
    """Sides stand between "vs". Without one, each player is a side unless "+" joins them to the one before."""
    if len(text) > LONGEST:
        raise Refusal("league.too_long", most=LONGEST)
    pieces = list(_pieces(text))
    parted_by_versus = "versus" in pieces
    sides: list[list[NamedPlayer]] = []
    joins = False
    for piece in pieces:
        if isinstance(piece, NamedPlayer):
            if not joins or not sides:
                sides.append([])
            sides[-1].append(piece)
            joins = parted_by_versus
        elif isinstance(piece, Attendance):
            if not sides:
                raise Refusal("league.typed.players")
            sides[-1][-1] = replace(sides[-1][-1], status=piece)
        elif piece != "comma":
            joins = piece == "partner"
    if not 0 < sum(map(len, sides)) <= MOST_PLAYERS:
        raise Refusal("league.typed.players")
    return sides


def read_sides(game: AnyGame, text: str) -> list[list[NamedPlayer]]:
    """A plain list for a team game is one team and then the other."""
    sides = read_players(text)
    if game.scoring is Scoring.TEAM and len(sides) > 2 and all(len(side) == 1 for side in sides):
        players, half = [side[0] for side in sides], len(sides) // 2
        return [players[:half], players[half:]]
    return sides


def spelled(name: str, number: int) -> str:
    """How to type this player so that `read_players` finds them again."""
    if re.search('["“”]', name):
        return f"#{number}"
    return name if list(_pieces(name)) == [NamedPlayer(name=name)] else f'"{name}"'


def _numbers(text: str) -> list[int]:
    parts = [part for part in _BETWEEN.split(text) if part]
    for part in parts:
        if not re.fullmatch(_NUMBER, part):
            raise Refusal("league.typed.number", value=part)
    return list(map(int, parts))


def read_numbers(text: str, count: int) -> Sequence[int]:
    """Exactly `count` whole numbers. A comma is a thousands mark only where that gives the right count."""
    if len(text) > LONGEST:
        raise Refusal("league.too_long", most=LONGEST)
    text = unicodedata.normalize("NFKC", text).casefold()
    text = "".join("-" if char in _DASHLIKE or unicodedata.category(char) == "Pd" else char for char in text)
    grouped = _numbers(_GROUPED.sub(lambda found: found[0].replace(",", ""), text))
    for numbers in (grouped, _numbers(text)):
        if len(numbers) == count:
            return numbers
    raise Refusal("league.typed.count", count=count, given=len(grouped))
