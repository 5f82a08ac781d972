"""Turns a typed command into a move, a question or a standing order."""

from collections.abc import Collection, Mapping

from engine.events import Seat
from engine.queued_passes import PassPlan
from engine.refusal import IllegalMove, UnreadableMove
from engine.tichu import legality
from engine.tichu.cards import Cards
from engine.tichu.combos import is_flush, readings
from engine.tichu.moves import LONGEST_NOTATION, Exchange, Gift, Grand, Move, Pass, Play, Tichu, read_move
from engine.tichu.orders import Plan, StandingOrder, may_queue_going_out
from engine.tichu.plays import bombs
from engine.tichu.view import SEATS, TichuView, opponents_of
from render.drafts import draft
from render.screen import Effect, Queue, Submit
from render.tichu import spelling
from render.tichu.controls.queueing import playable_bombs, why_no_bomb
from render.tichu.drafts import Step, is_playable, towards_cards, towards_play


def interpret(view: TichuView, typed: str) -> Effect:
    if len(typed) > LONGEST_NOTATION:
        raise UnreadableMove("tichu.refusal.too_long", limit=LONGEST_NOTATION)
    if (play := _exact_play(typed)) is not None:
        return _submit(view, play)
    verb, *rest = spelling.normalised(typed).split() or [""]
    match verb.lower(), *map(str.lower, rest):
        case "play", *_:
            return _play(view, " ".join(rest))
        case "bomb", *_:
            return _bomb(view, " ".join(rest))
        case "exchange", *_:
            return _exchange(view, " ".join(rest))
        case ("pass",):
            return _submit(view, Pass())
        case "pass", "cancel":
            return Queue()
        case "pass", plan if plan in tuple(PassPlan):
            if legality.on_turn(view):
                legality.check(view, Pass())
            legality.check_in_play(view)
            return Queue(str(StandingOrder.given(view, PassPlan(plan))))
        case ("out",):
            if not may_queue_going_out(view):
                raise IllegalMove("tichu.refusal.not_one_combination")
            return Queue(str(StandingOrder.given(view, Plan.GO_OUT)))
        case "grand", "no":
            return _submit(view, Grand(False))
        case "grand", "yes", "confirm":
            return _submit(view, Grand(True))
        case "grand", "yes":
            legality.check(view, Grand(True))
            return draft(Step.GRAND)
        case "tichu", "confirm":
            return _submit(view, Tichu())
        case ("tichu",):
            legality.check(view, Tichu())
            return draft(Step.TICHU, view.round, lasting=True)
        case "gift", *seat:
            # What names no seat stands for our own, so that the rules say what is wrong with it.
            return _submit(view, Gift(next((to for to in SEATS if seat == [str(to)]), view.me)))
    raise UnreadableMove("tichu.refusal.unreadable")


def _exact_play(typed: str) -> Play | None:
    """The notation itself leaves no question open, except where a phone's capital may have made it."""
    if typed == f"play {spelling.KING_OF_SWORDS}":
        return None
    try:
        move = read_move(typed)
    except UnreadableMove:
        return None
    return move if isinstance(move, Play) and str(move) == typed else None


def _submit(view: TichuView, move: Move) -> Submit:
    legality.check(view, move)
    return Submit(str(move))


def _play(view: TichuView, text: str) -> Effect:
    legality.check_in_play(view)
    said = spelling.clauses(text)
    cards = _combination(view.hand, said.cards)
    if said.cards.split()[:1] == [spelling.KING_OF_SWORDS]:
        kings = _combination(view.hand, said.cards.lower())
        if kings != cards and is_playable(view, cards):
            return draft(Step.KINGS, ",".join(kings), ",".join(cards))
        cards = kings
    wished, wish = said.wish is not None, None if said.wish is None else spelling.read_wish(said.wish)
    if said.phoenix is None:
        return towards_cards(view, cards, wish, wished=wished)
    combo = legality.checked_play(view, Play.of(cards, spelling.read_rank(said.phoenix), wish))
    return towards_play(view, combo, wish, wished=wished)


def _combination(hand: Cards, text: str) -> Cards:
    """The first spelling that is a combination, in suits that make no straight flush if there are any."""
    spellings = spelling.spellings(text)
    if spellings == [()]:
        raise UnreadableMove("tichu.refusal.no_cards")
    held = [min(spelling.findings(mentions, hand), key=is_flush, default=None) for mentions in spellings]
    found = [cards for cards in held if cards]
    if not found:
        raise IllegalMove("tichu.refusal.not_held")
    return next((cards for cards in found if readings(cards)), found[0])


def _bomb(view: TichuView, text: str) -> Effect:
    legality.check_in_play(view)
    spellings = spelling.spellings(text)
    if spellings == [()]:
        meant = playable_bombs(view)
        if not meant:
            raise IllegalMove(why_no_bomb(view))
    else:
        pairs = [(bomb, said) for bomb in bombs(view.hand) for said in spellings if spelling.holds(bomb.cards, said)]
        in_full = [bomb for bomb, said in pairs if len(said) == len(bomb.cards)]
        meant = list(dict.fromkeys(in_full or [bomb for bomb, _ in pairs]))
        if not meant:
            raise IllegalMove("tichu.refusal.no_such_bomb")
    playable = [bomb for bomb in meant if bomb in playable_bombs(view)]
    if len(playable) > 1:
        return draft(Step.BOMBS, 0)
    return towards_play(view, legality.checked_play(view, Play.reading((playable or meant)[0])))


def _exchange(view: TichuView, text: str) -> Submit:
    legality.check_may_exchange(view)
    threes = [mentions for mentions in spelling.spellings(text) if len(mentions) == 3]
    if not threes:
        raise UnreadableMove("tichu.refusal.exchange_three")
    for mentions in threes:
        for cards in spelling.findings(mentions, view.hand):
            return _submit(view, Exchange(cards))
    twice = any(len(mention) > 1 and threes[0].count(mention) > 1 for mention in threes[0])
    raise IllegalMove("tichu.refusal.card_twice" if twice else "tichu.refusal.not_held")


def opponent_named(typed: str, seat: Seat, names: Mapping[Seat, Collection[str]]) -> Seat | None:
    """The one opponent with this name, or else with a name that begins so. A lone digit is a seat and no name."""

    def folded(name: str) -> str:
        return "".join(spelling.normalised(name).casefold().split()).removeprefix("@")

    said = folded(typed)
    if not said or said in map(str, SEATS):
        return None
    exact = [other for other in SEATS if said in map(folded, names[other])]
    begun = [other for other in SEATS if any(folded(name).startswith(said) for name in names[other])]
    found = [other for other in exact or begun if other in opponents_of(seat)]
    return found[0] if len(found) == 1 else None
