"""Five animals that are known by their outlines, and the pine cone. Each is drawn about the origin, 100 across."""

from art.svg import disc, line, mirrored, placed, shape
from render.cascadia.colours import CREAM, INK, SPECIES_COLOURS


def _bear(ink: str, paper: str) -> str:
    return (
        mirrored(disc(27, -27, 14, ink), disc(28, -28, 6, paper))
        + shape("M0-32C22-32 35-20 38-2C42 18 26 38 0 38C-26 38-42 18-38-2C-35-20-22-32 0-32Z", ink)
        + shape("M0 0C10 0 16 11 16 19C16 27 8 31 0 31C-8 31-16 27-16 19C-16 11-10 0 0 0Z", paper)
        + shape("M-7 9Q0 6 7 9Q6 17 0 18Q-6 17-7 9Z", ink)
        + line("M0 17V23M-5 24Q0 26 5 24", ink, 2.5)
        + mirrored(disc(16, -7, 4, paper))
    )


def _elk(ink: str, paper: str) -> str:
    antler = line("M6-6C10-16 28-14 35-24Q38-28 38-33M13-14Q9-26 11-40M24-17Q22-28 26-40M30-19Q39-17 45-21", ink, 6.5)
    ear = shape("M10 1Q24-9 37-2Q27 11 12 10Z", ink)
    head = shape("M0-9C11-9 17-3 17 7C17 18 11 26 10 38Q9 47 0 47Q-9 47-10 38C-11 26-17 18-17 7C-17-3-11-9 0-9Z", ink)
    nose = shape("M-5 35H5Q5 42 0 42Q-5 42-5 35Z", paper)
    return mirrored(antler, ear) + head + nose + mirrored(disc(8.5, 10, 3.2, paper))


def _salmon(ink: str, paper: str) -> str:
    back, belly = "M50 2C40-14 22-21 2-19C-12-17-22-10-30-4L-48-19", "L-30 6C-18 14-4 20 12 19C28 18 40 14 47 8L39 4Z"
    body = shape(f"{back}Q-41 0-48 19{belly}", ink)
    fins = shape("M14-18Q4-31-10-31L-9-15ZM12 17Q6 29-5 30L-2 16ZM-14 12L-24 21L-23 7Z", ink)
    spots = "".join(disc(x, y, 2.4, paper) for x, y in ((8, -8), (-2, -9), (2, 0), (-10, -3)))
    return placed(fins, body, disc(33, -4, 3.8, paper), line("M22-11Q16 0 22 11", paper, 3), spots, turn=-28)


def _hawk(ink: str, paper: str) -> str:
    wing = shape("M5-6C12-22 26-31 41-33L36-23L48-22L39-13L49-8L37-3L43 5L30 6L31 14L18 12L6 17Z", ink, ink, 2)
    head = "M-10-14L-11-29Q-10-41 2-41Q9-41 12-37Q22-35 20-24Q16-29 11-27Q8-22 10-14Z"
    body = "M-10-16H10C11-4 10 8 8 19L19 40Q0 50-19 40L-8 19C-10 8-11-4-10-16Z"
    bars = line("M16-7L28-17M17 2L28-3M4 29L7 39", paper, 2.6)
    eye = shape("M0-36L9-33Q6-29 3-30Q0-32 0-36Z", paper)
    return mirrored(wing) + shape(head, ink) + shape(body, ink) + mirrored(bars) + eye


def _fox(ink: str, paper: str) -> str:
    half = shape("M0-17Q6-17 11-16Q19-32 31-39Q37-22 33-5L45 10Q22 18 7 42H0Z", ink, ink, 3)
    ear = shape("M18-14Q22-24 28-28Q30-19 28-9Z", paper)
    eye = shape("M8 12Q12 2 24 3Q21 13 8 12Z", paper)
    return mirrored(half, ear, eye) + shape("M-5 32H5Q4 39 0 39Q-4 39-5 32Z", paper)


ANIMALS = (_bear, _elk, _salmon, _hawk, _fox)


def token(species: int) -> str:
    """A pale animal on a solid disc."""
    colour = SPECIES_COLOURS[species]
    rim = disc(0, 0, 50, INK) + disc(0, 0, 48, CREAM) + disc(0, 0, 44.5, colour)
    return rim + placed(ANIMALS[species](CREAM, colour), scale=0.78)


def slot(species: int) -> str:
    """The token's negative, so that an empty tile never looks taken."""
    return disc(0, 0, 50, CREAM) + placed(ANIMALS[species](SPECIES_COLOURS[species], CREAM), scale=0.9)


def cone() -> str:
    outline = "M0-36C20-36 29-20 27-2C25 18 12 36 0 45C-12 36-25 18-27-2C-29-20-20-36 0-36Z"
    rows = ((-20, (-14, 0, 14)), (-6, (-7, 7, -20, 20)), (8, (-14, 0, 14)), (21, (-7, 7)), (33, (0,)))
    scales = "".join(line(f"M{x - 6} {y - 3}Q{x} {y + 8} {x + 6} {y - 3}", "#f6d9a0", 4) for y, xs in rows for x in xs)
    return placed(line("M0-34V-45", "#5b3417", 8), shape(outline, "#8a4f1f", "#5b3417", 3), scales, turn=20, scale=0.86)


def nature_token() -> str:
    return disc(0, 0, 50, INK) + disc(0, 0, 47, "#d9f0b8") + cone()
