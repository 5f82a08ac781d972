"""How The Great Dalmuti differs: its own cards, many of them alike, and the question of a revolution."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from engine.climbing.cards import Card, Faces
from engine.climbing.moves import Pass
from engine.climbing.refusals import Reason
from engine.dalmuti.events import DalmutiEvent
from engine.dalmuti.moves import Revolt
from engine.dalmuti.rules import JESTER_RANK, DalmutiRules
from engine.dalmuti.view import DalmutiPhase, DalmutiView
from engine.refusal import IllegalMove
from render.climbing.classes import ClassWording
from render.climbing.controls.buttons import move_button
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import AnyWording
from render.dalmuti.pictures import THEME, DalmutiFacts
from render.screen import Controls, Effect, Style

_ANSWERS = {"revolt yes": str(Revolt()), "revolt no": str(Pass())}
_COUNTED = re.compile(r"(\d{1,2}|[^\W\d_x]+) ?[x×*] ?(\d{1,2})", re.IGNORECASE)


class DalmutiWording(ClassWording[DalmutiView]):
    """Equal cards are counted, as in 7×3."""

    rules = DalmutiRules
    art = THEME.deck
    unspoken = (DalmutiEvent.NO_REVOLT,)  # The table shows who has answered.

    def rank(self, rank: int) -> str:
        return self("card.jester") if rank == JESTER_RANK else str(rank)

    def card(self, card: Card) -> str:
        return self.rank(self.deck.rank[card])

    def cards(self, faces: Sequence[str], *, suits: bool = True) -> str:
        return _counted(faces, self.card, " + ")

    def icons(self, faces: Iterable[str]) -> str:
        return _counted(faces, self.icon, " · ")

    def combo_name(self, kind: str, rank: int, faces: Faces) -> str:
        return "" if rank == JESTER_RANK else self(f"person.{rank}")

    def notes(self, view: DalmutiView) -> list[str]:
        if view.revolt is None:
            return []
        return [self("table.greater_revolt" if view.greater_revolt else "table.revolt")]


def _counted(cards: Iterable[Card], show: Callable[[Card], str], between: str) -> str:
    return between.join(show(card) + f"×{count}" * (count > 1) for card, count in Counter(cards).items())


class DalmutiPresenter(ClimbingPresenter[DalmutiView]):
    """Everyone is asked about a revolution, so that the wait gives nobody's jesters away."""

    wording = DalmutiWording
    facts = DalmutiFacts
    unreadable = "dalmuti.refusal.unreadable"
    rule_pages = ("basics", "classes", "controls")

    def respelled(self, typed: str) -> str:
        """7x3 is 7 7 7."""
        return _COUNTED.sub(lambda counted: f"{counted[1]} " * int(counted[2]), _ANSWERS.get(typed, typed))

    def own_panel(self, view: DalmutiView, say: AnyWording, step: str, arguments: list[str]) -> Controls | None:
        if view.phase != DalmutiPhase.REVOLUTION:
            return None
        if Revolt() not in view.choices:
            return Controls(say("prompt.no_jesters"), ((move_button(Pass(), say("button.go_on")),),))
        sort = "greater_revolt" if view.seat == view.standing[-1] else "revolt"
        row = move_button(Pass(), say("button.no_revolt")), move_button(Revolt(), say(f"button.{sort}"), Style.RISKY)
        return Controls(say(f"prompt.{sort}"), (row,))

    def interpret(self, view: DalmutiView, typed: str) -> Effect:
        # Declining is a pass to the rules, and must not pass a turn when it comes too late.
        if typed == "revolt no" and view.phase != DalmutiPhase.REVOLUTION:
            raise IllegalMove(Reason.NOT_NOW)
        return super().interpret(view, typed)
