"""The table and the box score."""
