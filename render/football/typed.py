"""Typed calls, scripts and game plans, in notation or by either language's names, and their autocomplete."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from engine.football.cards import CHARTED, DEFENCES, OFFENCES, Call
from engine.football.orders import LONGEST_SCRIPT, Cards, Orders, Rest, Situation, cards_of_side
from engine.football.state import refusal
from engine.football.view import FootballView, Phase
from engine.refusal import IllegalMove, UnreadableMove
from render.football.controls import call_label
from render.football.naming import Naming
from render.language import LANGUAGES, Words
from render.plain import plain
from render.presenter import Suggestion
from render.screen import Effect, Queue, Submit

LONGEST = 300
_LONGEST_NAME = 4  # Words.
_NICKNAMES = {
    Call.DIVE: ("plunge", "다이브", "돌파"),
    Call.PITCH: ("피치",),
    Call.TACKLE: ("태클",),
    Call.BOMB: ("long pass", "롱 밤", "긴 패스"),
    Call.SHORT: ("숏패스",),
    Call.KICK: ("xp", "pat"),
    Call.TWO: ("2", "2pt", "2점", "two point"),
    Call.ONSIDE: ("온사이드",),
}


def _folded(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


@cache
def _spellings(call: Call) -> tuple[str, ...]:
    names = (Naming(Words(language)).card(call) for language in LANGUAGES)
    return tuple(map(_folded, (call, *names, *_NICKNAMES.get(call, ()))))


@cache
def _calls() -> dict[str, Call]:
    return {spelling: call for call in Call for spelling in _spellings(call)}


def _matching(calls: Iterable[Call], typed: str) -> list[Call]:
    return [call for call in calls if any(_folded(typed) in spelling for spelling in _spellings(call))]


def _split(typed: str) -> tuple[list[Call], str]:
    """The calls at the start of the text, longest names first, and what is left."""
    calls, words = [], re.sub(r"[,;→>/]", " , ", typed).split()
    while words:
        heads = (words[:length] for length in range(min(_LONGEST_NAME, len(words)), 0, -1))
        head = next((head for head in heads if "," not in head and _folded("".join(head)) in _calls()), None)
        if head is not None:
            calls.append(_calls()[_folded("".join(head))])
        elif words[0] != ",":
            break
        del words[: len(head or ",")]
    return calls, " ".join(words)


def _cards(typed: str) -> Cards:
    if len(typed) > LONGEST:
        raise UnreadableMove("football.refusal.unreadable")
    calls, left = _split(typed)
    if left:
        raise UnreadableMove("football.refusal.unknown_card", text=plain(left.split()[0]))
    if any(call not in OFFENCES + DEFENCES for call in calls):
        raise UnreadableMove("football.refusal.cards_only")
    return tuple(calls)


def _call(view: FootballView, typed: str) -> Call:
    found = [_calls()[_folded(typed)]] if _folded(typed) in _calls() else _matching(view.choices, typed)
    # A call is final, so a part of a name counts only if it is long enough to be meant.
    if not found or (_folded(typed) not in _calls() and len(_folded(typed).encode()) < 3):
        if not view.choices:
            raise refusal(view, Call.DIVE)
        raise UnreadableMove("football.refusal.unreadable")
    if len(found) > 1:
        raise UnreadableMove("football.refusal.ambiguous", calls=", ".join(f"`{call}`" for call in found))
    if found[0] not in view.choices:
        raise refusal(view, found[0])
    return found[0]


def amended_orders(
    view: FootballView,
    order: str,
    *,
    script: str = "",
    plan: Mapping[Situation, str] | None = None,
    rest: Rest | None = None,
) -> Queue:
    """The stored `order`, with the script, the whole plan or the rest replaced, each only if it is given."""
    if view.board.phase is Phase.OVER:
        raise IllegalMove("football.refusal.over")
    calls = _cards(script)
    lines = tuple(tuple(dict.fromkeys(_cards((plan or {}).get(situation, "")))) for situation in Situation)
    if any(len(cards_of_side(calls, side)) > LONGEST_SCRIPT for side in (0, 1)):
        raise UnreadableMove("football.refusal.long_script", count=LONGEST_SCRIPT)
    old = Orders.standing(view, order)
    new = replace(old, script=calls or old.script, plan=lines if any(lines) else old.plan, rest=rest or old.rest)
    if not (calls or any(lines) or rest) or not (old or new):
        raise UnreadableMove("football.refusal.empty_orders")
    return Queue(new.stored)


def interpret(view: FootballView, typed: str) -> Effect:
    if len(typed) > LONGEST:
        raise UnreadableMove("football.refusal.unreadable")
    verb, _, rest = typed.strip().partition(" ")
    if verb == "cancel":
        return Queue()
    return Submit(_call(view, rest if verb == "call" else typed))


def suggest(view: FootballView, say: Naming, typed: str) -> list[Suggestion]:
    calls = _matching(view.choices, typed[:LONGEST].removeprefix("call"))
    return [Suggestion(call_label(view, call, say), call.value) for call in calls]


def suggest_cards(say: Naming, typed: str) -> Iterator[Suggestion]:
    """The list as it has been typed, and each way to add a card to it."""
    calls, left = _split(typed[:LONGEST])
    lists = [calls] if calls and not left else []
    for cards in lists + [[*calls, card] for card in _matching(OFFENCES + DEFENCES, left)]:
        yield Suggestion(say.cards(cards), ",".join(cards))


def charts_matching(typed: str) -> list[str]:
    """The charts that the text may mean. A full name means only its own."""
    names = {card: [card, *(Naming(Words(language)).chart(card) for language in LANGUAGES)] for card in CHARTED}
    wanted = _folded(typed[:LONGEST])
    exact = [card for card in CHARTED if wanted in map(_folded, names[card])]
    return exact or [card for card in CHARTED if any(wanted in _folded(name) for name in names[card])]
