"""Zheng Shangyou's options. Its combinations are in `engine.climbing.zheng`."""

from dataclasses import dataclass

from engine.climbing.zheng import ZhengRules

TEAM_PLAYERS = {"teams4": 4, "teams6": 6}


@dataclass(frozen=True)
class ShangyouRules(ZhengRules):
    """The options of one match."""

    key = "shangyou"

    mode: str = "solo"
    target: int = 11
    pure_first: bool = False

    @property
    def teams(self) -> int:
        return 2 if self.mode in TEAM_PLAYERS else 0

    def power(self, rank: int, pure: bool) -> tuple[int, ...]:
        return (int(pure), rank) if self.pure_first else (rank, int(pure))
