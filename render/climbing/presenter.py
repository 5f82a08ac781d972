"""A climbing game's looks, as the table sees them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from engine.climbing.combos import Combo
from engine.climbing.events import Happened
from engine.climbing.moves import Give, Move, Take
from engine.climbing.orders import StandingOrder, may_queue
from engine.climbing.refusals import Reason
from engine.climbing.typed import LONGEST_TEXT
from engine.climbing.view import AnyView, Phase, V
from engine.events import Event, Seat
from engine.refusal import UnreadableMove
from render.advice import Advice
from render.climbing import suggestions, texts
from render.climbing.advice import reason
from render.climbing.controls import exchanging, playing, queueing
from render.climbing.controls.buttons import picked_places
from render.climbing.drafts import Step
from render.climbing.lines import event_line
from render.climbing.offers import offers
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.hand import hand_picture, has_played
from render.climbing.pictures.score import score_picture
from render.climbing.pictures.table import table_picture
from render.climbing.typed import interpret
from render.climbing.wording import AnyWording
from render.drafts import leading_back, read_draft
from render.presenter import Presenter, Scene, Suggestion
from render.screen import Button, Controls, Display, Effect


class ClimbingPresenter(Presenter[V]):
    """A game names its wording, its pictures' facts and its rule pages, and adds the panels of any phase of its own."""

    wording: ClassVar[type[AnyWording]]
    facts: ClassVar[type[PictureFacts]]
    unreadable: ClassVar[str]  # The refusal of a text that names no move, with examples from this game.
    suits_matter: ClassVar[bool] = True
    pictured: ClassVar[tuple[str, ...]] = (  # The kinds of event that need no line beside the pictures.
        *(Happened.ROUND, Happened.LEADS, Happened.PLAYED, Happened.PASSED),
        *(Happened.WON_TRICK, Happened.OUT, Happened.GAVE, Happened.GAVE_UNSEEN),
    )
    rule_pages: tuple[str, ...] = ("basics", "combinations", "scoring", "controls")

    def __init__(self) -> None:
        self.key = self.wording.rules.key

    # What a game may add.

    def own_panel(self, view: V, say: AnyWording, step: str, arguments: list[str]) -> Controls | None:
        """For a seat that is waited on."""
        return None

    def respelled(self, typed: str) -> str:
        """Typed text with this game's shorthand written out."""
        return typed

    def declining(self, view: V, say: AnyWording, order: StandingOrder | None) -> list[Button]:
        """The ways to follow without playing."""
        return [*playing.pass_buttons(view, say), queueing.toggle(view, say, order)]

    def choice_entries(self, view: V, say: AnyWording, verb: str, text: str) -> list[Suggestion]:
        """Autocomplete for the moves that are not plays."""
        named = {m: m.cards if isinstance(m, Give) else (m.card,) for m in view.choices if isinstance(m, Give | Take)}
        text = suggestions.settled(replace(view, hand=view.hand + view.takeable), text)
        return [
            suggestions.entry(say.cards(cards), move)
            for move, cards in named.items()
            if str(move).startswith(verb) and suggestions.begins(view, text, cards)
        ]

    # The contract of a presenter.

    def table(self, view: V, scene: Scene) -> Display:
        picture = score_picture if view.phase == Phase.OVER else table_picture
        return Display(texts.table_text(view, self.wording(scene)), picture(self.facts(view, scene)))

    def hand(self, view: V, scene: Scene) -> Display | None:
        if view.seat is None or view.phase == Phase.OVER:
            return None
        say, picture = self.wording(scene), hand_picture(self.facts(view, scene)) if view.hand else None
        if picture and has_played(view):
            picture = replace(picture, caption=texts.swaps_line(view, say))
        return Display(texts.hand_text(view, say), picture)

    def scores(self, view: V, scene: Scene) -> Display:
        picture = score_picture(self.facts(view, scene)) if view.history else None
        return Display(texts.scores_text(view, self.wording(scene)), picture)

    def cards_gone(self, view: V, scene: Scene) -> str:
        return self.wording(scene).cards(view.rules.arrange(view.played_cards))

    def event_line(self, event: Event, scene: Scene) -> str | None:
        return event_line(event, self.wording(scene))

    def replay_line(self, event: Event, scene: Scene) -> str | None:
        key = f"{self.key}.replay.{event.kind}"
        return scene.words(key, name=scene.name(event.seat)) if key in scene.words and event.seat is not None else None

    def unpictured(self, view: V, events: Sequence[Event]) -> Sequence[Event]:
        return [] if view.phase == Phase.OVER else [event for event in events if event.kind not in self.pictured]

    def controls(self, view: V, scene: Scene, draft: str, order: str) -> Controls:
        say, standing = self.wording(scene), StandingOrder.standing(view, order)
        step, arguments = read_draft(draft)
        if view.seat in view.waiting_on:
            panel = self.own_panel(view, say, step, arguments) or self._asked(view, say, draft, standing)
        elif may_queue(view):
            panel = queueing.order_list(view, say) if step == Step.ORDERS else queueing.waiting(view, say, standing)
        else:
            panel = Controls(say(f"prompt.idle.{_idle_reason(view)}"))
        return replace(panel, prompt=f"{panel.prompt}\n{say(f'order.{standing.plan}')}") if standing else panel

    def interpret(self, view: V, typed: str) -> Effect:
        try:
            return interpret(view, typed if len(typed) > LONGEST_TEXT else self.respelled(typed))
        except UnreadableMove as refusal:
            if refusal.reason == Reason.UNREADABLE:
                raise UnreadableMove(self.unreadable) from refusal
            raise

    def suggest(self, view: V, scene: Scene, typed: str) -> Sequence[Suggestion]:
        if view.seat not in view.waiting_on or len(typed) > LONGEST_TEXT:
            return []
        say, (verb, _, text) = self.wording(scene), self.respelled(typed).lstrip().partition(" ")
        if verb == "play":
            return suggestions.play_entries(view, self._offers(view), text, say)
        return self.choice_entries(view, say, verb, text)

    def advice(self, view: V, seat: Seat, move: Move, scene: Scene) -> Advice:
        general, name = super().advice(view, seat, move, scene), reason(view, move)
        return general if name is None else replace(general, reason=scene.words(f"hint.why.{name}"))

    def icon_files(self) -> Mapping[str, Path]:
        return self.facts.theme.deck.icon_files()

    def _offers(self, view: AnyView) -> list[Combo]:
        return offers(view, suits_matter=self.suits_matter)

    def _asked(self, view: V, say: AnyWording, draft: str, order: StandingOrder | None) -> Controls:
        step, arguments = read_draft(draft)
        picked = picked_places(view, arguments) if step == Step.PICK else []
        if view.duty is not None:
            return exchanging.exchange(view, view.duty, picked, say)
        panel = None
        match step, *arguments:
            case Step.PICK, *_:
                panel = playing.picking(view, picked, say)
            case Step.LIST, kind, rank, page if page.isdecimal():
                panel = playing.narrowed(view, self._offers(view), say, kind, rank, int(page))
            case Step.WHICH, *text, page if page.isdecimal():
                panel = playing.which_reading(view, " ".join(text), say, int(page))
        actions = [] if view.top is None else self.declining(view, say, order)
        return leading_back(panel, draft) if panel else playing.turn(view, self._offers(view), say, actions)


def _idle_reason(view: AnyView) -> str:
    if view.phase == Phase.OVER:
        return "match_over" if view.match_over else "over"
    if not view.hand:
        return "out" if view.seat in view.out else "eliminated"
    return view.phase
