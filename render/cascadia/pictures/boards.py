"""A player's landscape: plain, with numbered cells, or with its scoring animals joined up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import dist, sqrt
from typing import Self

from PIL import Image, ImageDraw

from engine.cascadia.board import Board, Spot
from engine.cascadia.grid import cells_of
from engine.cascadia.tiles import face
from engine.cascadia.wildlife import card_set
from render.cascadia.colours import CREAM, GOLD, INK, MIST, NIGHT, PANEL, RAISED, SPECIES_COLOURS, WHITE
from render.cascadia.pictures import kit
from render.cascadia.pictures.kit import WIDTH, Point
from render.drawing import Canvas, pill_width

PITCHES = (128, 116, 104, 96, 88, 82, 76, 70, 64, 58, 52, 46, 40, 32, 24, 16)
_SMALLEST_READABLE = 58
_TALLEST = 860
_ROW = sqrt(3) / 2
_MARGIN = 8
_SMOOTH = 3
# In pitches: where a badge may sit from its animal, the best place first, and the room that it needs.
_BADGE_OFFSETS = ((0, 0.39), (0, -0.39), (0.32, 0.2), (-0.32, 0.2), (0.32, -0.2), (-0.32, -0.2))
_BADGE_ROOM = 0.36


@dataclass(frozen=True, slots=True)
class Frame:
    """Where cells fall in a picture."""

    width: int
    height: int
    pitch: int
    left: float
    top: float

    @classmethod
    def around(cls, spots: Iterable[Spot], width: int = WIDTH, height: int = 0, largest: int = PITCHES[0]) -> Self:
        """With no `height`, the picture takes what it needs, and grows rather than become unreadable."""
        xs, ys = zip(*((q + r / 2, r * _ROW) for q, r in spots), strict=True)
        across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1 / _ROW
        room = min((width - 2 * _MARGIN) / across, ((height or _TALLEST) - 2 * _MARGIN) / down, largest)
        pitch = next((pitch for pitch in PITCHES if pitch <= room), PITCHES[-1])
        if not height:
            pitch = max(pitch, _SMALLEST_READABLE)
            width, height = max(width, round(across * pitch) + 2 * _MARGIN), round(down * pitch) + 2 * _MARGIN
        left, top = (width - (max(xs) + min(xs)) * pitch) / 2, (height - (max(ys) + min(ys)) * pitch) / 2
        return cls(width, height, pitch, left, top)

    def at(self, spot: Spot) -> Point:
        return round(self.left + (spot[0] + spot[1] / 2) * self.pitch), round(self.top + spot[1] * _ROW * self.pitch)

    def canvas(self) -> Canvas:
        return kit.blank(self.height, self.width)


def _draw_tiles(canvas: Canvas, frame: Frame, board: Board) -> None:
    for laid in board.tiles:
        kit.draw_tile(canvas, laid.tile, laid.rotation, laid.token, frame.at(laid[:2]), frame.pitch)


@lru_cache(maxsize=32)
def plain_board(board: Board, width: int, height: int, marked: bool) -> Canvas:
    """`marked` puts a rim round the latest tile. The canvas is shared, so never draw on it."""
    frame = Frame.around((laid[:2] for laid in board.tiles), width, height, width // 7 + 1)
    canvas = frame.canvas()
    _draw_tiles(canvas, frame, board)
    if marked:
        kit.draw_rim(canvas, WHITE, frame.at(board.tiles[-1][:2]), frame.pitch)
    return canvas


def numbered_board(before: Board, after: Board, offered: tuple[int, ...], rimmed: tuple[int, ...]) -> Canvas:
    """`after` in the frame of `before`, so that nothing jumps during a turn. `offered` cells stand out."""
    frame = Frame.around(before.spots)
    canvas, pitch = frame.canvas(), frame.pitch
    _draw_tiles(canvas, frame, after)
    for number in rimmed:
        kit.draw_rim(canvas, WHITE, frame.at(before.spot(number)), pitch)
    for number, spot in enumerate(before.spots, 1):
        (x, y), laid, stands_out = frame.at(spot), after.at(number), number in offered
        if laid is None:
            kit.draw_empty_cell(canvas, RAISED if stands_out else PANEL, (x, y), pitch - pitch // 10)
            canvas.text(str(number), x, y, round(pitch * 0.42), GOLD if stands_out else MIST, "centre")
        elif stands_out:
            kit.draw_rim(canvas, GOLD, (x, y), pitch)
    for number, spot in enumerate(before.spots, 1):
        (x, y), laid = frame.at(spot), after.at(number)
        if laid is not None and number in offered:
            canvas.pill(str(number), x, y + round(pitch * 0.42), round(pitch * 0.33), INK, GOLD, "centre")
        elif laid is not None and not laid.token:
            canvas.pill(str(number), x, y + round(pitch * 0.42), round(pitch * 0.2), CREAM, NIGHT, "centre")
    return canvas


def _links(points: list[Point]) -> Iterator[tuple[Point, Point]]:
    """The shortest lines that join all the points."""
    joined, rest = points[:1], points[1:]
    while rest:
        start, end = min(product(joined, rest), key=lambda ends: dist(*ends))
        yield start, end
        joined.append(end)
        rest.remove(end)


def draw_links(canvas: Canvas, links: list[tuple[Point, Point, int]], pitch: int) -> None:
    """Bands in each species' colour. They are drawn large and reduced, as Pillow's lines are jagged."""
    if not links:
        return
    layer = Image.new("RGBA", (canvas.width * _SMOOTH, canvas.height * _SMOOTH))
    pen = ImageDraw.Draw(layer)
    for start, end, species in sorted(links, key=lambda link: -dist(link[0], link[1])):
        ends = [_SMOOTH * each for each in (*start, *end)]
        share = 0.26 if dist(start, end) < 1.5 * pitch else 0.1
        pen.line(ends, CREAM, round((share + 0.06) * pitch * _SMOOTH))
        pen.line(ends, SPECIES_COLOURS[species], round(share * pitch * _SMOOTH))
    layer = layer.reduce(_SMOOTH)
    blended = canvas.palette.reduce(Image.alpha_composite(canvas.image.convert("RGBA"), layer))
    canvas.image.paste(blended, mask=layer.getchannel("A").point(lambda alpha: 255 * (alpha > 0)))


@lru_cache(maxsize=4)
def scored_board(board: Board, cards: str, width: int = WIDTH, height: int = 0) -> Canvas:
    """Animals that score together are joined and show their points. Those that score nothing are small and pale."""
    frame = Frame.around((laid[:2] for laid in board.tiles), width, height)
    canvas, pitch, animals = frame.canvas(), frame.pitch, board.landscape.animals
    places = {board.cell(laid[:2]): frame.at(laid[:2]) for laid in board.tiles}
    links, groups, scoring = [], [], set()
    for card in card_set(cards):
        for members, points in card.pieces(animals):
            if not members or not points:
                continue
            spots = [places[cell] for cell in cells_of(members)]
            scoring.update(spots)
            links += [(start, end, card.species) for start, end in _links(spots)]
            groups.append((spots, points, card.species))
    for laid in board.tiles:
        kit.draw_ground(canvas, face(laid.tile).terrain, laid.rotation, frame.at(laid[:2]), pitch)
    draw_links(canvas, links, pitch)
    for laid in board.tiles:
        if (at := frame.at(laid[:2])) in scoring:
            kit.draw_token(canvas, laid.token, at, kit.token_side(pitch))
        elif laid.token:
            kit.draw_pale_token(canvas, laid.token, at, pitch // 2)
    size, rim = max(15, round(pitch * 0.27)), max(2, pitch // 40)
    taken: list[Point] = []
    for spots, points, species in groups:
        x, y = _badge_place(spots, links, taken, pitch)
        taken.append((x, y))
        wide, high = pill_width(str(points), size) + 2 * rim, 2 * (round(size * 0.7) + rim)
        canvas.box(x - wide // 2, y - high // 2, wide, high, CREAM, high // 2)
        canvas.pill(str(points), x, y, size, WHITE, SPECIES_COLOURS[species], "centre")
    return canvas


def distance_to_link(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    share = min(1, max(0, ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across**2 + down**2)))
    return dist(point, (start[0] + share * across, start[1] + share * down))


def _badge_place(animals: list[Point], links: list[tuple[Point, Point, int]], taken: list[Point], pitch: int) -> Point:
    """On the rim of one of a group's animals, clear of every link and of the other badges."""

    def room(place: Point) -> float:
        from_links = [distance_to_link(place, start, end) for start, end, _ in links]
        return min([_BADGE_ROOM * pitch, *from_links, *(0.7 * dist(place, other) for other in taken)])

    places = [(round(x + dx * pitch), round(y + dy * pitch)) for dx, dy in _BADGE_OFFSETS for x, y in animals]
    return max(places, key=room)
