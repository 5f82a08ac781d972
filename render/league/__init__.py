"""Standings, results and fixtures, in pictures and words."""
