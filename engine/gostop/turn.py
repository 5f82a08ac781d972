"""What a turn does to the face-up cards: captures, steals and instant payments."""

from dataclasses import replace

from engine.gostop.board import Board, Call, Payment, Phase, Stack, Turn
from engine.gostop.cards import Card, Cards, in_id_order, is_bonus, junk_value, month, of_month, without
from engine.gostop.moves import Move

_LONGEST_PPEOK_CHAIN = 3


def _turn(board: Board) -> Turn:
    """The mover's turn so far, which is empty until they lay something down."""
    return board.last if board.last and board.last.seat == board.mover else Turn(board.mover)


def _call(board: Board, *calls: Call) -> Board:
    turn = _turn(board)
    return replace(board, last=replace(turn, calls=turn.calls + calls))


def _gain(board: Board, cards: Cards) -> Board:
    player, turn = board.player(board.mover), _turn(board)
    board = board.with_player(replace(player, pile=in_id_order(player.pile, cards)))
    return replace(board, field=without(board.field, cards), last=replace(turn, taken=turn.taken + cards))


def _is_exempt(board: Board) -> bool:
    """Whether the last-turn exception applies to a mover who has played."""
    if board.player(board.mover).turns_left or board.rules.last_turn == "none":
        return False
    return board.rules.last_turn == "own" or board.mover == board.seats[-1]


def _land(board: Board, card: Card, take: Card | None = None) -> Board:
    matches = board.matches(card)
    if not matches:
        return replace(board, field=in_id_order(board.field, [card]))
    if stack := board.stack(month(card)):
        board = replace(board, stacks=tuple(other for other in board.stacks if other != stack))
        board = _call(board, Call.OWN_STACK if stack.owner == board.mover else Call.STACK)
        return _gain(board, (card, *matches, *stack.bonus))
    return _gain(board, (card, take or matches[0]))


def _land_together(board: Board, played: Card, flipped: Card, bonus: Cards) -> Board:
    """The flipped card is of the played card's month."""
    matches, exempt = board.matches(played), _is_exempt(board)
    if len(matches) == 1 and not (exempt and board.rules.last_turn == "own"):
        player = board.player(board.mover)
        board = board.with_player(replace(player, ppeok_turns=(*player.ppeok_turns, player.turns)))
        stacks = sorted((*board.stacks, Stack(month(played), board.mover, in_id_order(bonus))), key=lambda s: s.month)
        board = replace(board, field=in_id_order(board.field, [played, flipped]), stacks=tuple(stacks))
        return _call(board, Call.PPEOK)
    board = _gain(board, (played, *matches, flipped, *bonus))
    if len(matches) == 1:
        return _call(board, Call.LAST_TRIPLE)
    return board if exempt else _call(board, Call.TTADAK if matches else Call.JJOK)


def _steal(board: Board, *, double: bool = False) -> Board:
    """Take the lowest junk of each opponent; with `double`, a second one unless the first was worth two."""
    for victim in board.opponents(board.mover):
        junk = sorted((value, card) for card in victim.pile if (value := junk_value(card, board.gukjin)))
        cards = tuple(card for _, card in junk[: 2 if double and junk and junk[0][0] == 1 else 1])
        thief, turn = board.player(board.mover), _turn(board)
        board = board.with_player(replace(victim, pile=without(victim.pile, cards)))
        board = board.with_player(replace(thief, pile=in_id_order(thief.pile, cards)))
        board = replace(board, last=replace(turn, stolen=turn.stolen + tuple((victim.seat, card) for card in cards)))
    return board


def _steal_all(board: Board) -> Board:
    rules, turn = board.rules, _turn(board)
    if rules.bonus_steal:
        for _ in filter(is_bonus, turn.taken):
            board = _steal(board)
    stacks_steal = rules.stack_steal and not _is_exempt(board)
    steals = dict.fromkeys((Call.JJOK, Call.TTADAK, Call.SWEEP), True)
    steals |= dict.fromkeys((Call.BOMB, Call.TWO_CARD_BOMB), rules.bomb_steal)
    steals |= dict.fromkeys((Call.STACK, Call.OWN_STACK), stacks_steal)
    for call in turn.calls:
        if steals.get(call):
            board = _steal(board, double=call is Call.OWN_STACK and rules.own_stack_double)
    return board


def _pay_at_once(board: Board) -> Board:
    rules, player = board.rules, board.player(board.mover)
    only_ppeoks = len(player.ppeok_turns) == player.turns
    if player.turns == 1 and Call.TTADAK in _turn(board).calls:
        call, points = Call.FIRST_TTADAK, rules.first_ttadak
    elif player.turns == 1 and only_ppeoks:
        call, points = Call.FIRST_PPEOK, rules.first_ppeok
    elif player.turns <= _LONGEST_PPEOK_CHAIN and only_ppeoks and rules.ppeok_chain:
        call, points = Call.PPEOK_CHAIN, rules.first_ppeok * player.turns
    else:
        return board
    payment = Payment(call.value, player.seat, tuple(other.seat for other in board.opponents(player.seat)), points)
    return _call(replace(board, payments=(*board.payments, payment)), call) if points else board


def _finish(board: Board) -> Board:
    if not board.field and not _is_exempt(board):
        board = _call(board, Call.SWEEP)
    return _pay_at_once(_steal_all(replace(board, phase=Phase.PLAY)))


def _spend(board: Board, hand: Cards, move: Move) -> Board:
    """Count the play against the mover's hand, free flips, shakes and bombs."""
    player, count = board.player(board.mover), len(move.cards)
    shown = of_month(hand, month(move.cards[0])) if move.shake else ()
    player = replace(
        player,
        held=player.held - count,
        turns=player.turns + 1,
        free_flips=player.free_flips + count - 1,
        bombs=player.bombs + (count == 3),
        shaken=player.shaken + ((month(shown[0]),) if shown else ()),
        shown=without(in_id_order(player.shown, shown), move.cards),
    )
    calls = {0: (Call.FREE_FLIP,), 1: (Call.SHAKE,) if shown else (), 2: (Call.TWO_CARD_BOMB,), 3: (Call.BOMB,)}
    return _call(board.with_player(player), *calls[count])


def lay_bonus(board: Board, card: Card) -> Board:
    board = _call(_gain(board, (card,)), Call.BONUS_HAND)
    turn = _turn(board)
    return replace(board, stock=board.stock - 1, last=replace(turn, bonus=(*turn.bonus, card)))


def play(board: Board, hand: Cards, move: Move, flips: Cards) -> Board:
    """Play and flip. `flips` is any bonus cards and then a month card. In Phase.TAKE the turn is not finished."""
    bonus, flipped = flips[:-1], flips[-1]
    board = _call(_spend(board, hand, move), *[Call.BONUS_FLIP] * len(bonus))
    turn = replace(_turn(board), played=move.cards, flipped_bonus=bonus, flipped=flipped)
    board = replace(board, stock=board.stock - len(flips), last=turn)
    if move.bomb:
        board = _gain(board, move.cards + board.matches(move.cards[0]))
    elif move.cards and month(move.cards[0]) == month(flipped):
        return _finish(_land_together(board, move.cards[0], flipped, bonus))
    elif move.cards:
        board = _land(board, move.cards[0], move.take)
    board = _gain(board, bonus)
    return replace(board, phase=Phase.TAKE) if board.takes(flipped) else _finish(_land(board, flipped))


def take(board: Board, card: Card) -> Board:
    """Finish the turn with the flipped card's choice."""
    flipped = _turn(board).flipped
    assert flipped is not None
    return _finish(_land(board, flipped, card))
