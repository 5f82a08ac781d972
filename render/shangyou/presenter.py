"""How Zheng Shangyou differs: it may be played in teams."""

from engine.climbing.view import AnyView
from engine.events import Seat
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import Wording


class ShangyouWording(Wording):
    """Partners share a mark."""

    key = "shangyou"

    def mark(self, view: AnyView, seat: Seat) -> str:
        return self(f"team_mark.{seat % view.rules.teams}") if view.rules.teams else ""


class ShangyouPresenter(ClimbingPresenter):
    """The tribute uses the shared panels of an exchange."""

    wording = ShangyouWording
    unreadable = "shangyou.refusal.unreadable"
