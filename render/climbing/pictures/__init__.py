"""The climbing games' pictures. They are 800 px wide and a phone shows them at about 330, so no text is under 24 px."""

from render.climbing.pictures.hand import hand_picture
from render.climbing.pictures.kit import icon_files, icon_name
from render.climbing.pictures.score import score_picture
from render.climbing.pictures.table import table_picture

__all__ = ["hand_picture", "icon_files", "icon_name", "score_picture", "table_picture"]
