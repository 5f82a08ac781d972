"""The Go-Stop pictures: the table, a hand and the score sheet, in our deck or the host's own."""

from render.gostop.pictures.deck import icon_files, use_card_folder
from render.gostop.pictures.hand import hand_picture
from render.gostop.pictures.score import score_picture
from render.gostop.pictures.table import table_picture

__all__ = ["hand_picture", "icon_files", "score_picture", "table_picture", "use_card_folder"]
