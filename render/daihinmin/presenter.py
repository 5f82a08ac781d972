"""How Daihinmin differs: titles, and revolutions that turn the ranks over."""

from engine.daihinmin.events import DaihinminEvent
from engine.daihinmin.rules import DaihinminRules
from engine.daihinmin.view import DaihinminView
from engine.events import Event
from render.climbing.classes import ClassWording
from render.climbing.presenter import ClimbingPresenter
from render.daihinmin.pictures import DaihinminFacts


class DaihinminWording(ClassWording[DaihinminView]):
    """Says when the ranks are reversed, or are about to be."""

    rules = DaihinminRules

    def notes(self, view: DaihinminView) -> list[str]:
        notes = ("table.reversed", view.upside_down), ("table.coming", view.revolution_coming)
        return [self(key) for key, holds in notes if holds]

    def event_key(self, event: Event) -> str:
        return "restored" if event.kind == DaihinminEvent.REVERSED and not event.number else event.kind


class DaihinminPresenter(ClimbingPresenter[DaihinminView]):
    """The exchange uses the shared panels."""

    wording = DaihinminWording
    facts = DaihinminFacts
    unreadable = "daihinmin.refusal.unreadable"
