"""Typed moves, read forgivingly, and autocomplete for them."""

import re
from collections.abc import Sequence

from engine.gostop.board import Phase
from engine.gostop.cards import Role, distinct, in_id_order
from engine.gostop.legal import check, legal_moves
from engine.gostop.moves import CHONGTONG, COLLECT, FLIP, GO, IN, JOIN, LEAVE, NEXT, OUT, PUSH, STAY, STOP, Move, Verb
from engine.gostop.timeout import capture_of, rank
from engine.gostop.view import View
from engine.refusal import IllegalMove, Refusal, UnreadableMove
from render.gostop.card_reading import Meaning, read_cards, tidy
from render.gostop.controls import submit_or_ask
from render.gostop.naming import move_name
from render.language import Words
from render.presenter import Suggestion
from render.screen import Draft, Submit

_LONGEST = 200
_PHRASES = {
    "flip|free flip|뒤집기|폭탄패|폭탄패로 뒤집기": FLIP,
    "go|고|원고|투고|쓰리고": GO,
    "stop|스톱|스탑": STOP,
    "collect|받기": COLLECT,
    "push|밀기": PUSH,
    "chongtong|총통": CHONGTONG,
    "in|친다|치기": IN,
    "out|죽는다|죽기|다이": OUT,
    "next|다음|다음 판": NEXT,
    "leave|나가기": LEAVE,
    "stay|남기": STAY,
    "join|참가": JOIN,
    "cup animal|cup 열끗|국진 열끗": Move(Verb.CUP, role=Role.ANIMAL),
    "cup junk|cup double|cup double junk|cup 피|cup 쌍피|국진 쌍피": Move(Verb.CUP, role=Role.JUNK),
}
_WHOLE_MOVES = {phrase: move for phrases, move in _PHRASES.items() for phrase in phrases.split("|")}
_TAKE = re.compile(r"\btake\b|→|->|으?로 ")
_FILLER = re.compile(r"먹기|내기|:")
_MANNERS = {
    "shake": re.compile(r"\bshake\b|흔들(?:기|고|어)?"),
    "bomb": re.compile(r"\bbomb\b|폭탄"),
    "plain": re.compile(r"\bplain\b(?! ribbon)|\bno ?shake\b|그냥"),
}


def _named(text: str) -> Meaning:
    return frozenset().union(*read_cards(_FILLER.sub(" ", text)))


def _kept(moves: list[Move], reason: str) -> list[Move]:
    if not moves:
        raise IllegalMove(f"gostop.refusal.{reason}")
    return moves


def _plays(view: View, text: str) -> list[Move]:
    """The legal plays that fit the text."""
    manners = set()
    for manner in ("plain", "shake", "bomb"):
        text, found = _MANNERS[manner].subn(" ", text)
        manners |= {manner} if found else set()
    played, *taken = _TAKE.split(text, maxsplit=1)
    named, wanted = _named(played), _named("".join(taken))
    if not named and not manners:
        raise UnreadableMove("gostop.refusal.name_a_card")
    if view.seat not in view.waiting_on or view.board.phase is not Phase.PLAY:
        check(view, FLIP)  # Refused, with the cause.
    cards = distinct(in_id_order(card for card in view.hand if card in named or not named))
    moves = _kept([move for move in legal_moves(view) if set(move.cards) & set(cards)], "not_in_hand")
    if "shake" in manners:
        moves = _kept([move for move in moves if move.shake], "cannot_shake")
    if "bomb" in manners:
        moves = _kept([move for move in moves if move.bomb], "cannot_bomb")
    if "plain" in manners:
        moves = _kept([move for move in moves if not move.shake and not move.bomb], "unreadable")
    if wanted:
        singles = [move for move in moves if not move.bomb] or moves
        reach = {move: [move.take] if move.take else view.board.matches(move.cards[0]) for move in singles}
        moves = _kept([move for move in singles if wanted.intersection(reach[move])], "cannot_take")
    return moves


def _takes(view: View, text: str) -> list[Move]:
    named = _named(text)
    if view.seat not in view.waiting_on or view.board.phase is not Phase.TAKE:
        check(view, Move(Verb.TAKE))  # Refused, with the cause.
    return _kept([move for move in legal_moves(view) if move.verb is Verb.TAKE and move.take in named], "cannot_take")


def _split(view: View, typed: str) -> tuple[Verb, str]:
    """The verb, which may be left out, and the rest."""
    if len(typed) > _LONGEST:
        raise UnreadableMove("gostop.refusal.too_long", limit=_LONGEST)
    text = tidy(typed)
    first, _, rest = text.partition(" ")
    if first in (Verb.PLAY, Verb.TAKE):
        return Verb(first), rest
    return Verb.TAKE if view.board.phase is Phase.TAKE else Verb.PLAY, text


def interpret(view: View, typed: str) -> Submit | Draft:
    verb, rest = _split(view, typed)
    exact = {str(move).lower(): move for move in legal_moves(view)}
    if move := exact.get(f"{verb} {rest}") or _WHOLE_MOVES.get(rest):
        check(view, move)
        return Submit(str(move))
    if tidy(typed).startswith("cup"):
        raise UnreadableMove("gostop.refusal.name_a_role")
    if verb is Verb.PLAY:
        return submit_or_ask(_plays(view, rest))
    takes = _takes(view, rest)
    if len(takes) > 1:
        raise IllegalMove("gostop.refusal.asked.take")
    return Submit(str(takes[0]))


def _strength(view: View, move: Move) -> tuple[int, ...]:
    capture = capture_of(view.board, move) if move.cards else ()
    return sum(map(rank, capture)), move.shake, sum(map(rank, filter(None, [*move.cards, move.take])))


def _value(move: Move) -> str:
    return str(move).removeprefix("play ").removeprefix("take ")


def suggest(view: View, words: Words, typed: str) -> Sequence[Suggestion]:
    if len(typed) > _LONGEST:
        return []
    verb, rest = _split(view, typed)
    verbs = (Verb.PLAY, Verb.FLIP) if verb is Verb.PLAY else (Verb.TAKE,)
    moves = sorted((move for move in legal_moves(view) if move.verb in verbs), key=lambda move: _strength(view, move))
    try:
        fitting = (_plays if verb is Verb.PLAY else _takes)(view, rest)
    except Refusal:
        fitting = []

    def is_begun(move: Move) -> bool:
        """Half a word names no card yet, so it is looked for among the move's words."""
        known = re.split(r"[\s·+:]+", f"{move_name(move, words)} {_value(move)}".lower())
        return all(any(word.startswith(part) for word in known) for part in re.findall(r"\d+|[^\W\d]+", rest))

    return [
        Suggestion(move_name(move, words), _value(move))
        for move in moves
        if move in fitting or is_begun(move) or _value(move).lower().startswith(rest)
    ]
