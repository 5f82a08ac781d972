"""The panels of a turn: whole plays, narrowed by kind and then by rank, or picked card by card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.climbing import plays, typed
from engine.climbing.combos import Combo
from engine.climbing.moves import Pass, Play
from engine.climbing.refusals import NOT_ADJACENT
from engine.climbing.view import AnyView
from engine.refusal import IllegalMove, Refusal
from render.climbing.controls.buttons import hand_buttons, play_buttons
from render.climbing.drafts import EVERY, Step, towards_play
from render.climbing.offers import likeliest
from render.climbing.wording import AnyWording
from render.drafts import asked_from, draft
from render.panels import (
    LIST_BUTTONS,
    LIST_ROOM,
    LIST_ROWS,
    back_button,
    clear_button,
    common_button,
    guarded_pass,
    listing,
    picked_line,
    play_picked,
    refusal_text,
    shown_as_buttons,
)
from render.screen import ROW_WIDTH, Button, Controls, Draft, Row, Submit, rows_of


def turn(view: AnyView, offers: Sequence[Combo], say: AnyWording, actions: Sequence[Button]) -> Controls:
    """`actions` are the ways to play nothing."""
    last_row = (*actions, common_button("cards", say.words, draft(Step.PICK)))
    if (top := view.top) is not None:
        named = say.label(view, top) if top.size > 3 else say.cards(view.rules.laid_out(top))
        prompt = say("prompt.follow" if offers else "prompt.cannot_follow", play=named)
    else:
        prompt = say("prompt.open", card=say.card(view.required)) if view.required else say("prompt.lead")
    return Controls(prompt, (*_first_rows(view, offers, say), last_row))


def _first_rows(view: AnyView, offers: Sequence[Combo], say: AnyWording) -> tuple[Row, ...]:
    buttons = play_buttons(view, offers, say)
    if len(offers) <= LIST_BUTTONS:
        return listing(list(buttons.values()), say.words)
    if view.top is not None and (room := shown_as_buttons(len(offers))) > ROW_WIDTH:
        shown = likeliest(view, offers, room)
        return listing([buttons[combo] for combo in dict.fromkeys([*shown, *offers])], say.words)
    for kind_rows in range(1, LIST_ROWS):
        shown = likeliest(view, offers, (LIST_ROWS - kind_rows) * ROW_WIDTH)
        kinds = dict.fromkeys(combo.kind for combo in offers if combo not in shown)
        if len(kinds) <= kind_rows * ROW_WIDTH:
            break
    lists = [Button(f"list {kind}", say(f"kinds.{kind}") + "…", draft(Step.LIST, kind, EVERY, 0)) for kind in kinds]
    return *rows_of(buttons[combo] for combo in shown), *rows_of(lists)


def narrowed(
    view: AnyView, offers: Sequence[Combo], say: AnyWording, kind: str, rank: str, page: int
) -> Controls | None:
    """The plays of one kind, or of one kind and rank."""
    combos = [combo for combo in offers if combo.kind == kind and rank in (EVERY, str(combo.rank))]
    if not combos:
        return None
    words, name, ranks = say.words, say(f"kinds.{kind}"), Counter(combo.rank for combo in combos)
    back = back_button(words) if rank == EVERY else common_button("back", words, draft(Step.LIST, kind, EVERY, 0))
    buttons = play_buttons(view, combos, say)
    # A rank and then a menu would be a tap more than a menu alone.
    ranks_help = max(ranks.values()) <= LIST_BUTTONS or len(combos) > LIST_ROOM
    if len(combos) <= LIST_BUTTONS or len(ranks) == 1 or not ranks_help:
        rows = listing(list(buttons.values()), words, page, Step.LIST, kind, rank)
        return Controls(say("prompt.kind", kind=name), (*rows, (back,)))
    by_rank = {combo.rank: button for combo, button in buttons.items()}
    for one in by_rank:
        if ranks[one] > 1:
            by_rank[one] = Button(f"list {kind} {one}", say.rank(one) + "…", draft(Step.LIST, kind, one, 0))
    weakest_first = sorted(by_rank, key=view.ranking.height)
    return Controls(say("prompt.rank", kind=name), (*rows_of(by_rank[one] for one in weakest_first), (back,)))


def picking(view: AnyView, picked: Sequence[int], say: AnyWording) -> Controls:
    words, passes = say.words, pass_buttons(view, say)
    try:
        outcome: Submit | Draft | str = _towards_picked(view, picked) if picked else ""
    except IllegalMove as refusal:
        outcome = refusal_text(refusal, words)
    cards = [view.hand[place] for place in picked]
    line = picked_line(words, say.cards(cards), say.cards(cards, suits=False), len(cards))
    prompt, play = play_picked(words, line, outcome)
    play = replace(play, effect=asked_from(play.effect, draft(Step.PICK, *picked).text))
    actions = [*([guarded_pass(words)] if picked and passes else passes), play]
    actions.append(clear_button("clear", words, draft(Step.PICK), picked=bool(picked)))
    return Controls(prompt, (*listing(hand_buttons(view, picked, say), words), (*actions, back_button(words))))


def _towards_picked(view: AnyView, picked: Sequence[int]) -> Submit | Draft:
    cards = tuple(view.hand[place] for place in picked)
    at = picked[0] if view.rules.keeps_order else None
    if at is not None and picked[-1] - at >= len(picked):
        raise view.rules.refusal(NOT_ADJACENT)
    return towards_play(plays.playable_readings(view, cards, at), str(Play(cards, at)))


def which_reading(view: AnyView, text: str, say: AnyWording, page: int) -> Controls | None:
    try:
        moves = [move for move in typed.read_moves(view, text) if isinstance(move, Play)]
    except Refusal:
        return None
    if not moves:
        return None
    buttons = play_buttons(view, [replace(plays.checked_play(view, move), at=move.at) for move in moves], say)
    rows = listing(list(buttons.values()), say.words, page, Step.WHICH, text)
    return Controls(say("prompt.which"), (*rows, (back_button(say.words),)))


def pass_buttons(view: AnyView, say: AnyWording) -> list[Button]:
    return [common_button("pass", say.words, Submit(str(Pass())))] if Pass() in view.choices else []
