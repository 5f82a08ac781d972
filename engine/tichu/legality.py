"""What a seat may do. Its own view decides all of it, so no refusal or offer can depend on another hand."""

from collections.abc import Iterable
from itertools import permutations

from engine.refusal import IllegalMove
from engine.tichu.cards import ACE, DOG, MAHJONG, PHOENIX, RANK, RANKS, Cards, rank_label, without
from engine.tichu.combos import SHORTEST_BOMB, Combo, Kind, readings
from engine.tichu.moves import Exchange, Gift, Grand, Move, Pass, Play, Tichu
from engine.tichu.plays import all_plays, beating_bombs, distinct_plays
from engine.tichu.view import FULL_HAND, Phase, TichuView, opponents_of

WISHES = (None, *RANKS)


def on_turn(view: TichuView) -> bool:
    return view.phase is Phase.PLAY and view.turn == view.seat


def may_call_tichu(view: TichuView) -> bool:
    return _why_no_tichu(view) is None


def may_exchange(view: TichuView) -> bool:
    return view.dealing and len(view.hand) == FULL_HAND


def may_cut_in(view: TichuView) -> bool:
    """Whether a bomb would be accepted out of turn."""
    return view.rules.out_of_turn_bombs and view.phase in (Phase.PLAY, Phase.CLOSING) and bool(view.trick)


def cards_to_bomb(view: TichuView) -> int:
    """The fewest cards with which the top play could be bombed."""
    top = view.top
    return len(top.cards) if top is not None and top.kind is Kind.BOMB else SHORTEST_BOMB


def fulfils_wish(view: TichuView, combo: Combo) -> bool:
    if view.wish is None:
        return False
    by_phoenix = view.rules.phoenix_fulfils_wish and combo.phoenix == view.wish
    return by_phoenix or any(RANK[card] == view.wish for card in combo.cards)


def wish_binds(view: TichuView) -> bool:
    if view.wish is None or not on_turn(view):
        return False
    if not view.rules.phoenix_fulfils_wish and all(RANK[card] != view.wish for card in view.hand):
        return False
    return any(fulfils_wish(view, combo) for combo in _distinct(view))


def answers_wish(view: TichuView, combo: Combo | None) -> bool:
    """Whether a seat that the wish binds may make this play. None is a pass."""
    if combo is None:
        return False
    escapes = combo.kind is Kind.BOMB and bool(view.trick) and view.rules.wish_bomb_escape
    return escapes or fulfils_wish(view, combo)


def ignores_wish(view: TichuView, combo: Combo | None) -> bool:
    return not answers_wish(view, combo) and wish_binds(view)


def _wish_blocks(view: TichuView) -> bool:
    return view.rules.wish_enforcement == "block" and wish_binds(view)


def may_pass(view: TichuView) -> bool:
    return on_turn(view) and bool(view.trick) and not _wish_blocks(view)


def _distinct(view: TichuView) -> tuple[Combo, ...]:
    return distinct_plays(view.hand, view.top, declared_phoenix=view.rules.phoenix_is_declared)


def _answering(view: TichuView, combos: Iterable[Combo], bound: bool) -> list[Combo]:
    return [combo for combo in combos if not bound or answers_wish(view, combo)]


def offered_plays(view: TichuView) -> list[Combo]:
    """One legal play for each pattern of ranks, weakest first."""
    if not on_turn(view):
        return beating_bombs(view.hand, view.top) if may_cut_in(view) else []
    return _answering(view, _distinct(view), _wish_blocks(view))


def safe_plays(view: TichuView) -> list[Combo]:
    """The offered plays that do not forfeit the round."""
    return _answering(view, offered_plays(view), wish_binds(view))


def legal_plays(view: TichuView) -> list[Combo]:
    if not on_turn(view):
        return offered_plays(view)
    combos = all_plays(view.hand, view.top, declared_phoenix=view.rules.phoenix_is_declared)
    return _answering(view, combos, _wish_blocks(view))


def legal_moves(view: TichuView) -> list[Move]:
    moves: list[Move] = [Pass()] if may_pass(view) else []
    for combo in legal_plays(view):
        moves += [Play.reading(combo, wish) for wish in (WISHES if MAHJONG in combo.cards else (None,))]
    if not view.answered[view.me]:
        moves += [Grand(False), Grand(True)]
    if may_exchange(view):
        moves += map(Exchange, permutations(view.hand, 3))
    if view.phase is Phase.GIFT and view.turn == view.seat:
        moves += map(Gift, opponents_of(view.me))
    if may_call_tichu(view):
        moves.append(Tichu())
    return moves


def forced_move(view: TichuView) -> Move | None:
    """The move that the card counts force, whatever the cards are."""
    if view.turn != view.me:
        return None
    if view.phase is Phase.GIFT:
        holders = [seat for seat in opponents_of(view.me) if view.counts[seat]]
        return Gift(holders[0]) if len(holders) == 1 else None
    top, held = view.top, view.counts[view.me]
    if top is None or held >= cards_to_bomb(view):
        return None
    return Pass() if held < len(top.cards) or top.rank > ACE + 0.5 else None


def default_move(view: TichuView) -> Move:
    if not view.answered[view.me]:
        return Grand(False)
    if view.dealing:
        return Exchange(view.hand[:3])
    if view.phase is Phase.GIFT:
        return Gift(max(opponents_of(view.me), key=view.counts.__getitem__))
    if view.trick and not wish_binds(view):
        return Pass()
    # A led Phoenix is low only in name, so it is the last thing to give away.
    return Play.reading(min(safe_plays(view), key=lambda combo: combo.cards == (PHOENIX,)))


def check(view: TichuView, move: Move) -> None:
    """Refuse a move that this seat may not make."""
    match move:
        case Play():
            checked_play(view, move)
        case Pass():
            _check_pass(view)
        case Grand():
            if view.answered[view.me]:
                raise IllegalMove("tichu.refusal.grand_answered")
        case Tichu():
            if reason := _why_no_tichu(view):
                raise IllegalMove(reason)
        case Exchange(cards):
            check_may_exchange(view)
            if len(cards) != 3:
                raise IllegalMove("tichu.refusal.exchange_three")
            _check_held(view, cards)
        case Gift(to):
            if view.phase is not Phase.GIFT or view.turn != view.seat:
                raise IllegalMove("tichu.refusal.no_gift")
            if to not in opponents_of(view.me):
                raise IllegalMove("tichu.refusal.gift_to_opponent")
        case _:
            raise IllegalMove("tichu.refusal.not_a_players_move")


def check_may_exchange(view: TichuView) -> None:
    if not view.dealing:
        raise IllegalMove("tichu.refusal.exchange_over")
    if not may_exchange(view):
        raise IllegalMove("tichu.refusal.grand_others" if view.answered[view.me] else "tichu.refusal.grand_first")


def check_in_play(view: TichuView) -> None:
    if view.phase not in (Phase.PLAY, Phase.CLOSING):
        raise IllegalMove(f"tichu.refusal.during.{view.phase}")
    if not view.hand:
        raise IllegalMove("tichu.refusal.already_out")


def checked_play(view: TichuView, play: Play) -> Combo:
    """The reading of a play that this seat may make."""
    check_in_play(view)
    _check_held(view, play.cards)
    combo, top = _reading(view, play), view.top
    if not on_turn(view) and not (combo.kind is Kind.BOMB and may_cut_in(view)):
        raise _off_turn(view)
    if top is not None and not combo.beats(top):
        raise _does_not_beat(combo, top)
    if play.wish is not None and MAHJONG not in play.cards:
        raise IllegalMove("tichu.refusal.wish_needs_mahjong")
    if play.wish not in WISHES:
        raise IllegalMove("tichu.refusal.bad_rank")
    _check_wish(view, combo)
    return combo


def _check_pass(view: TichuView) -> None:
    check_in_play(view)
    if not on_turn(view):
        raise _off_turn(view)
    if not view.trick:
        raise IllegalMove("tichu.refusal.must_lead")
    _check_wish(view, None)


def _check_wish(view: TichuView, combo: Combo | None) -> None:
    if view.wish and view.rules.wish_enforcement == "block" and ignores_wish(view, combo):
        raise IllegalMove("tichu.refusal.wish", rank=rank_label(view.wish))


def _check_held(view: TichuView, cards: Cards) -> None:
    if len(set(cards)) != len(cards):
        raise IllegalMove("tichu.refusal.card_twice")
    if without(cards, view.hand):
        raise IllegalMove("tichu.refusal.not_held")


def _reading(view: TichuView, play: Play) -> Combo:
    if play.cards == (PHOENIX,) and view.rules.phoenix_is_declared:
        rank = ACE if play.phoenix is None else play.phoenix
        if rank not in RANKS:
            raise IllegalMove("tichu.refusal.bad_rank")
        return Combo(Kind.SINGLE, play.cards, rank, rank)
    found = readings(play.cards, view.top)
    if not found:
        raise IllegalMove("tichu.refusal.no_combination")
    for combo in found:
        if play.phoenix in (None, combo.phoenix):
            return combo
    raise IllegalMove("tichu.refusal.bad_phoenix")


def _off_turn(view: TichuView) -> IllegalMove:
    return IllegalMove("tichu.refusal.only_bombs" if view.phase is Phase.CLOSING else "tichu.refusal.not_your_turn")


def _does_not_beat(combo: Combo, top: Combo) -> IllegalMove:
    if combo.cards == (DOG,):
        return IllegalMove("tichu.refusal.dog_only_leads")
    if top.kind is Kind.BOMB:
        return IllegalMove("tichu.refusal.needs_higher_bomb")
    if (combo.kind, len(combo.cards)) != (top.kind, len(top.cards)):
        return IllegalMove(f"tichu.refusal.needs.{top.kind}", count=len(top.cards))
    return IllegalMove("tichu.refusal.too_low", rank=rank_label(top.rank))


def _why_no_tichu(view: TichuView) -> str | None:
    if view.phase is Phase.OVER:
        return "tichu.refusal.during.over"
    if not view.answered[view.me]:
        return "tichu.refusal.grand_first"
    if view.calls[view.me]:
        return "tichu.refusal.already_called"
    if not view.dealing and len(view.hand) < FULL_HAND:
        return "tichu.refusal.call_too_late"
    return "tichu.refusal.somebody_out" if view.out else None
