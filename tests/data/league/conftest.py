from tests.data.league.stored_league import stored

__all__ = ["stored"]
