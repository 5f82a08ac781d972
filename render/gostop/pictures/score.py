"""The itemised settlement of the latest deal, and the tally."""

from collections.abc import Iterator

from engine.events import Seat
from engine.gostop.board import Board
from engine.gostop.cards import Kind, by_kind, sort_hand
from engine.gostop.scoring import Score, set_cards
from engine.gostop.settlement import End, Settlement, Share
from engine.gostop.view import Presence, View
from render.drawing import fit
from render.drawing.captions import alt_text
from render.gostop.pictures.blanket import TEXT, Badge
from render.gostop.pictures.colours import CREAM, GOLD, MUTED, RED, of_points
from render.gostop.pictures.ledger import Block, Line, draw_ledger
from render.gostop.pictures.wording import Wording
from render.numerals import signed
from render.presenter import Scene
from render.screen import Picture

_ROWS = {"brights": Kind.BRIGHT, "animals": Kind.ANIMAL, "ribbons": Kind.RIBBON, "junk": Kind.JUNK}
_NAME_ROOM = 200


def score_picture(view: View, scene: Scene) -> Picture:
    say, board = Wording(scene), view.settled
    tally = Block(say("final" if view.over else "tally"), tuple(_tally(view, say)))
    headline, aside, blocks = tally.heading, "", [Block("", tally.lines)]
    if board and (ending := board.settlement):
        headline = _headline(ending, say)
        aside = say("deal", number=view.number if board == view.board else view.number - 1)
        blocks = [
            Block("", tuple(_reckoning(board, ending, say))),
            Block(say("shares"), tuple(_shares_before_gobak(ending, say))),
            Block(say("set_aside" if ending.end is End.PUSHED else "who_pays"), tuple(_payers(ending, say))),
            Block("", tuple(_next_win(view, say))),
            Block(say("paid_at_once"), tuple(_payments(board, say))),
            tally,
        ]
    shown = tuple(block for block in blocks if block.lines)
    alt = alt_text((f"{aside}: {headline}." if aside else f"{headline}.", *map(_describe, shown)))
    return Picture(alt, draw_ledger, (headline, aside, shown))


def _describe(block: Block) -> str:
    def told(line: Line) -> str:
        label = ", ".join((line.label, *(badge.text for badge in line.badges)))
        return f"{label}: {line.figure}" if line.figure else label

    return (f"{block.heading}. " if block.heading else "") + "; ".join(map(told, block.lines)) + "."


def _name(seat: Seat, say: Wording) -> str:
    return fit(say.name(seat), TEXT, _NAME_ROOM)


def _headline(ending: Settlement, say: Wording) -> str:
    if ending.winner is None:
        return say("drawn")
    return say("pushed" if ending.end is End.PUSHED else "wins", name=_name(ending.winner, say), count=ending.collected)


def _parts(board: Board, winner: Seat, score: Score, say: Wording) -> Iterator[Line]:
    pile = board.player(winner).pile
    rows = by_kind(pile, score.gukjin)
    for part, points in score.parts:
        if row := _ROWS.get(part):
            yield Line(say(f"pile.{row}", count=score.count(row)), say("points", count=points), rows[row])
        else:
            cards = tuple(card for card in set_cards(part, board.rules.rain_chodan) if card in pile)
            yield Line(say(f"set.{part}"), say("points", count=points), cards)


def _reckoning(board: Board, ending: Settlement, say: Wording) -> Iterator[Line]:
    if ending.winner is None:
        yield Line(say("four_dealt" if ending.shown else "nobody_stopped"), cards=ending.shown)
        return
    if ending.score:
        yield from _parts(board, ending.winner, ending.score, say)
    else:
        yield Line(say("chongtong" if ending.end is End.CHONGTONG else "three_ppeok"), str(ending.base), ending.shown)
    if ending.gos:
        doubling = f" ×{ending.go_factor}" if ending.go_factor > 1 else ""
        yield Line(say("gos", count=ending.gos), f"+{ending.go_points}{doubling}")
    factors = {
        say("shakes", count=ending.shakes): 1 << ending.shakes,
        say("bombs", count=ending.bombs): 1 << ending.bombs,
        say("meongtta"): 1 << ending.meongtta,
        say("after_draws", count=board.draws): ending.draw_factor,
        say("after_pushes", count=board.pushes): ending.push_factor,
    }
    if board.mission and ending.mission_factor > 1:
        held = sort_hand(card for card in board.mission.cards if card in board.player(ending.winner).pile)
        yield Line(say("mission"), f"×{ending.mission_factor}", held)
    yield from (Line(label, f"×{factor}") for label, factor in factors.items() if factor > 1)
    yield Line(say("share"), f"{ending.with_go * ending.multiplier:,}", note=_sum(ending), ink=GOLD, is_sum=True)


def _next_win(view: View, say: Wording) -> Iterator[Line]:
    if view.next_factor > 1:
        yield Line(say("next_win"), f"×{view.next_factor}", ink=GOLD, is_sum=True)


def _sum(ending: Settlement) -> str:
    """The arithmetic, such as "(10 + 2) × 2 =", or nothing if there is none."""
    factors = [str(factor) for factor in (ending.go_factor, ending.multiplier) if factor > 1]
    if not ending.go_points:
        return " × ".join([str(ending.base), *factors]) + " =" if factors else ""
    added = f"{ending.base} + {ending.go_points}"
    return " × ".join([f"({added})" if factors else added, *factors]) + " ="


def _baks(share: Share, say: Wording) -> tuple[Badge, ...]:
    return tuple(Badge(f"{say(f'bak.{bak}')} ×2", RED) for bak in share.baks)


def _shares_before_gobak(ending: Settlement, say: Wording) -> Iterator[Line]:
    for share in ending.shares if ending.gobak is not None else ():
        yield Line(
            say("share_of", name=_name(share.seat, say)), f"{share.share:,}", badges=_baks(share, say), ink=MUTED
        )


def _payers(ending: Settlement, say: Wording) -> Iterator[Line]:
    if ending.winner is None:
        return
    winner = _name(ending.winner, say)
    if ending.gobak is None:
        for share in ending.shares:
            payer, baks = _name(share.seat, say), _baks(share, say)
            yield Line(payer if len(baks) > 1 else f"{payer} → {winner}", f"{share.pays:,}", badges=baks, ink=GOLD)
    else:
        gobak = Badge(say("gobak_doubles" if len(ending.shares) == 1 else "gobak_pays_all"), RED)
        label = f"{_name(ending.gobak, say)} → {winner}"
        yield Line(label, f"{ending.collected:,}", badges=(gobak,), ink=GOLD, is_sum=True)


def _payments(board: Board, say: Wording) -> Iterator[Line]:
    for payment in board.payments:
        sold = tuple(card for one in board.bystanders if one.seat == payment.seat for card in one.sold)
        reason = say(f"paid.{payment.reason}", count=len(sold))
        payers = ", ".join(fit(say.name(seat), TEXT, _NAME_ROOM // len(payment.payers)) for seat in payment.payers)
        figure = say("each", points=payment.points) if len(payment.payers) > 1 else str(payment.points)
        yield Line(f"{payers} → {_name(payment.seat, say)}", figure, badges=(Badge(reason),))


def _tally(view: View, say: Wording) -> Iterator[Line]:
    counted = [
        (seat, one)
        for seat, one in enumerate(view.members)
        if one.deals or one.total or one.presence is not Presence.GONE
    ]
    for seat, member in sorted(counted, key=lambda entry: -entry[1].total):
        place = 1 + sum(other.total > member.total for _, other in counted)
        change = view.settled.net(seat) if view.settled else 0
        yield Line(
            say("placed", place=place, name=say.name(seat)) if view.over else say.name(seat),
            signed(member.total),
            badges=(Badge(say("deals_won", count=member.wins)),) if member.wins else (),
            note=say("change", points=signed(change)) if change else "",
            ink=of_points(member.total) if member.total else CREAM,
            is_sum=view.over and place == 1,
        )
