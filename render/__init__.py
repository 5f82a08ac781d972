"""Turns a view into words, pictures and controls, with no knowledge of Discord's API."""
