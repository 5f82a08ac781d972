"""A result together with the correction proposed for it and the disputes against it."""

from dataclasses import dataclass

from engine.league.filed import Filed, ResultState
from engine.league.objections import Objection
from engine.league.result import PlayerId, Result

PATIENCE = 72 * 3600


@dataclass(frozen=True, slots=True)
class ProposedCorrection:
    """A participant's correction of a confirmed result."""

    result: Result
    proposer: PlayerId
    reason: str
    state: ResultState
    revision: int


@dataclass(frozen=True, slots=True)
class Case:
    """A result, and any correction proposed for it.

    A disputed case has the `objections` that stand against it. A pending one has the `earlier` ones that may touch it.
    """

    filed: Filed
    proposal: ProposedCorrection | None = None
    objections: tuple[Objection, ...] = ()
    earlier: tuple[Objection, ...] = ()
    outside_seasons: bool = False  # The league has seasons, and the result falls in none.

    @property
    def result(self) -> Result:
        return self.filed.result

    @property
    def at_issue(self) -> Result:
        """What would count if it were confirmed."""
        return (self.proposal or self.filed).result

    @property
    def state(self) -> ResultState:
        return (self.proposal or self.filed).state

    @property
    def with_organisers(self) -> bool:
        return self.state in (ResultState.DISPUTED, ResultState.OVERDUE)

    @property
    def revision(self) -> int:
        """A control carries this, so that nobody confirms something other than what they saw."""
        return (self.proposal or self.filed).revision

    @property
    def author(self) -> PlayerId | None:
        return self.proposal.proposer if self.proposal else self.filed.reporter
