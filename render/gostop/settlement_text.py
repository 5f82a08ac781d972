"""A settlement in words: each part, each multiplier, and who pays whom."""

from engine.gostop.board import Board, Payment
from engine.gostop.cards import GUKJIN, Kind
from engine.gostop.scoring import Score
from engine.gostop.settlement import End, Settlement, Share
from render.gostop.naming import bak_names, card_names
from render.language import Words
from render.presenter import Scene


def rows_text(score: Score, words: Words) -> str:
    """The size of each row of a pile, and where the cup is counted."""
    rows = " · ".join(words(f"gostop.row.{row}", count=score.count(row)) for row in Kind)
    return f"{rows} ({words(f'gostop.cup_as.{score.gukjin}')})" if score.gukjin else rows


def ending_line(end: End, winner: int | None, points: int, shown: tuple[str, ...], scene: Scene) -> str:
    words = scene.words
    if winner is not None:
        return words(f"gostop.ending.{end}", name=scene.name(winner), count=points, cards=card_names(shown, words))
    # One four of a month draws the deal only on the field; in hands it takes two.
    cause = {0: "nagari", 4: "field_four"}.get(len(shown), "two_chongtong")
    return words(f"gostop.ending.{cause}")


def sum_lines(settled: Settlement, words: Words) -> list[str]:
    """From the winner's pile to what a loser owes before baks."""
    lines = []
    if settled.score:
        parts = " + ".join(f"{words(f'gostop.part.{part}')} {points}" for part, points in settled.score.parts)
        lines.append(words("gostop.sum.base", parts=parts, count=settled.base))
    else:
        lines.append(words("gostop.sum.fixed", count=settled.base))
    if settled.gos:
        effect = f"+{settled.go_points}" + (f", ×{settled.go_factor}" if settled.go_factor > 1 else "")
        lines.append(f"{words('gostop.badge.gos', count=settled.gos)} {effect} → {settled.with_go}")
    factors = {
        "shakes": 1 << settled.shakes,
        "bombs": 1 << settled.bombs,
        "meongtta": 1 << settled.meongtta,
        "mission": settled.mission_factor,
        "draws": settled.draw_factor,
        "pushes": settled.push_factor,
    }
    if named := [f"{words(f'gostop.sum.{name}')} ×{factor}" for name, factor in factors.items() if factor > 1]:
        lines.append(f"{', '.join(named)} → {settled.with_go * settled.multiplier}")
    return lines


def share_line(settled: Settlement, share: Share, scene: Scene) -> str:
    words = scene.words
    notes = [f"{name} ×2" for name in bak_names(share.baks, words)]
    if settled.gobak == share.seat:
        notes.append(
            words("gostop.sum.gobak_matgo" if len(settled.shares) == 1 else "gostop.sum.gobak", own=share.share)
        )
    elif settled.gobak is not None:
        notes.append(words("gostop.sum.covered", own=share.share, payer=scene.name(settled.gobak)))
    verb = "set_aside" if settled.end is End.PUSHED else "pays" if share.pays else "pays_nothing"
    line = words(f"gostop.sum.{verb}", name=scene.name(share.seat), points=share.pays)
    return f"{line} ({', '.join(notes)})" if notes else line


def payment_line(reason: str, seat: int, points: int, scene: Scene) -> str:
    return scene.words(f"gostop.paid.{reason}", name=scene.name(seat), count=points)


def settlement_lines(
    settled: Settlement, scene: Scene, cup_holder: int | None, payments: tuple[Payment, ...] = ()
) -> list[str]:
    lines = [ending_line(settled.end, settled.winner, settled.collected, settled.shown, scene)]
    if settled.winner is not None:
        lines += sum_lines(settled, scene.words)
        lines += [f"- {share_line(settled, share, scene)}" for share in settled.shares]
    if settled.gukjin and cup_holder is not None:
        lines.append(f"-# {scene.words(f'gostop.sum.cup.{settled.gukjin}', name=scene.name(cup_holder))}")
    return lines + [f"-# {payment_line(paid.reason, paid.seat, paid.points, scene)}" for paid in payments]


def ended_deal_lines(board: Board, scene: Scene) -> list[str]:
    if board.settlement is None:
        return []
    cup_holder = next((player.seat for player in board.players if GUKJIN in player.pile), None)
    return settlement_lines(board.settlement, scene, cup_holder, board.payments)
