"""The `hanpan` command."""
