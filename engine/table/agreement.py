"""Ending, pausing, resuming and changing pace, which take everyone's consent."""

from dataclasses import replace

from engine.events import Seat
from engine.refusal import Refusal
from engine.table.match import Match
from engine.table.report import friendly_because
from engine.table.table import DAY, NO_CLOCK, TURN_SECONDS, Control, Ending, Motion, Notice, Proposal, Visitor

ANSWER_SECONDS = 2 * DAY
_VOTING = (Control.OWN, Control.AUTO)


def undecided(match: Match) -> list[Seat]:
    """Those whose answer is still needed. A vanished player is not asked."""
    proposal = match.table.proposal
    return [
        seat
        for seat, player in enumerate(match.table.players)
        if proposal and player.present and player.control in _VOTING and seat not in proposal.agreed
    ]


def _robs_absent_leader(match: Match, proposal: Proposal) -> bool:
    """Whether it could leave a match without a result, while nobody on the leading side is here to object."""
    table, sides = match.table, match.state.result()
    stops_clocks = proposal.motion is Motion.PACE and proposal.turn_seconds == NO_CLOCK
    counts = not match.game.open_ended(table.rules.setup) and friendly_because(table, match.game) is None
    if not (counts and (proposal.motion is Motion.END or stops_clocks) and any(side.place > 1 for side in sides)):
        return False
    leaders = [seat for side in sides if side.place == 1 for seat in side.seats if table.players[seat].present]
    return bool(leaders) and not {*proposal.agreed, *undecided(match)} & set(leaders)


def propose(match: Match, visitor: Visitor, motion: Motion, turn_seconds: int = 0) -> None:
    """Make a proposal, or agree to it if it has been made already."""
    seat, table = match.greet(visitor), match.table
    match.require_playing()
    if table.conceded is not None:
        raise Refusal("table.already_conceded")
    if motion is Motion.PACE and table.in_dm:
        raise Refusal("dm.no_clock")
    if table.proposal is not None:
        if (table.proposal.motion, table.proposal.turn_seconds) != (motion, turn_seconds):
            raise Refusal("agreement.another_is_open")
        answer(match, visitor, table.proposal.number, agrees=True)
        return
    unchanged = {
        Motion.PAUSE: table.paused,
        Motion.RESUME: not table.paused,
        Motion.PACE: turn_seconds == table.rules.turn_seconds or turn_seconds not in TURN_SECONDS,
    }
    if unchanged.get(motion):
        raise Refusal("agreement.already_so")
    table.proposal = Proposal(table.revision, motion, turn_seconds, [seat], match.clock.now() + ANSWER_SECONDS)
    if _robs_absent_leader(match, table.proposal):
        raise Refusal("agreement.leader_away")
    for other in undecided(match):
        if not match.is_here(table.players[other]):
            match.notify(table.players[other], Notice.PROPOSAL)
    conclude(match)


def answer(match: Match, visitor: Visitor, number: int, *, agrees: bool) -> None:
    seat, proposal = match.greet(visitor), match.table.proposal
    if proposal is None or proposal.number != number:
        raise Refusal("agreement.over")
    if not agrees and proposal.motion is Motion.RESUME and seat != proposal.agreed[0]:
        # Or whoever is losing could keep the match paused until it closed uncounted.
        raise Refusal("agreement.resumes_anyway")
    if not agrees:
        match.table.proposal = None
        match.announce("declined", seat)
    elif seat in proposal.agreed:
        raise Refusal("agreement.already_agreed")
    else:
        proposal.agreed.append(seat)
        conclude(match)


def _end(match: Match) -> None:
    """Where the totals count, a wave is finished first. So is a deal against computers or absentees."""
    table = match.table
    unasked = table.alone_with_computers or any(player.control is Control.STAND_IN for player in table.people())
    if not match.game.open_ended(table.rules.setup) or (match.deals is None and not unasked):
        match.close(Ending.AGREED)
        return
    if table.alone_with_computers and match.has_deal_to_finish:
        for player in table.people():
            player.control = Control.AUTO
    match.concede(Ending.AGREED, None)


def conclude(match: Match, *, expired: bool = False) -> None:
    """Carry out a proposal that has passed, and drop one whose time has `expired`."""
    table, proposal = match.table, match.table.proposal
    if proposal is None:
        return
    if _robs_absent_leader(match, proposal):
        table.proposal = None
        match.announce("leader_away")
        return
    # Silence resumes a match, or one absentee could keep it paused for ever.
    passed = not undecided(match) or (expired and proposal.motion is Motion.RESUME)
    if passed or expired:
        table.proposal = None
    if not passed:
        return
    if proposal.motion is Motion.END:
        _end(match)
        return
    if proposal.motion is Motion.PACE:
        table.rules = replace(table.rules, turn_seconds=proposal.turn_seconds)
    else:
        table.paused = proposal.motion is Motion.PAUSE
    for player in table.players:
        player.turn = None  # Every clock starts afresh.
    match.announce(proposal.motion)
    match.settle()


def resume_after_return(match: Match) -> None:
    """Every clock starts afresh, as after a pause."""
    table, now = match.table, match.clock.now()
    if table.proposal is not None:
        table.proposal.expires_at = now + ANSWER_SECONDS
    table.server_gone, table.touched_at = False, now
