from tests.data.league.office import office

__all__ = ["office"]
