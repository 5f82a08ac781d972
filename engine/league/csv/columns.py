"""The columns, and the headings by which people know them."""

import unicodedata

REQUIRED = ("result_id", "played_at", "game", "player", "points")

# In the order of an export. A heading that comes earlier in its list wins over a later one in the same file.
_HEADINGS = {
    "result_id": ("match id", "결과 id", "결과 번호", "경기 id", "경기 번호", "기록 번호", "판 번호", "id", "번호"),
    "played_at": ("date time", "date", "경기 일시", "일시", "경기 날짜", "경기일", "날짜", "일자"),
    "game": ("게임", "종목", "게임 이름", "게임명"),
    "side": ("team", "편", "팀"),
    "player": ("player name", "플레이어", "선수", "참가자", "name", "이름", "닉네임"),
    "discord_id": ("디스코드 id", "디스코드 아이디", "디스코드", "discord"),
    "points": ("score", "점수", "득점"),
    "place": ("순위", "등수", "rank"),
    "status": ("상태",),
    "note": ("notes", "메모", "비고", "comment"),
    "plays_for": (),
    "plays_for_id": (),
    "fixture_season": (),
    "challenge": (),
}
COLUMNS = tuple(_HEADINGS)
RARE = ("plays_for", "plays_for_id", "fixture_season", "challenge")  # Exported only if some result needs them.


def squeezed(text: str) -> str:
    """Only the letters and digits, in one case: how headings, games and statuses are compared."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


# Headings that count only in a file that is not laid out as an export is, where they would be other columns.
_CLUB_HEADINGS = {
    "result_id": (
        *("game id", "game no", "game number", "match", "match no", "match number", "play id", "no", "nr", "number"),
        *("게임 번호", "게임 id", "경기", "순번", "연번", "partie", "spiel nr", "lfd nr"),
    ),
    "played_at": (
        *("played on", "game date", "match date", "date played", "timestamp", "when", "day"),
        *("모임일", "일", "datum", "tag"),
    ),
    "game": ("game name", "board game", "보드게임", "spiel"),
    "side": ("pair", "team name", "팀명", "팀 이름"),
    "player": ("member", "nickname", "who", "참가자명", "선수명", "성명", "멤버", "회원", "spieler", "first name"),
    "points": ("pts", "final score", "total score", "total points", "net", "최종 점수", "득실", "손익", "punkte"),
    "place": ("position", "pos", "placing", "placement", "finish", "ranking", "등위", "platz", "platzierung", "rang"),
    "note": ("comments", "remarks", "remark", "memo", "노트", "코멘트", "특이사항", "bemerkung", "notiz", "kommentar"),
    "time": ("start time", "시간", "시각", "시작 시간", "uhrzeit"),
    "round": ("deal", "hand", "라운드", "회차", "판", "회", "runde", "spieltag"),
    "table": ("table no", "테이블", "탁", "조", "tisch"),
    "winner": (
        *("winners", "winning team", "winner team", "won by", "who won", "won", "win", "result", "outcome", "w/l"),
        *("승자", "승리 팀", "이긴 팀", "우승", "우승자", "승리", "승패", "승", "결과"),
        *("sieger", "gewinner", "ergebnis"),
    ),
}
_LONGEST_HEADING = 60


def _index(*tables: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, int]]:
    pairs = [(column, one) for table in tables for column, headings in table.items() for one in (column, *headings)]
    return {squeezed(heading): (column, order) for order, (column, heading) in reversed(list(enumerate(pairs)))}


_OURS, _ANY = _index(_HEADINGS), _index(_HEADINGS, _CLUB_HEADINGS)


def column_called(heading: str) -> str | None:
    known = _known(heading, _ANY)
    return known[0] if known else None


def _known(heading: str, index: dict[str, tuple[str, int]]) -> tuple[str, int] | None:
    if len(heading) > _LONGEST_HEADING:
        return None
    if index is _OURS:
        return index.get(squeezed(heading))
    spelled = heading.replace("#", "no")
    # "Date (날짜)" and "Score (pts)" are known by their first words, but "Score (blue)" is one side's.
    outside, _, inside = spelled.partition("(")
    plain = index.get(squeezed(outside))
    if plain and inside and (plain[0] in ("played_at", "game") or index.get(squeezed(inside), ("",))[0] == plain[0]):
        return plain
    return index.get(squeezed(spelled))


def positions(cells: list[str], *, of_club: bool = False) -> dict[str, list[int]]:
    """Where each column stands if these cells are the header. More than one place means a doubled heading."""
    index = _ANY if of_club else _OURS
    found = [(*known, place) for place, cell in enumerate(cells) if cell and (known := _known(cell, index))]
    best = {column: preference for column, preference, _ in sorted(found, reverse=True)}
    return {column: [place for *known, place in found if known == [column, best[column]]] for column in best}


def is_our_header(cells: list[str]) -> bool:
    places = positions(cells)
    return all(column in places for column in REQUIRED) and len(places["player"]) == 1
