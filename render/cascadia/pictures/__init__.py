"""Cascadia's pictures. They are 800 px wide, and a phone shows them at about 330."""
