"""The list of a person's tables on every server."""

from engine.table import turns
from engine.table.match import Match
from engine.table.table import Status
from render.language import Words
from render.screen import Menu, Screen, act_button
from render.table import wording

PAGE_LENGTH = 10


def _deadline(match: Match, user_id: int) -> float | None:
    return turns.deadline(match, match.table.players[match.seat_for(user_id)])


def _standing(match: Match, user_id: int, words: Words) -> str:
    if match.table.status is Status.LOBBY:
        return words("games.lobby")
    if not match.running:
        return words("games.paused")
    if match.waits_on(user_id):
        deadline = _deadline(match, user_id)
        return words("games.yours") + (f" · ⏱ {wording.timestamp(match, deadline)}" if deadline else "")
    scene, waiting = wording.scene_of(match.table, words), match.state.waiting_on()
    names = [scene.name(seat) for seat in waiting[:2]] + ["…"] * (len(waiting) > 2)
    return words("games.waiting", names=", ".join(names)) if names else words("games.playing")


def tables_screen(matches: list[Match], links: dict[int, str], user_id: int, start: int, words: Words) -> Screen:
    matches = sorted(matches, key=lambda one: (not one.waits_on(user_id), _deadline(one, user_id) or float("inf")))
    start = start if start < len(matches) else 0
    shown, lines = matches[start : start + PAGE_LENGTH], [words("games.title" if matches else "games.none")]
    for match in shown:
        title = wording.title(match.table, words)
        lines.append(f"[{title}]({links[match.table.id]}) · {_standing(match, user_id, words)}")
    begun = [match.table for match in shown if match.table.status is Status.PLAYING]
    hands = tuple(act_button(wording.title(table, words), "games-open", table.id) for table in begun)
    turn_page = (act_button("▶", "games-page", start + PAGE_LENGTH),) if len(matches) > PAGE_LENGTH else ()
    return "\n".join(lines), Menu(words("games.open"), hands) if hands else (), turn_page
