"""Whether a table's match counts, and if not, why."""

from engine.table import lobby
from engine.table.match import Match
from engine.table.report import friendly_because
from engine.table.table import Status
from engine.table.verdict import LeftOut, Ruling, Verdict
from render.language import Words
from render.plain import one_line, plain
from render.screen import Button, act_button
from render.table import wording

MOST_LEAGUES = 3  # Of those that count it, and of those that do not.
MOST_OPTIONS = 4


def _where(verdict: Verdict, words: Words) -> str:
    names = [plain(name) for name in (verdict.league, verdict.season) if name]
    return f"**{' · '.join(names)}**" if names else words("counting.server_league")


def _players(match: Match) -> int:
    count = len(match.table.players) + (lobby.computers_needed(match) if match.table.status is Status.LOBBY else 0)
    return min(count, match.game.seats[-1])


def _asked_for(match: Match, ruling: Ruling, words: Words) -> str:
    """The season's value of each option that differs."""
    game, setup, played = match.game, ruling.setup or match.table.rules.setup, match.table.rules.setup
    values, names = game.option_values(setup, _players(match)), [option.name for option in game.options]
    changed = [name for name in ruling.changed if name in names]
    preset = f"{words('options.preset')}: {words(f'{game.key}.preset.{setup.preset}')}"
    parts = [preset] if setup.preset != played.preset or not changed else []
    parts += [
        f"{words(f'{game.key}.option.{name}')}: {wording.value_name(game.key, name, values[name], words)}"
        for name in changed
        if not parts or name in setup.chosen | played.chosen
    ]
    return " · ".join(parts[:MOST_OPTIONS] + ["…"] * (len(parts) > MOST_OPTIONS))


def _left_out(match: Match, verdict: Verdict, words: Words) -> str:
    ruling = verdict.ruling
    if ruling.left_out is LeftOut.VOID and match.table.restored:
        return words("table.restored")
    outsiders = [wording.owner(match.table, seat, words) for seat in ruling.outsiders]
    return words(
        f"counting.left_out.{ruling.left_out}",
        where=_where(verdict, words),
        options=_asked_for(match, ruling, words) if ruling.left_out is LeftOut.OPTIONS else "",
        names=words.listing(outsiders),
        count=len(outsiders),
    )


def counting_lines(match: Match, words: Words) -> list[str]:
    """For a lobby and for a result."""
    table = match.table
    if why := friendly_because(table, match.game):
        return [words(f"counting.friendly.{why}")]
    lines, counting = [], [verdict for verdict in match.verdicts if verdict.counts]
    if places := [
        _where(one, words) if one.season is not None else words("counting.no_season", where=_where(one, words))
        for one in counting[:MOST_LEAGUES]
    ]:
        short = (
            table.status is Status.LOBBY and table.fixture_id is None and len(table.players) < max(2, _players(match))
        )
        where = words.listing(places + ["…"] * (len(counting) > MOST_LEAGUES))
        lines.append(words("counting.counts_if" if short else "counting.counts", where=where))
    others = list(dict.fromkeys(_left_out(match, one, words) for one in match.verdicts if not one.counts))
    if len(others) > MOST_LEAGUES:
        others[MOST_LEAGUES:] = [words("counting.more", count=len(others) - MOST_LEAGUES)]
    if table.restored and not match.verdicts:
        others.append(words("table.restored"))
    return lines + others


def season_buttons(match: Match, words: Words) -> tuple[Button, ...]:
    """One tap back to the options of a season that a lobby has left."""
    missed = [verdict for verdict in match.verdicts if verdict.ruling.left_out is LeftOut.OPTIONS]
    return tuple(
        act_button(
            words("counting.use_league", name=one_line(one.league)) if one.league else words("counting.use_season"),
            "season-options",
            one.league_id,
        )
        for one in missed[:MOST_LEAGUES]
        if match.table.fixture_id is None
    )


def awaits_organiser(match: Match) -> bool:
    return match.table.restored and any(verdict.ruling.left_out is LeftOut.VOID for verdict in match.verdicts)
