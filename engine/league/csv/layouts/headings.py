"""Headings that belong to one side of a match, such as `blue_1`, `Team A score`, `2등` or `청팀 점수`."""

import re
import unicodedata
from dataclasses import dataclass

from engine.league.csv.columns import column_called, squeezed

WINNER, LOSER, LAST = "winner", "loser", "last"
_WORDS = {
    "points": ("score", "scores", "points", "point", "pts", "total", "점수", "득점", "총점", "punkte"),
    "place": ("place", "rank", "position", "순위", "등수", "platz"),
    "player": ("player", "players", "name", "names", "p", "member", "partner", "seat", "spieler"),
    "team": ("team", "side", "pair", "t", "팀", "편"),
    "ordinal": ("st", "nd", "rd", "th", "등", "위"),
    "filler": ("of", "final", "최종", "번", "who", "was", "were", "on", "in", "the", "played", "for", "what", "did"),
}
_WORDS["player"] += ("선수", "이름", "플레이어", "참가자", "멤버", "팀원", "파트너")
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_SYNONYMS = {
    **dict.fromkeys(("winners", "winning", "win", "승자", "승리", "이긴", "승", "우승", "우승자"), WINNER),
    **dict.fromkeys(("sieger", "gewinner"), WINNER),
    **dict.fromkeys(("losers", "losing", "lose", "패자", "패배", "진", "패", "verlierer"), LOSER),
    **dict.fromkeys(("opponents", "opp", "상대", "gegner"), "opponent"),
    **{word: str(count) for count, word in enumerate(("one", "two", "three", "four"), 1)},
}
_PLACES = {
    **dict.fromkeys(("runnerup", "준우승", "zweiter"), "2"),
    **dict.fromkeys(("last", "lastplace", "꼴찌", "꼴등", "letzter"), LAST),
}
_SIDES = (WINNER, LOSER, "opponent", "home", "away", "us", "them", "we", "they", "홈", "원정", "우리", "heim", "gast")
COMPASS = {"north": "ns", "south": "ns", "east": "ew", "west": "ew"}
_KOREAN = re.compile("|".join(sorted((word for word in _KINDS if not word.isascii()), key=len, reverse=True)))
_TOKEN = re.compile(r"\d+|[a-z]+|[^\W\d_a-z]+")
_LONGEST = 60
_OTHER = frozenset(
    (
        *("total", "totals", "sum", "check", "checksum", "balance", "diff", "difference", "margin", "average", "avg"),
        *("venue", "location", "where", "host", "season", "week", "month", "year", "weekday", "session", "event"),
        *("duration", "minutes", "rounds", "deals", "hands", "games", "players", "stake", "stakes", "dealer", "index"),
        *("합계", "총점", "총합", "합", "계", "검산", "차이", "점수차", "평균", "장소", "시즌", "주차", "요일", "인원"),
        *("판수", "판돈", "점당", "기록자", "년", "연도", "월", "최고점", "length", "best", "highest", "lowest"),
        *("summe", "gesamt", "schnitt", "differenz", "kontrolle", "ort", "dauer", "geber", "saison", "jahr", "monat"),
    )
)
_TALLIES = ("played", "gamesplayed", "matches", "wins", "losses", "lost", "경기수", "승률", "패", "spiele", "siege")


@dataclass(frozen=True, slots=True)
class SideHeading:
    """`label` is what is left of a heading without its `kinds` of word: the side, and perhaps a player's number."""

    kinds: frozenset[str]
    label: tuple[str, ...]

    @property
    def numbered(self) -> bool:
        return len(self.label) > 1 and (self.label[-1].isdecimal() or len(self.label[-1]) == 1)

    @property
    def side(self) -> tuple[str, ...]:
        return self.label[:-1] if self.numbered else self.label

    @property
    def of_names(self) -> bool:
        """Whether the heading alone says that players' names are below it."""
        if "points" in self.kinds or len(self.side) > 1:
            return False
        return bool(self.kinds & {"player", "team", "ordinal"}) or any(one in (*_SIDES, *COMPASS) for one in self.side)


def side_heading(heading: str) -> SideHeading:
    if place := _PLACES.get(squeezed(heading[:_LONGEST])):
        return SideHeading(frozenset(["ordinal"]), (place,))
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|['’]s\b", " ", unicodedata.normalize("NFKC", heading[:_LONGEST])).casefold()
    tokens: list[str] = []
    for token in _TOKEN.findall(_KOREAN.sub(r" \g<0> ", text)):
        tokens += [str(_ORDINALS.index(token) + 1), "th"] if token in _ORDINALS else [_SYNONYMS.get(token, token)]
    kinds = [_KINDS.get(token) for token in tokens]
    label = [token for token, kind in zip(tokens, kinds, strict=True) if kind is None]
    number_first = kinds[:2] == ["player", None] and len(label) == 2 and label[0].isdecimal()
    if number_first and ("team" in kinds or len(label[1]) > 1):  # "Player 1 (team A)"
        label.reverse()
    if kinds == [None, "place"] and label[0].isdecimal():  # "1. Platz"
        kinds.append("ordinal")
    return SideHeading(frozenset(filter(None, kinds)), tuple(label))


def is_other(heading: str) -> bool:
    """A column that clubs keep and we have no use for."""
    return squeezed(heading[:_LONGEST].partition("(")[0]) in _OTHER


def is_tally(heading: str) -> bool:
    """A column that only standings have."""
    return squeezed(heading[:_LONGEST]) in _TALLIES


def is_known(heading: str) -> bool:
    parsed = side_heading(heading)
    return bool(column_called(heading) or parsed.of_names or ("points" in parsed.kinds and len(parsed.label) < 3))
