"""One result's card: what it says, where it stands, and what can be done about it."""

from collections.abc import Sequence

from engine.league.cases import Case
from engine.league.entering import as_typed
from engine.league.filed import Filed, ResultState, Source
from engine.league.league import LONGEST_TEXT, Actor, League
from engine.league.reports import confirmers, is_final
from engine.league.roster import Roster
from engine.league.typed import LONGEST
from engine.refusal import Refusal
from engine.time_zones import zone_label
from render.forms import Field
from render.language import Words
from render.league.controls import heading, organisers, packed
from render.league.wording import Names, fitted, game_name, names_of, result_line, result_lines, warning_lines
from render.plain import plain
from render.screen import Button, Row, Screen, Style, act_button


def asked_to_confirm(players: Roster, case: Case) -> list[int]:
    accounts = (players.players[player].user_id for player in confirmers(players, case))
    return [user_id for user_id in accounts if user_id is not None] if case.state is ResultState.PENDING else []


def _standing(players: Roster, case: Case, words: Words) -> str:
    if case.state is not ResultState.PENDING:
        return f"**{words(f'league.state.{case.state}')}**"
    if asked := asked_to_confirm(players, case):
        return words("league.case.asks", count=len(asked), people=" ".join(f"<@{user_id}>" for user_id in asked))
    return words("league.case.asks_organiser")


def _buttons(case: Case, words: Words) -> tuple[Row, ...]:
    number = case.result.number
    seen = packed(number, case.revision)
    back = "undispute" if case.state is ResultState.DISPUTED else "withdraw"
    answers: tuple[Button, ...] = (
        act_button(words("league.case.confirm"), "league-confirm", seen, Style.CONFIRM),
        act_button(words("league.case.dispute"), "league-ask-dispute", seen),
        act_button(words(f"league.case.{back}"), f"league-{back}", seen),
    )
    if case.proposal and case.state is ResultState.DISPUTED:
        answers += (act_button(words("league.claim.refuse"), "league-withdraw", seen),)
    undo, style = ("restore", Style.PLAIN) if case.state is ResultState.VOID else ("void", Style.RISKY)
    changes = (
        act_button(words("league.case.correct"), "league-ask-correct", number),
        act_button(words(f"league.case.{undo}"), f"league-ask-{undo}", number, style),
        act_button(words("league.case.history"), "league-history", number),
    )
    return (changes,) if case.state.settled else (answers, changes)


def _small_print(players: Roster, case: Case, names: Names, words: Words) -> list[str]:
    filed = case.filed
    origin = words(f"league.source.{filed.source}")
    if filed.reporter is not None:
        name = names.text(players.current(filed.reporter).id)
        origin = words("league.case.reporter", name=name) if filed.source is Source.REPORT else f"{origin} · {name}"
    lines = [f"<t:{case.result.played_at}:f> · {origin}"]
    people = map(players.current, case.result.players)
    if filed.state is not ResultState.VOID and (
        guests := [names.text(one.id) for one in people if one.user_id is None and not one.erased]
    ):
        advice = "" if case.state.settled else f" {words('league.case.members_claim')}"
        lines.append(words("league.case.guests", count=len(guests), names=", ".join(guests)) + advice)
    return lines


def case_screen(league: League, players: Roster, case: Case, words: Words, warnings: Sequence[Refusal] = ()) -> Screen:
    names, filed, result = names_of(players, words), case.filed, case.result.merged(players.merges)
    title = words("league.case.title", number=result.number, game=game_name(result.game, words))
    lines = [heading(title, league), *result_lines(result, names, words)]
    lines += [f"-# {remark}" for remark in _small_print(players, case, names, words)]
    if case.outside_seasons and filed.state is not ResultState.VOID:
        lines.append(f"⚠️ {words('league.case.no_season')}")
    if filed.note:
        lines.append(f"> {plain(filed.note, LONGEST_TEXT)}")
    if proposal := case.proposal:
        lines.append(words("league.case.proposed", name=names.text(proposal.proposer)))
        lines.append(result_line(proposal.result.merged(players.merges), names, words))
        lines += [f"> {plain(proposal.reason, LONGEST_TEXT)}"] if proposal.reason else []
    lines += [*warning_lines(warnings, words), _standing(players, case, words)]
    for objection in case.objections:
        reason = (
            f" · {words('league.because', reason=plain(objection.reason, LONGEST_TEXT))}" if objection.reason else ""
        )
        lines.append(f"> {words('league.case.disputer', name=names.text(objection.player))}{reason}")
    return fitted(lines), *_buttons(case, words)


def organisers_line(league: League, words: Words) -> str:
    return words("league.case.for_organisers", organisers=organisers(league, words))


def reason_field(words: Words, *, required: bool) -> Field:
    return Field(words("league.field.reason"), required=required, longest=LONGEST_TEXT)


def correction_fields(league: League, players: Roster, case: Case, actor: Actor, words: Words) -> dict[str, Field]:
    was = as_typed(league, players, case.result)
    return {
        "players": Field(words("league.field.players"), was.players, longest=LONGEST),
        "points": Field(words("league.field.points"), was.points, required=False),
        "places": Field(words("league.field.places"), was.places, required=False),
        "time": Field(words("league.field.time", zone=zone_label(league.zone)), was.time),
        "reason": reason_field(words, required=is_final(actor, case.filed)),
    }


def duplicate_screen(players: Roster, held: int, twin: Filed, words: Words) -> Screen:
    """`held` is the id under which the new report waits."""
    number = twin.result.number
    line = result_line(twin.result.merged(players.merges), names_of(players, words), words)
    same = words("league.duplicate.same" if twin.state.settled else "league.duplicate.confirm")
    return fitted([words("league.duplicate.question", number=number), line]), (
        act_button(same, "league-same", packed(held, number, twin.revision), Style.CONFIRM),
        act_button(words("league.duplicate.another"), "league-another", held),
    )


def counted_screen(organiser_id: int, table_id: int, words: Words) -> Screen:
    return (words("restored.counted", organiser=f"<@{organiser_id}>", number=table_id),)
