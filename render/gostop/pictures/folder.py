"""Reading a host's own card pictures."""

import warnings
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageOps

from render.gostop.pictures.colours import CREAM

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_FORMATS = ("PNG", "JPEG", "WEBP")
_MOST_MEGABYTES = 20
_MOST_MEGAPIXELS = 25


def read_pictures(folder: Path, names: Iterable[str], size: tuple[int, int]) -> dict[str, Image.Image]:
    """The RGB picture of each name that has a file in the folder, whatever its letter case."""
    known = {name.lower(): name for name in names}
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise ValueError(f"The card folder {folder} cannot be opened: {error.strerror}") from error
    found: dict[str, Path] = {}
    for file in files:
        if file.suffix.lower() in _SUFFIXES and (name := known.get(file.stem.lower())):
            if name in found:
                raise ValueError(f"The card folder has two pictures of {name}: {found[name]} and {file}")
            found[name] = file
    if not found:
        raise ValueError(f"The card folder {folder} has no card in it: name each png, jpg or webp by id, as in 01B.png")
    return {name: _read(file, size) for name, file in found.items()}


def _read(file: Path, size: tuple[int, int]) -> Image.Image:
    if not file.is_file():
        raise ValueError(f"The card picture {file} cannot be read: it is not a file")
    if file.stat().st_size > _MOST_MEGABYTES * 1_000_000:
        raise ValueError(f"The card picture {file} is too large: the limit is {_MOST_MEGABYTES} MB")
    try:
        return _flattened(_upright(file), size)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise ValueError(f"The card picture {file} is too large: the limit is {_MOST_MEGAPIXELS} megapixels") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError(f"The card picture {file} cannot be read as a png, jpg or webp: {error}") from error


def _upright(file: Path) -> Image.Image:
    with (
        warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
        Image.open(file, formats=_FORMATS) as image,
    ):
        if image.width * image.height > _MOST_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        return ImageOps.exif_transpose(image)


def _flattened(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    if image.mode == "I;16":
        # Pillow would clip 16-bit greys to white.
        image = image.point(lambda grey: grey / 257)
    scaled = image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", size, CREAM), scaled).convert("RGB")
