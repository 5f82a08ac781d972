"""Moves and their notation."""

import re
from dataclasses import dataclass
from enum import StrEnum

from engine.gostop.cards import ALL_CARDS, Card, Cards, Role, in_id_order
from engine.refusal import UnreadableMove


class Verb(StrEnum):
    """The first word of a move."""

    PLAY = "play"
    FLIP = "flip"
    TAKE = "take"
    CUP = "cup"
    GO = "go"
    STOP = "stop"
    COLLECT = "collect"
    PUSH = "push"
    CHONGTONG = "chongtong"
    IN = "in"
    OUT = "out"
    NEXT = "next"
    LEAVE = "leave"
    STAY = "stay"
    JOIN = "join"


@dataclass(frozen=True, slots=True)
class Move:
    """One step by one seat. A play has one card, or all the cards of a bomb in id order."""

    verb: Verb
    cards: Cards = ()
    shake: bool = False
    take: Card | None = None
    role: Role | None = None

    @property
    def bomb(self) -> bool:
        return len(self.cards) > 1

    def __str__(self) -> str:
        take = self.take and (f"take {self.take}" if self.verb is Verb.PLAY else self.take)
        words = (self.verb, *self.cards, self.bomb and "bomb", self.shake and "shake", take, self.role)
        return " ".join(word for word in words if word)


FLIP, GO, STOP, CHONGTONG = Move(Verb.FLIP), Move(Verb.GO), Move(Verb.STOP), Move(Verb.CHONGTONG)
COLLECT, PUSH = Move(Verb.COLLECT), Move(Verb.PUSH)
IN, OUT = Move(Verb.IN), Move(Verb.OUT)
NEXT, LEAVE, STAY, JOIN = Move(Verb.NEXT), Move(Verb.LEAVE), Move(Verb.STAY), Move(Verb.JOIN)

_FIXED = {
    str(move): move
    for move in (
        *(FLIP, GO, STOP, COLLECT, PUSH, CHONGTONG, IN, OUT, NEXT, LEAVE, STAY, JOIN),
        *(Move(Verb.CUP, role=role) for role in Role),
        *(Move(Verb.TAKE, take=card) for card in ALL_CARDS),
    )
}
_CARD = f"(?:{'|'.join(ALL_CARDS)})"
_PLAY = re.compile(rf"play ({_CARD})( shake)?(?: take ({_CARD}))?")
_BOMB = re.compile(rf"play((?: {_CARD}){{2,3}}) bomb")


def read_move(notation: str) -> Move:
    if notation in _FIXED:
        return _FIXED[notation]
    if play := _PLAY.fullmatch(notation):
        return Move(Verb.PLAY, (play[1],), shake=bool(play[2]), take=play[3])
    if bomb := _BOMB.fullmatch(notation):
        return Move(Verb.PLAY, in_id_order(bomb[1].split()))
    raise UnreadableMove("gostop.refusal.unreadable")
