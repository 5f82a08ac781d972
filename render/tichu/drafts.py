"""The steps before a move."""

from dataclasses import replace
from enum import StrEnum

from engine.refusal import IllegalMove
from engine.tichu import legality
from engine.tichu.cards import MAHJONG, PHOENIX, RANKS, Cards
from engine.tichu.combos import Combo, Kind
from engine.tichu.moves import Play
from engine.tichu.view import TichuView, partner_of
from render.drafts import draft
from render.screen import Draft, Submit

NOBODY = "-"  # In an exchange, a player who has no card yet.


class Step(StrEnum):
    """What a draft is in the middle of."""

    GRAND = "grand"
    TICHU = "tichu"  # The round.
    GIVE = "give"  # Three cards or NOBODY.
    PICK = "pick"  # The cards so far.
    LIST = "list"  # A kind of combination or "all", and a page.
    PHOENIX = "phoenix"  # The wish if it is settled, then the cards.
    KINGS = "kings"  # Each play that a typed Kk may mean, with commas between its cards.
    WISH = "wish"  # The play's notation.
    SURE = "sure"  # The notation of a bomb on the partner's bomb.
    BOMBS = "bombs"  # A page.
    ORDERS = "orders"


def phoenix_choices(view: TichuView, play: Play) -> list[Combo]:
    """Each legal reading of the play's cards, lowest first. If there is none, the highest one's refusal is raised."""
    choices = []
    for rank in RANKS if PHOENIX in play.cards else ():
        try:
            choices.append(legality.checked_play(view, replace(play, phoenix=rank)))
        except IllegalMove:
            continue
    return choices or [legality.checked_play(view, play)]


def towards_cards(view: TichuView, cards: Cards, wish: int | None = None, *, wished: bool = False) -> Submit | Draft:
    """Play cards for whose Phoenix no rank was named, or ask what is still open."""
    choices = phoenix_choices(view, Play.of(cards, wish=wish))
    if len(choices) > 1:
        return draft(Step.PHOENIX, (wish or 0) if wished else NOBODY, *cards)
    return towards_play(view, choices[0], wish, wished=wished)


def is_playable(view: TichuView, cards: Cards) -> bool:
    try:
        return bool(phoenix_choices(view, Play.of(cards)))
    except IllegalMove:
        return False


def towards_play(view: TichuView, combo: Combo, wish: int | None = None, *, wished: bool = False) -> Submit | Draft:
    """Make a legal play, or ask what is still open."""
    play, top = Play.reading(combo, wish), view.top
    if MAHJONG in combo.cards and not wished:
        return draft(Step.WISH, play)
    if top is not None and top.kind is Kind.BOMB and view.trick[-1].seat == partner_of(view.me):
        return draft(Step.SURE, play)
    return Submit(str(play))
