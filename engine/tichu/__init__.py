"""Tichu, by Urs Hostettler."""
