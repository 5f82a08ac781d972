"""Smooth pictures drawn straight in palette mode, which saves several times faster than RGB.

A game builds one `Palette` from its flat colours and its art, reduces the art to `Sprite`s once, and composes each
picture on a `Canvas`:

    palette = Palette(ramps=[(WHITE, FELT)], art=[card])
    sprite = Sprite(card, palette)

    canvas = Canvas(palette, 800, 500, FELT)
    canvas.paste(sprite, 20, 20)
    canvas.text(fit(drawable(name, "Player 2"), 28, 200), 400, 60, 28, WHITE, align="centre")
    canvas.png()
"""

from render.drawing.canvas import Canvas, pill_width
from render.drawing.lettering import drawable, fit, fitting_size, text_width
from render.drawing.palette import Colour, Palette
from render.drawing.sprite import Sprite, load_art

__all__ = [
    "Canvas",
    "Colour",
    "Palette",
    "Sprite",
    "drawable",
    "fit",
    "fitting_size",
    "load_art",
    "pill_width",
    "text_width",
]
