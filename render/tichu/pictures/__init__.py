"""Tichu's pictures. They are 800 px wide and a phone shows them at about 330, so no text is under 24 px."""

from render.tichu.pictures.hand import hand_picture
from render.tichu.pictures.kit import icon_files
from render.tichu.pictures.score import score_picture
from render.tichu.pictures.table import table_picture

__all__ = ["hand_picture", "icon_files", "score_picture", "table_picture"]
