"""What a player's own panel says of their record."""

from engine.table.career import SOLO, Totals, Verdict, next_level
from engine.table.career_entries import against
from engine.table.table import Player, Table
from render.language import Words
from render.numerals import signed
from render.screen import Button, Style, act_button


def _summary(table: Table, totals: Totals, words: Words) -> list[str]:
    parts = [words("career.match_count", count=totals.matches)]
    if against(table) == SOLO:
        return parts + ([words("career.best_score", points=totals.best)] if totals.best else [])
    parts += [words("career.win_count", count=totals.wins), words("career.running", points=signed(totals.points))]
    return parts + ([words("career.run", count=totals.streak)] if totals.streak > 1 else [])


def running_line(table: Table, player: Player, words: Words) -> str:
    """Whom they play, and how they stood when the match began. After their first move it keeps to one line."""
    if player.career is None or not (player.career.matches or table.in_dm):
        return ""
    parts = _summary(table, player.career, words) if player.career.matches else []
    if parts and player.decisions and against(table) != SOLO:
        parts = [words("career.running", points=signed(player.career.points))]
    return "-# " + " · ".join([words(f"career.against.{against(table)}"), *parts])


def change_lines(table: Table, player: Player, words: Words) -> list[str]:
    before, entry = player.career, player.career_entry
    if before is None or entry is None:
        return []
    after, solo = before.after([entry]), against(table) == SOLO
    heading = words("career.yours", against=words(f"career.against.{against(table)}"))
    lines = [f"{heading}\n{' · '.join(_summary(table, after, words))}"]
    if before.matches and entry.points and not solo:
        lines.append(words("career.points_moved", before=signed(before.points), after=signed(after.points)))
    if before.best is not None and after.best != before.best:
        lines.append(words("career.new_best", points=after.best, before=before.best))
    if after.longest_streak > before.longest_streak > 1:
        lines.append(words("career.longest_run"))
    if before.streak > 1 and not after.streak:
        lines.append(words("career.run_over", count=before.streak))
    if entry.verdict is Verdict.HELPED:
        lines.append(f"-# {words('career.helped')}")
    return lines


def next_level_buttons(table: Table, player: Player, words: Words) -> list[Button]:
    before, entry = player.career, player.career_entry
    if before is None or entry is None or entry.verdict is not Verdict.WON or not table.alone_with_computers:
        return []
    if (level := next_level(table.rules.level, before.after([entry]))) is None:
        return []
    return [act_button(words(f"career.try.{level}"), "rematch", level, Style.CONFIRM)]
