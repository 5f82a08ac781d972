"""What an organiser can say about a file, and the names by which it may call a game."""

from collections.abc import Mapping

from engine.game import AnyGame
from engine.games import all_games
from engine.league.csv.columns import squeezed

_LONGEST_NAME = 100

NUMBERS = ("points", "places")
TOTALS = ("each", "running")
ZEROS = ("scored", "away")
GROUPINGS = ("longest", "shortest")
PARTNERS = ("adjacent", "alternate")
SCORES = ("first", "second")
# What a column can be said to hold, and the column that it is then read as.
ROLES = {
    "id": "result_id",
    "date": "played_at",
    "game": "game",
    "team": "side",
    "name": "player",
    "points": "points",
    "place": "place",
    "winner": "winner",
    "note": "note",
    "player": "one_player",
    "ignore": "ignored",
}


class GameNames:
    """Finds the game that a cell or a title names."""

    def __init__(self, translated: Mapping[str, str]) -> None:
        games = all_games()
        names = {name: key for key, game in games.items() for name in (key, *game.league.aliases)}
        self._games = {squeezed(name): games[key] for name, key in {**translated, **names}.items()}

    def get(self, cell: str) -> AnyGame | None:
        return self._games.get(cell) or (self._games.get(squeezed(cell)) if len(cell) <= _LONGEST_NAME else None)

    def __contains__(self, cell: str) -> bool:
        return self.get(cell) is not None

    def mentioned_in(self, title: str) -> set[str]:
        words = [squeezed(word) for word in title.replace("_", " ").split()[:_LONGEST_NAME]]
        phrases = ("".join(words[start : start + length]) for start in range(len(words)) for length in (1, 2, 3))
        return {self._games[phrase].key for phrase in phrases if phrase in self._games}
