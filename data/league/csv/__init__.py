"""Keeping uploaded files, storing imports, and loading a league for an export."""
