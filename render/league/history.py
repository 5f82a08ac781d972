"""The history of changes."""

from engine.games import all_games
from engine.league.audit import AuditLine, Competition, Subject, competition_in
from engine.league.filed import Source
from engine.league.league import LONGEST_TEXT, League
from engine.league.result import Result
from engine.league.roster import Roster
from render.language import Words
from render.league.controls import heading
from render.league.paging import pager
from render.league.rules import rules_text
from render.league.wording import Names, fitted, game_name, names_of, result_line
from render.plain import plain
from render.screen import Screen

PAGE = 5
_MENTIONS = {"organiser_role_id": "<@&{}>", "channel_id": "<#{}>"}


def _competition(about: Competition, words: Words) -> str:
    parts = [plain(about.season, LONGEST_TEXT), game_name(about.game, words)]
    if about.rules is not None and about.game in all_games():
        parts[1] = rules_text(all_games()[about.game], about.rules, words)
    if about.format:
        parts.append(words(f"fixture.format.{about.format}"))
    return " · ".join(parts)


def _subject(line: AuditLine, subject: Subject, names: Names, words: Words) -> str:
    if about := competition_in(line.action, subject):
        return _competition(about, words)
    if isinstance(subject, Result):
        return result_line(subject, names, words, timed=bool(line.before and line.after))
    if isinstance(subject, tuple):
        return " → ".join(map(names.text, subject))
    if line.action in _MENTIONS:
        return _MENTIONS[line.action].format(subject)
    return plain(subject or "", LONGEST_TEXT)


def _history_lines(line: AuditLine, names: Names, words: Words) -> list[str]:
    key = f"league.action.{line.action}"
    what = (words(key) if key in words else line.action) + ("" if line.number is None else f" #{line.number}")
    who = [] if line.actor is None else [names.text(line.actor) + (f" ({words('league.played')})" * line.played)]
    source = [words(f"league.source.{line.source}")] if line.source is not Source.REPORT else []
    lines = [" · ".join([f"**{what}**", *who]), "-# " + " · ".join([f"<t:{line.at}:f>", *source])]
    for label, subject in (("league.before", line.before), ("league.after", line.after)):
        if subject:
            both = line.before and line.after
            lines.append(f"> {words(label) + ' ' if both else ''}{_subject(line, subject, names, words)}")
    return lines + ([f"> {words('league.because', reason=plain(line.reason, LONGEST_TEXT))}"] if line.reason else [])


def history_screen(
    league: League, players: Roster, trail: list[AuditLine], number: int, page: int, total: int, words: Words
) -> Screen:
    """`trail` is this page of the `total` lines of the result with this `number`, or with 0 of the league."""
    names = names_of(players, words)
    text = fitted([text for line in trail for text in (*_history_lines(line, names, words), "")]).rstrip()
    paging = pager("league-history-page", str(number), page, total, PAGE)
    return heading(words("league.case.history"), league), text or words("league.no_history"), paging
