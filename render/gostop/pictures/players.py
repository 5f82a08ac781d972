"""A player's strip of the table: name, points, badges, and captured cards by kind."""

from dataclasses import dataclass

from engine.events import Seat
from engine.gostop.board import Board, Phase, Player
from engine.gostop.cards import Cards, Kind, by_kind, junk_value
from engine.gostop.hints import NearSet, bak_warnings, near_sets
from engine.gostop.settlement import Bak
from engine.gostop.view import View
from render.drawing import fit, text_width
from render.gostop.mission_text import mission_standing
from render.gostop.pictures.blanket import (
    BADGE_GAP,
    MARGIN,
    TEXT,
    WIDTH,
    Badge,
    Blanket,
    badges_width,
    fan_width,
)
from render.gostop.pictures.colours import BLUE, CREAM, GOLD, INK, MUTED, PANEL, RED, of_points
from render.gostop.pictures.deck import BACK, card_height
from render.gostop.pictures.wording import Wording
from render.numerals import signed

_BAK_OF = {Kind.BRIGHT: Bak.GWANGBAK, Kind.ANIMAL: Bak.MEONGBAK, Kind.JUNK: Bak.PIBAK}
_LEFT, _RIGHT = MARGIN + 12, WIDTH - MARGIN - 12
_NAME, _POINTS, _NAME_ROOM = 28, 34, 190
_HEAD, _BADGE_LINE, _CAPTION, _PILE_GAP = 44, 40, 35, 14
_HELD_WIDTH = 20


@dataclass(frozen=True, slots=True)
class Pile:
    """The captured cards of one kind."""

    cards: Cards
    caption: str
    scoring: bool
    bak: Badge | None

    def width(self, card_width: int, step: int) -> int:
        cards = fan_width(len(self.cards), card_width, step) if self.cards else 0
        return max(text_width(self.caption, TEXT), cards + (self.bak.width + BADGE_GAP if self.bak else 0))


@dataclass(frozen=True, slots=True)
class Strip:
    """All that is drawn of one player."""

    name: str
    moving: bool
    points: str
    badges: tuple[Badge, ...]
    dealer: Badge | None  # Shown only while there is room beside the name.
    held: int
    total: int
    total_label: str
    piles: tuple[Pile, ...]
    fresh: Cards  # Gained in the last turn.


def _badges(board: Board, player: Player, near: tuple[NearSet, ...], say: Wording) -> tuple[Badge, ...]:
    seat, badges = player.seat, []
    if board.settlement and board.settlement.net(seat) > 0:
        badges.append(Badge(say("won", points=signed(board.settlement.collected)), GOLD, INK))
    elif seat == board.mover and board.phase not in (Phase.PLAY, Phase.ENDED):
        badges.append(Badge(say(f"asked.{board.phase}"), GOLD, INK))
    if standing := mission_standing(board, seat, say.scene.words):
        met = board.mission_factor(seat) > 1
        badges.append(
            Badge(standing, GOLD, INK) if met else Badge(standing, ink=MUTED if board.mission_is_lost(seat) else GOLD)
        )
    if gos := board.gos.count(seat):
        badges.append(Badge(say("gos", count=gos), RED))
    if player.shaken:
        badges.append(Badge(say("shaken", months=", ".join(say(f"month.{month}") for month in player.shaken))))
    counts = {"bombs": player.bombs, "ppeoks": len(player.ppeok_turns), "free_flips": player.free_flips}
    badges += [Badge(say(key, count=count)) for key, count in counts.items() if count]
    for one in near:
        if one.seat == seat:
            five = one.name == "brights" and board.score(seat).bright_count == 4
            badges.append(Badge(say(f"near.{'five_brights' if five else one.name}"), BLUE))
    return tuple(badges)


def _piles(board: Board, seat: Seat, say: Wording) -> tuple[Pile, ...]:
    score = board.score(seat)
    if board.settlement:
        baks = tuple(bak for share in board.settlement.shares if share.seat == seat for bak in share.baks)
    else:
        baks = bak_warnings(board, seat)
    scoring = {
        Kind.BRIGHT: score.brights,
        Kind.ANIMAL: score.animals + score.godori,
        Kind.RIBBON: score.ribbons + score.hongdan + score.cheongdan + score.chodan,
        Kind.JUNK: score.junk,
    }
    stolen = board.last.stolen if board.last else ()
    lost = sum(junk_value(card, board.gukjin) for victim, card in stolen if victim == seat)
    piles = []
    for row, cards in by_kind(board.player(seat).pile, score.gukjin).items():
        caption = say(f"pile.{row}", count=score.count(row))
        if row is Kind.JUNK:
            # Doubles lie on top, where their mark shows.
            cards = tuple(sorted(cards, key=lambda card: junk_value(card, score.gukjin)))
            caption += f" ({signed(-lost)})" if lost else ""
        bak = Badge(say(f"bak.{_BAK_OF[row]}"), RED) if _BAK_OF.get(row) in baks else None
        piles.append(Pile(cards, caption, scoring[row] > 0, bak))
    return tuple(piles)


def strips_of(view: View, say: Wording) -> tuple[Strip, ...]:
    board, last = view.board, view.board.last
    begun = board.phase is not Phase.IN_OR_OUT
    near = () if view.between_deals else near_sets(board)
    leaving = (Badge(say.scene.words("gostop.badge.leaving"), ink=MUTED),)
    return tuple(
        Strip(
            name=say.name(player.seat),
            moving=player.seat == board.mover and not view.between_deals,
            points=say("points", count=board.score(player.seat).total) if begun else "",
            badges=_badges(board, player, near, say) + leaving * view.members[player.seat].leaving,
            dealer=Badge(say("dealer"), ink=MUTED) if player.seat == board.dealer else None,
            held=player.held,
            total=view.tally[player.seat],
            total_label=say("total"),
            piles=_piles(board, player.seat, say) if begun else (),
            fresh=(*last.taken, *(card for _, card in last.stolen)) if last and last.seat == player.seat else (),
        )
        for player in board.players
    )


def describe(strip: Strip, say: Wording) -> str:
    badges = (strip.dealer, *strip.badges, *(pile.bak for pile in strip.piles))
    facts = [strip.points, *(pile.caption for pile in strip.piles if pile.cards)]
    facts += [*(badge.text for badge in badges if badge), say("alt.held", count=strip.held)]
    return say("alt.player", name=strip.name, facts=", ".join(filter(None, facts)), total=signed(strip.total))


def _title(strip: Strip) -> str:
    return ("▶ " if strip.moving else "") + fit(strip.name, _NAME, _NAME_ROOM)


def _badges_start(strip: Strip) -> int:
    return _LEFT + text_width(_title(strip), _NAME) + text_width(strip.points, _POINTS) + 26


def _held_start(strip: Strip) -> int:
    return _RIGHT - text_width(f"{strip.total_label} {signed(strip.total)} {strip.held}", TEXT) - _HELD_WIDTH - 14


def _badge_lines(strip: Strip) -> list[list[Badge]]:
    """The badges that fit beside the name, then whole lines of the rest."""
    lines: list[list[Badge]] = [[]]
    room = _held_start(strip) - _badges_start(strip)
    for badge in strip.badges:
        if badges_width([*lines[-1], badge]) > room:
            lines.append([])
            room = _RIGHT - _LEFT
        lines[-1].append(badge)
    if strip.dealer and len(lines) == 1 and badges_width([strip.dealer, *lines[0]]) <= room:
        lines[0].insert(0, strip.dealer)
    return lines


def strip_height(strip: Strip, card_width: int) -> int:
    piles = card_height(card_width) + _CAPTION if strip.piles else 2
    return _HEAD + _BADGE_LINE * (len(_badge_lines(strip)) - 1) + piles


def draw_strip(blanket: Blanket, strip: Strip, top: int, card_width: int) -> None:
    height, y = strip_height(strip, card_width), top + _HEAD // 2
    if strip.moving:
        blanket.box(MARGIN - 3, top - 3, WIDTH - 2 * MARGIN + 6, height + 6, GOLD, 15)
    blanket.box(MARGIN, top, WIDTH - 2 * MARGIN, height, PANEL, 12)
    name_width = blanket.text(_title(strip), _LEFT, y, _NAME, GOLD if strip.moving else CREAM)
    blanket.text(strip.points, _LEFT + name_width + 14, y, _POINTS, GOLD)

    x = _held_start(strip)
    blanket.card(BACK, x, y - card_height(_HELD_WIDTH) // 2, _HELD_WIDTH)
    blanket.text(str(strip.held), x + _HELD_WIDTH + 5, y, TEXT, CREAM)
    total_width = blanket.text(signed(strip.total), _RIGHT, y, TEXT, of_points(strip.total), "right")
    blanket.text(strip.total_label, _RIGHT - total_width - 6, y, TEXT, MUTED, "right")

    for index, line in enumerate(_badge_lines(strip)):
        blanket.badges(line, _LEFT if index else _badges_start(strip), y + index * _BADGE_LINE)
    if strip.piles:
        _draw_piles(blanket, strip, top + height - _CAPTION - card_height(card_width), card_width)


def _steps(piles: tuple[Pile, ...], card_width: int, room: int) -> list[int]:
    """How far apart each pile's cards lie. Junk, which is only counted, closes up first."""
    for step in range(card_width + 2, 1, -1):
        steps = [step, step, step, max(1, step * 3 // 5)]
        if sum(pile.width(card_width, each) for pile, each in zip(piles, steps, strict=True)) <= room:
            break
    return steps


def _draw_piles(blanket: Blanket, strip: Strip, top: int, card_width: int) -> None:
    room, height = _RIGHT - _LEFT - 3 * _PILE_GAP, card_height(card_width)
    steps = _steps(strip.piles, card_width, room)
    widths = [pile.width(card_width, step) for pile, step in zip(strip.piles, steps, strict=True)]
    # Spare room evens the columns out, so that a kind is found in much the same place for everyone.
    even = next((width for width in range(room // 4, 0, -4) if sum(max(width, one) for one in widths) <= room), 0)
    x = _LEFT
    for pile, step, needed in zip(strip.piles, steps, widths, strict=True):
        width = max(needed, even)
        blanket.well(x, top, width, height)
        blanket.fan(pile.cards, x, top, card_width, step)
        for index, card in enumerate(pile.cards):
            if card in strip.fresh:
                showing = card_width if card == pile.cards[-1] else min(step, card_width)
                blanket.box(x + index * step, top + height - 1, showing, 6, GOLD)
        if pile.bak:
            blanket.badge(pile.bak, x + (width - pile.bak.width // 2 if pile.cards else width // 2), top + height // 2)
        blanket.text(pile.caption, x, top + height + _CAPTION // 2 + 1, TEXT, GOLD if pile.scoring else MUTED)
        x += width + _PILE_GAP
