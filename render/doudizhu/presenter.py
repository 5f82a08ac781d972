"""How Dou Dizhu differs: an auction, a landlord and a stake."""

from engine.climbing.cards import Faces
from engine.climbing.events import Happened
from engine.climbing.moves import Move
from engine.climbing.refusals import Reason
from engine.climbing.view import Phase, Sheet
from engine.doudizhu.events import DoudizhuEvent
from engine.doudizhu.moves import Bid
from engine.doudizhu.rules import DoudizhuRules
from engine.doudizhu.view import DoudizhuPhase, DoudizhuSheet, DoudizhuView
from engine.events import Event, Seat
from engine.refusal import IllegalMove
from render.climbing.controls.buttons import move_button
from render.climbing.controls.playing import pass_buttons
from render.climbing.lines import gainers
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import AnyWording, Wording
from render.doudizhu.pictures import DoudizhuFacts
from render.presenter import Suggestion
from render.screen import Controls, Effect


class DoudizhuWording(Wording[DoudizhuView]):
    """Suits never count."""

    rules = DoudizhuRules
    ranks_places = False

    def suited(self, kind: str, faces: Faces) -> bool:
        return False

    def seat_facts(self, view: DoudizhuView, seat: Seat) -> list[str]:
        if view.landlord is not None:
            return [self._role(view.landlord, seat)]
        said = [stake for bidder, stake in view.bids if bidder == seat]
        return [self("table.bid", bid=stake) if stake else self("table.passed") for stake in said[-1:]]

    def notes(self, view: DoudizhuView) -> list[str]:
        if view.landlord is None:
            return []
        return [f"{self._stake(view.bid, view.bombs)} · {self('table.kitty', cards=self.cards(view.kitty))}"]

    def event_key(self, event: Event) -> str:
        return "peasants_scored" if event.kind == Happened.SCORED and len(gainers(event)) > 1 else event.kind

    def sheet_facts(self, view: DoudizhuView, sheet: Sheet, seat: Seat) -> list[str]:
        assert isinstance(sheet, DoudizhuSheet)
        return [self._role(sheet.landlord, seat), self.cards_left(sheet, seat), *super().sheet_facts(view, sheet, seat)]

    def sheet_notes(self, sheet: Sheet) -> list[str]:
        assert isinstance(sheet, DoudizhuSheet)
        winner = "landlord" if sheet.order[0] == sheet.landlord else "peasants"
        return [f"{self(f'sheet.{winner}')} {self._stake(sheet.bid, sheet.bombs)}"]

    def _role(self, landlord: Seat | None, seat: Seat) -> str:
        return self("role.landlord" if seat == landlord else "role.peasant")

    def _stake(self, bid: int, bombs: int) -> str:
        return self("table.doubled" if bombs else "table.stake", stake=bid << bombs, bid=bid, count=bombs)


class DoudizhuPresenter(ClimbingPresenter[DoudizhuView]):
    """Adds the auction."""

    wording = DoudizhuWording
    facts = DoudizhuFacts
    pictured = (*ClimbingPresenter.pictured, DoudizhuEvent.BID, DoudizhuEvent.NO_BID, DoudizhuEvent.LANDLORD)
    unreadable = "doudizhu.refusal.unreadable"
    suits_matter = False

    def own_panel(self, view: DoudizhuView, say: AnyWording, step: str, arguments: list[str]) -> Controls | None:
        if view.phase != DoudizhuPhase.AUCTION:
            return None
        bids = [move_button(move, _label(move, say)) for move in view.choices if isinstance(move, Bid)]
        return Controls(say("prompt.auction"), (tuple(bids), tuple(pass_buttons(view, say))))

    def interpret(self, view: DoudizhuView, typed: str) -> Effect:
        # No bid is a pass to the rules, and must not pass a turn when it comes too late.
        if typed.startswith("bid ") and view.phase == Phase.PLAY:
            raise IllegalMove(Reason.NOT_NOW)
        return super().interpret(view, typed)

    def choice_entries(self, view: DoudizhuView, say: AnyWording, verb: str, text: str) -> list[Suggestion]:
        if verb != "bid" or view.phase != DoudizhuPhase.AUCTION:
            return []
        found = [
            Suggestion(_label(move, say), str(move.stake if isinstance(move, Bid) else 0)) for move in view.choices
        ]
        return [one for one in found if text.strip().lower() in f"{one.label} {one.text}".lower()]


def _label(move: Move, say: AnyWording) -> str:
    return say("button.bid", bid=move.stake) if isinstance(move, Bid) else say.words("panel.pass")
