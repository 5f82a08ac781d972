"""The leaderboard of a server's daily challenge."""

from engine.game import AnyGame
from engine.shuffle import commitment
from engine.table.challenges import Challenge, ChallengeEntry
from render.language import Words
from render.plain import plain
from render.presenter import presenter_of

LEADERS = 10


def _entry_line(entry: ChallengeEntry, words: Words) -> str:
    name = words("table.erased_player") if entry.user_id is None else plain(entry.name, 20)
    return words("challenge.entry", place=entry.place, name=name, points=entry.points, number=entry.table_id)


def leaderboard_text(
    game: AnyGame, challenge: Challenge, entries: list[ChallengeEntry], user_id: int, words: Words
) -> str:
    name = presenter_of(game.key).title(game.default_setup(), words)
    shown = [entry for n, entry in enumerate(entries) if n < LEADERS or entry.user_id == user_id]
    lines = [words("challenge.heading", game=name, day=challenge.name), *(_entry_line(e, words) for e in shown)]
    notes = [words("challenge.finishers", count=len(entries))]
    notes.append(words("table.commitment", hash=commitment(challenge.secret)))
    if challenge.closed:
        notes.append(words("table.secret", secret=challenge.secret))
    else:
        notes.append(words("challenge.closes", when=f"<t:{challenge.closes_at}:R>"))
    return "\n".join([*lines, *(f"-# {note}" for note in notes)])
