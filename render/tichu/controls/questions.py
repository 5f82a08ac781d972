"""The panels that finish a play: the Phoenix's rank, the wish, a second thought, and the Dragon's gift."""

from dataclasses import replace

from engine.refusal import Refusal
from engine.tichu import legality
from engine.tichu.cards import MAHJONG, RANKS, points, rank_label, without
from engine.tichu.combos import Kind
from engine.tichu.moves import Gift, Play, read_move
from engine.tichu.view import TichuView, opponents_of, partner_of
from render.panels import back_button, key_of
from render.plain import one_line
from render.presenter import Scene
from render.screen import Button, Controls, Style, Submit, rows_of
from render.tichu.controls.buttons import top_anchor
from render.tichu.drafts import NOBODY, is_playable, phoenix_choices, towards_cards, towards_play
from render.tichu.naming import cards_text, combo_label, combo_name


def phoenix_question(view: TichuView, scene: Scene, arguments: list[str]) -> Controls | None:
    words = scene.words
    settled, *cards = arguments or [NOBODY]
    if without(cards, view.hand):
        return None
    wish = int(settled) or None if settled.isdecimal() else None
    try:
        choices = phoenix_choices(view, Play.of(cards, wish=wish))
    except Refusal:
        return None
    buttons = []
    for combo in choices:
        effect = towards_play(view, combo, wish, wished=settled != NOBODY)
        label = combo_name(combo.kind, combo.rank, combo.cards, words)
        buttons.append(Button(key_of(effect), label, effect, Style.MAIN))
    return Controls(
        words("tichu.prompt.phoenix", cards=cards_text(cards, words)), (*rows_of(buttons), (back_button(words),))
    )


def kings_question(view: TichuView, scene: Scene, arguments: list[str]) -> Controls | None:
    words, buttons = scene.words, []
    for cards in (tuple(meant.split(",")) for meant in arguments):
        if not without(cards, view.hand) and is_playable(view, cards):
            effect = towards_cards(view, cards)
            buttons.append(Button(key_of(effect), cards_text(cards, words), effect, Style.MAIN))
    return Controls(words("tichu.prompt.kings"), (*rows_of(buttons), (back_button(words),))) if buttons else None


def wish_question(view: TichuView, scene: Scene, arguments: list[str]) -> Controls | None:
    words, play = scene.words, _legal_play(view, arguments)
    if play is None or MAHJONG not in play.cards:
        return None

    def wishing(rank: int | None, label: str) -> Button:
        notation = str(replace(play, wish=rank))
        return Button(notation, label, Submit(notation), Style.MAIN)

    ranks = rows_of(wishing(rank, rank_label(rank)) for rank in RANKS)
    last_row = (wishing(None, words("tichu.button.no_wish")), back_button(words))
    return Controls(words("tichu.prompt.wish", cards=cards_text(play.cards, words)), (*ranks, last_row))


def bomb_confirmation(view: TichuView, scene: Scene, arguments: list[str]) -> Controls | None:
    words, play = scene.words, _legal_play(view, arguments)
    if play is None or (bomb := legality.checked_play(view, play)).kind is not Kind.BOMB:
        return None
    anyway = Button(str(play), combo_label(bomb, words), Submit(str(play)), Style.RISKY, anchor=top_anchor(view))
    prompt = words("tichu.prompt.confirm_bomb", name=scene.name(partner_of(view.me)))
    return Controls(prompt, ((back_button(words), anyway),))


def gift_question(view: TichuView, scene: Scene) -> Controls:
    row = tuple(
        Button(str(Gift(seat)), gift_label(view, scene, seat), Submit(str(Gift(seat))), Style.MAIN)
        for seat in opponents_of(view.me)
    )
    return Controls(scene.words("tichu.prompt.gift", points=points(view.trick_cards)), (row,))


def gift_label(view: TichuView, scene: Scene, seat: int) -> str:
    return f"{one_line(scene.names[seat])} · {scene.words('tichu.table.cards', count=view.counts[seat])}"


def _legal_play(view: TichuView, arguments: list[str]) -> Play | None:
    try:
        move = read_move(" ".join(arguments))
        legality.check(view, move)
    except Refusal:
        return None
    return move if isinstance(move, Play) else None
