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


_KNOWN = {
    squeezed(heading): (column, preference)
    for column, headings in _HEADINGS.items()
    for preference, heading in enumerate((column, *headings))
}
_LONGEST_HEADING = 60


def positions(cells: list[str]) -> dict[str, list[int]]:
    """Where each column stands if these cells are the header. More than one place means a doubled heading."""
    found = [
        (*known, index)
        for index, cell in enumerate(cells)
        if 0 < len(cell) <= _LONGEST_HEADING and (known := _KNOWN.get(squeezed(cell)))
    ]
    best = {column: preference for column, preference, _ in sorted(found, reverse=True)}
    return {column: [index for *known, index in found if known == [column, best[column]]] for column in best}
