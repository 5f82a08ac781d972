"""The table, the hand and the tally in words."""

from engine.events import Seat
from engine.gostop.board import Board, Phase, Player
from engine.gostop.cards import Cards, by_month
from engine.gostop.hints import Marks, bak_warnings, hand_marks, near_sets
from engine.gostop.legal import chongtong_cards
from engine.gostop.view import Presence, View
from render.gostop.mission_text import mission_line, mission_standing
from render.gostop.naming import bak_names, card_name, card_names
from render.gostop.settlement_text import ended_deal_lines, rows_text
from render.language import Words
from render.numerals import signed
from render.presenter import Scene
from render.screen import joined

_TABLE_LIMIT, _SCORES_LIMIT = 1500, 2000


def _fitted(lines: list[str], limit: int) -> str:
    """Join lines. With many very long names, small print gives way, the last first."""
    kept = list(lines)
    for place in reversed(range(len(lines))):
        if kept[place].startswith("-# ") and len("\n".join(kept)) > limit:
            del kept[place]
    return "\n".join(kept)


def _deal_number(view: View, words: Words) -> str:
    hands = view.board.rules.hands
    return words("gostop.table.deal_of" if hands else "gostop.table.deal", number=view.number, hands=hands)


def _heading(view: View, words: Words) -> str:
    board = view.board
    facts = [_deal_number(view, words), words("gostop.table.target", count=board.rules.target)]
    if board.phase is not Phase.IN_OR_OUT:
        facts.append(words("gostop.table.stock", count=board.stock))
    if board.draw_factor > 1:
        facts.append(words("gostop.table.draws", factor=board.draw_factor))
    if board.pushes:
        facts.append(words("gostop.push.factor", factor=board.push_factor))
    return " · ".join(facts)


def _set_aside(board: Board, scene: Scene) -> list[str]:
    if (unpaid := board.unpaid) is None or board.phase is Phase.PUSH:
        return []
    return [f"-# {scene.words('gostop.push.set_aside', name=scene.name(unpaid.seat), points=unpaid.points)}"]


def _field_group(board: Board, number: int, cards: Cards, scene: Scene) -> str:
    stack = board.stack(number)
    if stack is None:
        return card_names(cards, scene.words)
    names = card_names(cards + stack.bonus, scene.words)
    if stack.owner is None:
        return scene.words("gostop.table.stack", cards=names)
    return scene.words("gostop.table.ppeok", cards=names, name=scene.name(stack.owner))


def _field(board: Board, scene: Scene) -> str:
    groups = ", ".join(_field_group(board, number, cards, scene) for number, cards in by_month(board.field).items())
    return scene.words("gostop.table.field", cards=groups or scene.words("gostop.table.empty"))


def _badges(board: Board, player: Player, words: Words) -> list[str]:
    counts = {
        "held": player.held,
        "free_flips": player.free_flips,
        "gos": board.gos.count(player.seat),
        "bombs": player.bombs,
        "ppeoks": len(player.ppeok_turns),
    }
    badges = [words(f"gostop.badge.{name}", count=count) for name, count in counts.items() if count]
    badges += [words("gostop.badge.shaken", month=number) for number in player.shaken]
    return [*badges, mission_standing(board, player.seat, words)] if board.mission else badges


def near_set_texts(board: Board, seat: Seat, words: Words, *, with_cards: bool = True) -> list[str]:
    return [
        words(
            "gostop.table.near_with" if with_cards else "gostop.table.near",
            set=words(f"gostop.part.{near.name}"),
            cards="/".join(card_name(card, words) for card in near.missing),
        )
        for near in near_sets(board)
        if near.seat == seat
    ]


def _player_lines(view: View, player: Player, scene: Scene) -> list[str]:
    board, seat, words = view.board, player.seat, scene.words
    score, total = board.score(seat), words("gostop.table.total", total=signed(view.members[seat].total))
    name = f"**{scene.name(seat)}**" + (" ◂" if seat == board.mover else "")
    dealer = [words("gostop.badge.dealer")] if seat == board.dealer else []
    leaving = [words("gostop.badge.leaving")] if view.members[seat].leaving else []
    if board.phase is Phase.IN_OR_OUT:
        playing = [words("gostop.badge.playing")] if board.seats.index(seat) < board.seats.index(board.mover) else []
        return [" · ".join([name, *(dealer or playing), total, *leaving])]
    points = words("gostop.table.points", count=score.total)
    lines = [" · ".join([f"{name} {points}", *dealer, *_badges(board, player, words), total, *leaving])]
    if player.pile:
        lines.append(f"-# {rows_text(score, words)}")
    risks = [words("gostop.table.risk", bak=bak) for bak in bak_names(bak_warnings(board, seat), words)]
    if warnings := near_set_texts(board, seat, words) + risks:
        lines.append(f"-# ⚠️ {' · '.join(warnings)}")
    return lines


def _onlookers(view: View, scene: Scene) -> list[str]:
    joining = [seat for seat, member in enumerate(view.members) if member.presence is Presence.JOINING]
    groups = {"sitting_out": [bystander.seat for bystander in view.board.bystanders], "joining": joining}
    return [
        f"-# {scene.words(f'gostop.table.{name}', names=', '.join(map(scene.name, seats)))}"
        for name, seats in groups.items()
        if seats
    ]


def _whose_turn(board: Board, scene: Scene) -> str:
    flipped = board.last.flipped if board.last else None
    card = card_name(flipped, scene.words) if flipped else ""
    return scene.words(f"gostop.turn.{board.phase}", name=scene.name(board.mover), card=card)


def _tally(view: View, scene: Scene, seats: list[Seat]) -> list[str]:
    lines = [scene.words("gostop.table.tally")]
    for seat in sorted(seats, key=lambda seat: -view.members[seat].total):
        member = view.members[seat]
        line = f"{scene.name(seat)} **{signed(member.total)}**"
        if member.presence is Presence.GONE:
            line = f"-# {line} · {scene.words('gostop.badge.gone')}"
        elif view.between_deals and not view.over:
            line += f" · {scene.words('gostop.badge.deciding' if seat in view.waiting_on else 'gostop.badge.ready')}"
        lines.append(line)
    return lines


def _between_deals(view: View, scene: Scene) -> list[str]:
    board, words = view.board, scene.words
    lines = [_deal_number(view, words), *ended_deal_lines(board, scene)]
    if view.next_factor > 1:
        lines.append(words("gostop.table.next_doubled", factor=view.next_factor))
    lines += _set_aside(board, scene)
    # Those who left before this deal stay on the score sheet only, until the end.
    seats = [
        seat
        for seat, member in enumerate(view.members)
        if view.over or member.presence is not Presence.GONE or seat in board.seats
    ]
    return [*lines, "", *_tally(view, scene, seats)]


def table_text(view: View, scene: Scene) -> str:
    if view.between_deals:
        return _fitted(_between_deals(view, scene), _TABLE_LIMIT)
    board = view.board
    players = [line for player in board.players for line in _player_lines(view, player, scene)]
    mission = [mission_line(board.mission, scene.words)] if board.mission else []
    lines = [_heading(view, scene.words), *mission, _field(board, scene), *players, *_onlookers(view, scene)]
    lines += _set_aside(board, scene)
    return _fitted([*lines, _whose_turn(board, scene)], _TABLE_LIMIT)


def table_caption(view: View, scene: Scene) -> str:
    """What the table's picture leaves out."""
    members = list(enumerate(view.members))
    groups = {
        "joining": [seat for seat, member in members if member.presence is Presence.JOINING],
        "leaving": [bystander.seat for bystander in view.board.bystanders if view.members[bystander.seat].leaving],
        "deciding": list(view.waiting_on) if view.between_deals else [],
    }
    lines = (
        f"-# {scene.words(f'gostop.table.{name}', names=', '.join(map(scene.name, seats)))}"
        for name, seats in groups.items()
        if seats and not view.over
    )
    return joined(*lines, *_set_aside(view.board, scene))


def scores_text(view: View, scene: Scene) -> str:
    lines = [*ended_deal_lines(view.settled, scene), ""] if view.settled else []
    lines += _tally(view, scene, list(range(len(view.members))))
    return _fitted(lines + _set_aside(view.board, scene), _SCORES_LIMIT)


def _marked(cards: Cards, marks: Marks, words: Words) -> str:
    names = card_names(cards, words)
    notes = [words(f"gostop.mark.{name}") for name in ("sure", "shake", "bomb") if getattr(marks, name)]
    return (f"**{names}**" if marks.match else names) + (f" ({', '.join(notes)})" if notes else "")


def hand_text(view: View, words: Words) -> str:
    marks = {mark.card: mark for mark in hand_marks(view)}
    groups = ", ".join(_marked(cards, marks[cards[0]], words) for cards in by_month(view.hand).values())
    lines = [words("gostop.hand.cards", cards=groups)]
    if any(mark.match for mark in marks.values()):
        lines.append(f"-# {words('gostop.hand.legend')}")
    return joined(*lines, chongtong_line(view, words))


def chongtong_line(view: View, words: Words) -> str:
    if view.seat is None or not chongtong_cards(view.board, view.seat, view.hand):
        return ""
    board = view.board
    return words("gostop.hand.chongtong", points=board.rules.chongtong * board.draw_factor * board.push_factor)
