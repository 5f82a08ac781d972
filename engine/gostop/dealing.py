"""From the shuffle to the first play: dealing, sitting out, selling brights, and what the field may hold."""

from dataclasses import replace

from engine.events import Event, Seat
from engine.gostop.board import SALE, Board, Bystander, Payment, Phase, Player, Stack
from engine.gostop.cards import (
    BRIGHTS,
    GUKJIN,
    Cards,
    by_month,
    deck,
    in_id_order,
    is_bonus,
    junk_value,
    month,
    sort_hand,
)
from engine.gostop.deal import Deal, Step, after, end
from engine.gostop.events import Happened, tell
from engine.gostop.legal import four_of_a_month
from engine.gostop.missions import Mission, draw_mission
from engine.gostop.rules import GoStopRules
from engine.gostop.settlement import settle_draw
from engine.shuffle import shuffle

_PLAYING = 3


def playing_order(seats: list[Seat], dealer: Seat) -> tuple[Seat, ...]:
    """Rising seats, from the dealer or, if they have left, from the next one."""
    return tuple(sorted(seats, key=lambda seat: (seat < dealer, seat)))


def everyone_plays(rules: GoStopRules, players: int) -> bool:
    return players <= _PLAYING or (players == 4 and rules.four_active)


def new_deal(
    rules: GoStopRules,
    order: tuple[Seat, ...],
    seed: str,
    number: int,
    *,
    draws: int = 0,
    must_play: tuple[Seat, ...] = (),
    payments: tuple[Payment, ...] = (),
    mission: Mission | None = None,
    pushes: int = 0,
    set_aside: Payment | None = None,
) -> Step:
    """Deal by shuffle `number`: each hand in playing order, then the field, and the rest is the stock."""
    drawn: tuple[Event, ...] = ()
    if rules.missions and mission is None:
        mission, drawn = draw_mission(seed, number, rules.rain_chodan)
        drawn += (tell(Happened.MISSION, detail=f"{mission.kind} {mission.name}"),)
    shuffled = shuffle(seed, "deal", number, deck(rules.bonus_cards))
    players, everyone = len(order), everyone_plays(rules, len(order))
    size, field_size = {2: (10, 8), 4: (5, 8)}.get(players, (7, 6)) if everyone else (7, 6)
    hands = tuple(sort_hand(shuffled.cards[place * size : (place + 1) * size]) for place in range(players))
    rest = shuffled.cards[players * size :]
    board = Board(
        rules,
        tuple(Player(seat, size) for seat in order),
        field=in_id_order(rest[:field_size]),
        stock=len(rest) - field_size,
        phase=Phase.IN_OR_OUT,
        mover=order[0],
        draws=draws,
        must_play=must_play,
        payments=payments,
        mission=mission,
        pushes=pushes,
        set_aside=set_aside,
    )
    deal = Deal(board, hands, rest[field_size:], number)
    return after((*drawn, shuffled), _open(deal, seed) if everyone else _ask_from(deal, 1, seed))


def answer(deal: Deal, plays: bool, seed: str) -> Step:
    """The mover says whether they play this deal."""
    seat = deal.board.mover
    place = deal.board.seats.index(seat)
    if plays:
        return after((tell(Happened.IN, seat),), _ask_from(deal, place + 1, seed))
    return after((tell(Happened.OUT, seat),), _ask_from(_stand_aside(deal, Bystander(seat, chose=True)), place, seed))


def _ask_from(deal: Deal, place: int, seed: str) -> Step:
    """Everyone before `place` is in. Ask the next player who has a choice, or else begin."""
    seats = deal.board.seats
    if place == _PLAYING or len(seats) == _PLAYING:
        return _force_out_the_rest(deal, seed)
    if seats[place] in deal.board.must_play:
        return after((tell(Happened.IN, seats[place]),), _ask_from(deal, place + 1, seed))
    return replace(deal, board=replace(deal.board, mover=seats[place])), ()


def _stand_aside(deal: Deal, bystander: Bystander) -> Deal:
    board, stock = deal.board, deal.stock + deal.hand(bystander.seat)
    players = board.opponents(bystander.seat)
    board = replace(board, players=players, stock=len(stock), bystanders=(*board.bystanders, bystander))
    return replace(deal, board=board, hands=tuple(deal.hand(player.seat) for player in players), stock=stock)


def saleable(rules: GoStopRules, hand: Cards) -> Cards:
    if not rules.sale_points:
        return ()
    return tuple(
        card for card in hand if card in BRIGHTS or (rules.sale_doubles and (card == GUKJIN or junk_value(card) > 1))
    )


def _force_out_the_rest(deal: Deal, seed: str) -> Step:
    rules, seats = deal.board.rules, deal.board.seats
    events: list[Event] = []
    for seat in seats[_PLAYING:]:
        sold = saleable(rules, deal.hand(seat))
        deal = _stand_aside(deal, Bystander(seat, chose=False, sold=sold))
        if sold:
            sale = Payment(SALE, seat, seats[1:_PLAYING], len(sold) * rules.sale_points)
            deal = replace(deal, board=replace(deal.board, payments=(*deal.board.payments, sale)))
            events.append(tell(Happened.SALE, seat, sold, sale.points))
        else:
            events.append(tell(Happened.FORCED_OUT, seat))
    shuffled = shuffle(seed, "stock", deal.shuffle, deal.stock)
    return after((*events, shuffled), _open(replace(deal, stock=shuffled.cards), seed))


def _clear_bonus_cards(deal: Deal) -> Step:
    board = deal.board
    field, stock, found = list(board.field), list(deal.stock), []
    while card := next(filter(is_bonus, field), None):
        found.append(card)
        field[field.index(card)] = stock.pop(0)
    board = board.with_player(replace(board.players[0], pile=in_id_order(found)))
    board = replace(board, field=in_id_order(field), stock=len(stock))
    events = (tell(Happened.DEALER_BONUS, board.dealer, tuple(found)),) if found else ()
    return replace(deal, board=board, stock=tuple(stock)), events


def _deal_again(deal: Deal, seed: str) -> Step:
    board = deal.board
    order = playing_order([*board.seats, *(bystander.seat for bystander in board.bystanders)], board.dealer)
    return new_deal(
        board.rules,
        order,
        seed,
        deal.shuffle + 1,
        draws=board.draws,
        must_play=board.must_play,
        payments=board.payments,
        mission=board.mission,
        pushes=board.pushes,
        set_aside=board.set_aside,
    )


def _open(deal: Deal, seed: str) -> Step:
    deal, events = _clear_bonus_cards(deal)
    board = deal.board
    stacks = tuple(Stack(number) for number, cards in by_month(board.field).items() if len(cards) == 3)
    deal = replace(deal, board=replace(board, stacks=stacks, phase=Phase.PLAY, mover=board.dealer))
    on_field = four_of_a_month(board.field)
    if on_field and board.rules.field_four == "redeal":
        return after((tell(Happened.REDEAL, number=month(on_field[0])),), _deal_again(deal, seed))
    in_hands = [four for hand in deal.hands if board.rules.chongtong and (four := four_of_a_month(hand))]
    if on_field or len(in_hands) > 1:
        shown = on_field or tuple(card for four in in_hands for card in four)
        return after(events, end(deal, replace(settle_draw(board.draws), shown=shown)))
    return deal, events
