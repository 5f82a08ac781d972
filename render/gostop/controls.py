"""The question that a seat is asked, and the buttons that answer it."""

from collections.abc import Sequence
from dataclasses import replace

from engine.gostop.board import Board, Phase
from engine.gostop.cards import Card, Role, is_bonus, month
from engine.gostop.legal import legal_moves, plays_of
from engine.gostop.moves import CHONGTONG, COLLECT, FLIP, GO, IN, LEAVE, NEXT, OUT, PUSH, STAY, STOP, Move, Verb
from engine.gostop.view import Presence, View
from render.gostop.naming import card_name, icon_name, move_name
from render.gostop.pictures.hand import has_two_rows
from render.gostop.settlement_text import share_line, sum_lines
from render.gostop.table_text import near_set_texts
from render.language import Words
from render.panels import LIST_ROWS, back_button
from render.presenter import Scene
from render.screen import Button, Controls, Draft, Row, Style, Submit, phone_rows, rows_of

_BETWEEN_WAYS = "|"


def submit_or_ask(ways: Sequence[Move]) -> Submit | Draft:
    """The one move, or a draft that asks which of several is meant."""
    return Submit(str(ways[0])) if len(ways) == 1 else Draft(_BETWEEN_WAYS.join(map(str, ways)))


def _drafted(moves: Sequence[Move], draft: str) -> list[Move]:
    plays = {str(move): move for move in moves if move.verb is Verb.PLAY}
    notations = dict.fromkeys(draft.split(_BETWEEN_WAYS))
    return [plays[notation] for notation in notations] if notations.keys() <= plays.keys() else []


def _button(move: Move, label: str, style: Style = Style.PLAIN, card: Card | None = None) -> Button:
    return Button(str(move), label, Submit(str(move)), style, icon_name(card) if card else "", label if card else "")


def _way_button(move: Move, words: Words) -> Button:
    style = Style.RISKY if move.bomb or move.shake else Style.MAIN
    return _button(move, move_name(move, words), style, move.take or move.cards[0])


def _card_button(view: View, card: Card, words: Words) -> Button:
    board, label = view.board, card_name(card, words)
    style = Style.MAIN if is_bonus(card) or board.matches(card) else Style.PLAIN
    button = _button(Move(Verb.PLAY, (card,)), label, style, card)
    # The picture and the icon show the rest. Without them, the button has the full name.
    if has_two_rows(view):
        button = replace(button, label="")
    elif not is_bonus(card) and sum(month(held) == month(card) for held in view.hand) == 1:
        button = replace(button, label=words("gostop.face.month", month=month(card)))
    if board.mover != view.seat or board.phase is not Phase.PLAY:
        return replace(button, disabled=True)
    ways = plays_of(board, view.hand, card)
    return button if len(ways) == 1 else replace(button, key=f"pick {card}", effect=submit_or_ask(ways))


def _hand_rows(view: View, words: Words) -> tuple[Row, ...]:
    """A long hand's buttons lie five across, each where the picture has its card."""
    return phone_rows((_card_button(view, card, words) for card in view.hand), LIST_ROWS)


def _any_time(view: View, moves: Sequence[Move], words: Words) -> list[Button]:
    """The moves that do not wait for a turn, whose buttons last for the whole deal."""
    at_once = view.between_deals or _is_joining(view) or view.board.rules.hands
    leave = "gostop.button.leave" if at_once else f"gostop.button.leave_{'after_all' if view.separate else 'later'}"
    buttons = {
        CHONGTONG: _button(CHONGTONG, words("gostop.button.chongtong"), Style.RISKY),
        LEAVE: _button(LEAVE, words(leave)),
        STAY: _button(STAY, words("gostop.button.stay")),
    }
    return [replace(button, anchor=f"deal {view.number}") for move, button in buttons.items() if move in moves]


def _is_joining(view: View) -> bool:
    return view.seat is not None and view.members[view.seat].presence is Presence.JOINING


def _which_way(ways: Sequence[Move], words: Words) -> Controls:
    notes = {
        "which_card": len({move.cards for move in ways if not move.bomb}) > 1,
        "which_take": any(move.take for move in ways),
        "shake": any(move.shake for move in ways),
        "bomb": any(len(move.cards) == 3 for move in ways),
        "two_card_bomb": any(len(move.cards) == 2 for move in ways),
    }
    prompt = "\n".join(words(f"gostop.ask.{name}") for name, applies in notes.items() if applies)
    buttons = [*(_way_button(way, words) for way in ways), back_button(words)]
    return Controls(prompt or words("gostop.ask.which_card"), rows_of(buttons))


def _play(view: View, moves: Sequence[Move], words: Words) -> Controls:
    others = [_way_button(move, words) for move in moves if move.bomb]
    cards = _hand_rows(view, words)
    matches = any(view.board.matches(card) for card in view.hand if not is_bonus(card))
    lines = [words("gostop.ask.play" if matches else "gostop.ask.discard" if cards else "gostop.ask.flip")]
    if any(map(is_bonus, view.hand)):
        lines.append("-# " + words("gostop.ask.bonus"))
    if FLIP in moves:
        count = view.board.player(view.board.mover).free_flips
        others.append(_button(FLIP, words("gostop.button.flip", count=count), Style.MAIN))
    return Controls("\n".join(lines), cards + rows_of(others + _any_time(view, moves, words)))


def _cup_button(board: Board, role: Role, words: Words) -> Button:
    fixed = replace(board, gukjin=role)
    points, pays = fixed.score(board.mover).total, fixed.if_stopped(board.mover).collected
    return _button(Move(Verb.CUP, role=role), words(f"gostop.button.cup.{role}", count=points, pays=pays), Style.MAIN)


def _go_or_stop(board: Board, scene: Scene) -> tuple[str, list[Button]]:
    seat, words = board.mover, scene.words
    now, points = board.if_stopped(seat), board.score(seat).total
    lines = [words("gostop.ask.go_or_stop", points=now.collected), f"-# {' · '.join(sum_lines(now, words))}"]
    for share in now.shares:
        standing = words("gostop.ask.standing", points=board.score(share.seat).total, needs=board.needs(share.seat))
        threats = ", ".join([standing, *near_set_texts(board, share.seat, words, with_cards=False)])
        lines.append(f"-# {share_line(now, share, scene)} · {threats}")
    after_go = replace(board, gos=(*board.gos, seat)).if_stopped(seat).collected
    risk = words("gostop.ask.go", more=after_go - now.collected, needs=points + 1, count=board.player(seat).turns_left)
    if len(board.players) > 2 or board.rules.matgo_gobak:
        risk += " " + words("gostop.ask.gobak" if len(board.players) > 2 else "gostop.ask.gobak_matgo")
    lines.append(f"-# {risk}")
    go = _button(GO, words("gostop.button.go", count=now.gos + 1), Style.RISKY)
    return "\n".join(lines), [go, _button(STOP, words("gostop.button.stop", points=now.collected), Style.CONFIRM)]


def _collect_or_push(board: Board, scene: Scene) -> tuple[str, list[Button]]:
    words, won, factor = scene.words, board.if_stopped(board.mover), 2 * board.push_factor
    sums = " · ".join([*sum_lines(won, words), *(share_line(won, share, scene) for share in won.shares)])
    return f"{words('gostop.push.ask', points=won.collected, factor=factor)}\n-# {sums}", [
        _button(PUSH, words("gostop.push.push", factor=factor), Style.RISKY),
        _button(COLLECT, words("gostop.push.collect", points=won.collected), Style.CONFIRM),  # Where Stop was.
    ]


def _question(board: Board, moves: Sequence[Move], scene: Scene) -> tuple[str, list[Button]]:
    """What a seat that is waited on is asked, other than to play a card."""
    words = scene.words
    match board.phase:
        case Phase.IN_OR_OUT:
            buttons = [_button(IN, words("gostop.button.in"), Style.MAIN), _button(OUT, words("gostop.button.out"))]
            return words("gostop.ask.in_or_out"), buttons
        case Phase.TAKE:
            assert board.last and board.last.flipped
            takes = [_way_button(move, words) for move in moves if move.verb is Verb.TAKE]
            return words("gostop.ask.take", card=card_name(board.last.flipped, words)), takes
        case Phase.CUP:
            return words("gostop.ask.cup"), [_cup_button(board, role, words) for role in Role]
        case Phase.GO_OR_STOP:
            return _go_or_stop(board, scene)
        case Phase.PUSH:
            return _collect_or_push(board, scene)
        case _:
            return words("gostop.ask.next"), [_button(NEXT, words("gostop.button.next"), Style.MAIN)]


def _waiting_prompt(view: View, scene: Scene) -> str:
    if _is_joining(view):
        return scene.words("gostop.wait.joining")
    if view.between_deals:
        return scene.words("gostop.wait.ready")
    if view.seat not in view.board.seats:
        return scene.words("gostop.wait.sitting_out")
    return scene.words("gostop.wait.turn", name=scene.name(view.board.mover))


def controls(view: View, scene: Scene, draft: str) -> Controls:
    moves, words = legal_moves(view), scene.words
    if view.over:
        return Controls(words("gostop.wait.over"))
    if LEAVE not in moves and STAY not in moves:
        return Controls(words("gostop.wait.not_seated"))
    any_time = rows_of(_any_time(view, moves, words))
    if view.seat not in view.waiting_on:
        # The cards stay where they will be on this seat's turn, so that the buttons do not jump under a thumb.
        return Controls(_waiting_prompt(view, scene), _hand_rows(view, words) + any_time)
    if view.board.phase is Phase.PLAY:
        ways = _drafted(moves, draft)
        return _which_way(ways, words) if ways else _play(view, moves, words)
    prompt, buttons = _question(view.board, moves, scene)
    return Controls(prompt, rows_of(buttons) + any_time)
