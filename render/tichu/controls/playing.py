"""The panels of a trick: leading, following, picking cards and waiting."""

from collections import Counter
from dataclasses import replace

from engine.queued_passes import PassPlan
from engine.refusal import IllegalMove
from engine.tichu import legality
from engine.tichu.cards import PHOENIX, RANK, SPECIALS, Cards, rank_label, sort_hand, without
from engine.tichu.combos import Combo, Kind
from engine.tichu.moves import Pass
from engine.tichu.orders import StandingOrder
from engine.tichu.partition import partition
from engine.tichu.view import Phase, TichuView
from render.drafts import asked_from, draft
from render.language import Words
from render.panels import (
    LIST_BUTTONS,
    back_button,
    clear_button,
    common_button,
    guarded_pass,
    listing,
    picked_line,
    play_picked,
    refusal_text,
)
from render.screen import ROW_WIDTH, Button, Controls, Draft, Explain, Submit, rows_of
from render.tichu.controls import queueing
from render.tichu.controls.buttons import card_button, play_button, tichu_buttons, trick_anchor
from render.tichu.drafts import Step, towards_cards
from render.tichu.naming import card_text, cards_text, combo_name

EVERY_KIND = "all"
LONGER_KINDS = (Kind.PAIR, Kind.TRIPLE, Kind.STAIRS, Kind.FULL_HOUSE, Kind.STRAIGHT)
_KIND_ORDER = tuple(Kind)


def turn(view: TichuView, words: Words, order: StandingOrder | None, page: int) -> Controls:
    plays = _in_order(view)
    actions = _turn_actions(view, words, order)
    if view.trick or len(plays) <= LIST_BUTTONS:
        rows = listing([play_button(view, combo, words) for combo in plays], words, page, Step.LIST, EVERY_KIND)
        return Controls(_turn_prompt(view, words, plays), (*rows, tuple(actions)))

    shown = _likeliest_leads(view, plays, LIST_BUTTONS - ROW_WIDTH)
    left_off = {_listed_as(combo) for combo in plays if combo not in shown}
    kinds = [_kind_button(kind, words) for kind in LONGER_KINDS if kind in left_off]
    if Kind.SINGLE in left_off:
        (kinds if len(kinds) < ROW_WIDTH else actions).insert(0, _kind_button(Kind.SINGLE, words))
    rows = rows_of(play_button(view, combo, words) for combo in shown)
    return Controls(_turn_prompt(view, words, plays), (*rows, *rows_of(kinds), tuple(actions)))


def one_kind(view: TichuView, words: Words, kind: str, page: int) -> Controls | None:
    entries = [play_button(view, combo, words) for combo in _in_order(view) if _listed_as(combo) == kind]
    if not entries:
        return None
    prompt = words("tichu.prompt.kind", kind=words(f"tichu.kinds.{kind}"))
    return Controls(
        prompt, (*listing(entries, words, page, Step.LIST, kind), (back_button(words), *tichu_buttons(view, words)))
    )


def picking(view: TichuView, words: Words, drafted: list[str]) -> Controls | None:
    if without(drafted, view.hand):
        return None
    picked = sort_hand(set(drafted))
    cards = [
        card_button(card, words, draft(Step.PICK, *sort_hand({*picked} ^ {card})), picked=card in picked)
        for card in view.hand
    ]
    prompt, play = _picked_play(view, words, picked)
    play = replace(play, effect=asked_from(play.effect, draft(Step.PICK, *picked).text))
    passes = _pass_buttons(view, words)
    if picked and passes:
        passes = [guarded_pass(words)]
    clear = clear_button("clear", words, draft(Step.PICK), picked=bool(picked))
    return Controls(prompt, (*rows_of(cards), (*passes, play, clear, back_button(words), *tichu_buttons(view, words))))


def waiting(view: TichuView, words: Words, order: StandingOrder | None, page: int) -> Controls:
    bombs = [play_button(view, bomb, words) for bomb in queueing.playable_bombs(view)]
    actions = [
        queueing.cancel_button(view, words) if order else queueing.order_button(view, words, PassPlan.TRICK),
        common_button("orders", words, draft(Step.ORDERS), anchor=trick_anchor(view)),
        *queueing.bomb_buttons(view, words),
        *tichu_buttons(view, words),
    ]
    prompt = words("tichu.prompt.closing" if view.phase is Phase.CLOSING else "tichu.prompt.wait")
    plays = [*bombs, *queueing.going_out_buttons(view, words, order)]
    return Controls(prompt, (*listing(plays, words, page, Step.BOMBS), tuple(actions)))


def _listed_as(combo: Combo) -> Kind:
    return Kind.SINGLE if combo.kind is Kind.DOG else combo.kind


def _kind_button(kind: Kind, words: Words) -> Button:
    return Button(f"list {kind}", words(f"tichu.kinds.{kind}") + "…", draft(Step.LIST, kind, 0))


def _in_order(view: TichuView) -> list[Combo]:
    """Weakest first within each kind. Plays that spend the Phoenix on a card one holds come after the others."""
    held = Counter(RANK[card] for card in view.hand)

    def place(combo: Combo) -> tuple[int, bool]:
        used = sum(RANK[card] == combo.phoenix for card in combo.cards)
        wasteful = len(combo.cards) > 1 and combo.phoenix is not None and held[combo.phoenix] > used
        return _KIND_ORDER.index(combo.kind), wasteful

    return sorted(legality.offered_plays(view), key=place)


def _pattern(combo: Combo) -> tuple[object, ...]:
    return combo.kind, combo.rank, PHOENIX in combo.cards, *(RANK[card] for card in combo.cards)


def _likeliest_leads(view: TichuView, plays: list[Combo], room: int) -> list[Combo]:
    """The combinations that the hand falls into, then singles, then pairs and triples, as far as there is room."""
    natural = set(map(_pattern, partition(view.hand).combos))

    def likelihood(combo: Combo) -> tuple[bool, bool, bool, int]:
        return _pattern(combo) not in natural, combo.phoenix is not None, combo.kind is Kind.BOMB, len(combo.cards)

    shown = sorted(plays, key=likelihood)[:room]
    return [combo for combo in plays if combo in shown]


def _pass_buttons(view: TichuView, words: Words) -> list[Button]:
    if not view.trick:
        return []
    try:
        legality.check(view, Pass())
    except IllegalMove as refusal:
        return [Button("no_pass", words("panel.pass"), Explain(refusal_text(refusal, words)))]
    return [common_button("pass", words, Submit(str(Pass())))]


def _turn_actions(view: TichuView, words: Words, order: StandingOrder | None) -> list[Button]:
    actions = _pass_buttons(view, words)
    if order:
        actions.append(queueing.cancel_button(view, words))
    elif view.trick and not legality.wish_binds(view):
        actions.append(queueing.order_button(view, words, PassPlan.TRICK))
    pick = common_button("cards", words, draft(Step.PICK))
    return [*actions, pick, *queueing.bomb_buttons(view, words), *tichu_buttons(view, words)]


def _turn_prompt(view: TichuView, words: Words, plays: list[Combo]) -> str:
    if top := view.top:
        key = "tichu.prompt.follow" if plays else "tichu.prompt.cannot_follow"
        prompt = words(key, combo=combo_name(top.kind, top.rank, top.cards, words))
    else:
        prompt = words("tichu.prompt.lead")
    if view.wish and legality.wish_binds(view):
        prompt += "\n" + words(f"tichu.prompt.bound.{view.rules.wish_enforcement}", rank=rank_label(view.wish))
    return prompt


def _picked_play(view: TichuView, words: Words, picked: Cards) -> tuple[str, Button]:
    try:
        outcome: Submit | Draft | str = towards_cards(view, picked) if picked else ""
    except IllegalMove as refusal:
        outcome = refusal_text(refusal, words)
    ranks = " ".join(card_text(card, words) if card in SPECIALS else rank_label(RANK[card]) for card in picked)
    return play_picked(words, picked_line(words, cards_text(picked, words), ranks, len(picked)), outcome)
