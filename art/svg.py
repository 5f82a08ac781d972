"""What every game's art is made with: a few SVG helpers, and the step from SVG to a PNG that ships."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape

import resvg_py
from PIL import Image

from render.drawing.lettering import FONT_FILE

RENDER = Path(__file__).parent.parent / "render"


@dataclass(frozen=True, slots=True)
class Artwork:
    """One PNG. `body` is SVG markup in the units of `box`, and `path` is relative to render/."""

    path: str
    body: str
    box: tuple[float, float]
    size: tuple[int, int]

    def image(self) -> Image.Image:
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.size[0]}" height="{self.size[1]}"'
            f' viewBox="0 0 {self.box[0]} {self.box[1]}" preserveAspectRatio="none" font-family="Pretendard"'
            f' font-weight="700" stroke-linejoin="round" stroke-linecap="round">{self.body}</svg>'
        )
        png = resvg_py.svg_to_bytes(svg_string=svg, font_files=[str(FONT_FILE)], skip_system_fonts=True)
        return Image.open(BytesIO(bytes(png))).convert("RGBA")

    def save(self) -> Path:
        target = RENDER / self.path
        target.parent.mkdir(parents=True, exist_ok=True)
        self.image().save(target, optimize=True)
        return target


def _attributes(values: dict[str, object]) -> str:
    return "".join(f' {name.replace("_", "-")}="{value}"' for name, value in values.items())


def tag(name: str, *children: str, **attributes: object) -> str:
    """Any element. Write `stroke_width` for `stroke-width`."""
    return f"<{name}{_attributes(attributes)}>{''.join(children)}</{name}>"


def shape(outline: str, fill: str, stroke: str = "none", width: float = 1) -> str:
    return tag("path", d=outline, fill=fill, stroke=stroke, stroke_width=width)


def line(outline: str, stroke: str, width: float = 1) -> str:
    return shape(outline, "none", stroke, width)


def disc(x: float, y: float, radius: float, fill: str, stroke: str = "none", width: float = 1) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=width)


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, rx=radius)


def label(text: str, x: float, y: float, size: float, fill: str, **attributes: object) -> str:
    """Text centred on `x`, with its baseline at `y`."""
    return tag("text", escape(text), x=x, y=y, font_size=size, fill=fill, text_anchor="middle", **attributes)


def placed(*children: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Mirror left to right, scale, and turn by degrees clockwise, all about the origin; then move."""
    transform = f"translate({x} {y}) rotate({turn}) scale({-scale if flip else scale} {scale})"
    return tag("g", *children, transform=transform)


def mirrored(*children: str) -> str:
    """With their mirror image about the vertical axis."""
    return "".join(children) + placed(*children, flip=True)
