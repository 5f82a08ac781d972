"""The rules of a league, and its standings and ratings. Times are whole seconds since 1970, UTC."""
