"""The band that tells the last turn: what was played, flipped, taken and stolen, and its calls."""

from dataclasses import dataclass

from engine.gostop.board import Board, Call, Phase
from engine.gostop.cards import Cards, sort_hand
from render.drawing import fit, fitting_size, text_width
from render.gostop.pictures.blanket import MARGIN, TEXT, WIDTH, Blanket, fan_width, widest_step
from render.gostop.pictures.colours import CREAM, MUTED, RED, WELL
from render.gostop.pictures.deck import card_height
from render.gostop.pictures.wording import Wording

_CARD_WIDTH = 52
BAND_HEIGHT = card_height(_CARD_WIDTH) + 42
_LEFT, _CALL_ROOM, _GAP = MARGIN + 12, 196, 22
_LOUDEST_FIRST = (
    Call.PPEOK_CHAIN,
    Call.FIRST_PPEOK,
    Call.PPEOK,
    Call.FIRST_TTADAK,
    Call.TTADAK,
    Call.BOMB,
    Call.TWO_CARD_BOMB,
    Call.JJOK,
    Call.OWN_STACK,
    Call.STACK,
    Call.SWEEP,
    Call.SHAKE,
)
# A call that a more particular one already makes.
_SAID_BY = {Call.PPEOK: {Call.FIRST_PPEOK, Call.PPEOK_CHAIN}, Call.TTADAK: {Call.FIRST_TTADAK}}


@dataclass(frozen=True, slots=True)
class Band:
    """A turn in steps, each a label and its cards. Before the first turn there is only a heading."""

    heading: str
    calls: tuple[str, ...] = ()
    steps: tuple[tuple[str, Cards], ...] = ()


def band_of(board: Board, say: Wording) -> Band:
    turn, ending = board.last, board.settlement
    end = (say(f"end.{ending.end}"),) if ending else (say("end.stop"),) * (board.phase is Phase.PUSH)
    if turn is None:
        if ending:
            name = "" if ending.winner is None else say.name(ending.winner)
            return Band(name, end, ((say("step.shown"), ending.shown),) if ending.shown else ())
        return Band(say("deciding" if board.phase is Phase.IN_OR_OUT else "leads", name=say.name(board.mover)))
    heard = [call for call in _LOUDEST_FIRST if call in turn.calls and _SAID_BY.get(call, set()).isdisjoint(turn.calls)]
    steps = {
        "played": turn.bonus + turn.played,
        "free_flip" if Call.FREE_FLIP in turn.calls else "flipped": turn.flipped_bonus
        + ((turn.flipped,) if turn.flipped else ()),
        "took": sort_hand(turn.taken),
        "stole": tuple(card for _, card in turn.stolen),
    }
    return Band(
        say.name(turn.seat),
        end + tuple(say(f"call.{call}") for call in heard),
        tuple((say(f"step.{step}"), cards) for step, cards in steps.items() if cards),
    )


def describe(band: Band, say: Wording) -> str:
    steps = [f"{label}: {say.cards(cards)}." for label, cards in band.steps]
    return " ".join((f"{band.heading}." if band.heading else "", *band.calls, *steps))


def draw_band(blanket: Blanket, band: Band, top: int, height: int) -> None:
    blanket.box(MARGIN, top, WIDTH - 2 * MARGIN, height, WELL, 12)
    if not band.steps and not band.calls:
        blanket.text(fit(band.heading, 30, WIDTH - 2 * _LEFT), WIDTH // 2, top + height // 2, 30, CREAM, "centre")
        return
    middle = _LEFT + _CALL_ROOM // 2
    blanket.text(
        fit(band.heading, TEXT, _CALL_ROOM), middle, top + (19 if band.calls else height // 2), TEXT, CREAM, "centre"
    )
    if band.calls:
        _draw_calls(blanket, band.calls, top + 36, height - 42)

    x = _LEFT + _CALL_ROOM + _GAP
    fans = [(len(cards), text_width(label, TEXT)) for label, cards in band.steps]
    step = widest_step(fans, _CARD_WIDTH, WIDTH - _LEFT - x - _GAP * (len(fans) - 1), _CARD_WIDTH + 3)
    for (label, cards), (count, least) in zip(band.steps, fans, strict=True):
        blanket.text(label, x, top + 19, TEXT, MUTED)
        blanket.fan(cards, x, top + 36, _CARD_WIDTH, step)
        x += max(least, fan_width(count, _CARD_WIDTH, step)) + _GAP


def _draw_calls(blanket: Blanket, calls: tuple[str, ...], top: int, height: int) -> None:
    """The two loudest."""
    blanket.box(_LEFT, top, _CALL_ROOM, height, RED, 12)
    shown = calls[:2]
    for index, call in enumerate(shown):
        size = fitting_size(call, _CALL_ROOM - 14, 52 if len(shown) == 1 else 32, TEXT)
        y = top + height // 2 + 17 * (2 * index + 1 - len(shown))
        blanket.text(call, _LEFT + _CALL_ROOM // 2, y, size, CREAM, "centre")
