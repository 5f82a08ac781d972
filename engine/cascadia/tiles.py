"""What is in the box. A tile is written as its habitats and its slots, such as `MF.bh`; a token is its species."""

from dataclasses import dataclass
from functools import cache

HABITATS = "MFPWR"
SPECIES = "beshf"
HABITAT_NAMES = ("mountain", "forest", "prairie", "wetland", "river")
SPECIES_NAMES = ("bear", "elk", "salmon", "hawk", "fox")
BEAR, ELK, SALMON, HAWK, FOX = range(5)

_SLOTS = {
    "M": "b e e h h",
    "F": "b b e f f",
    "P": "e e s s f",
    "W": "s s h f f",
    "R": "b b s h h",
    "MF": "bh bf eh ef beh bef",
    "MP": "bs es eh hf bef bsf",
    "MW": "bs eh ef sh bes bhf",
    "MR": "be bs bh eh sh bsh",
    "FP": "be bf es ef sf esf",
    "FW": "bs bf es eh hf esh",
    "FR": "be bs bf eh sf ehf",
    "PW": "es ef sh hf esf shf",
    "PR": "bf es eh hf bsf bhf",
    "WR": "bs bh sh sf hf bsh",
}
TERRAINS = tuple(_SLOTS)
TILES = tuple(f"{terrain}.{slots}" for terrain, entries in _SLOTS.items() for slots in entries.split())
TOKENS = tuple(species for species in SPECIES for _ in range(20))

STARTER_CELLS = ((0, 0), (-1, 1), (0, 1))
STARTERS = {
    1: (("M.b", 0), ("FW.ehf", 1), ("PR.bs", 3)),
    2: (("F.e", 0), ("MR.beh", 1), ("PW.sf", 3)),
    3: (("P.f", 0), ("WR.shf", 1), ("MF.be", 3)),
    4: (("W.h", 0), ("FR.esh", 4), ("MP.bf", 3)),
    5: (("R.s", 0), ("FP.bes", 4), ("MW.hf", 0)),
}


@dataclass(frozen=True, slots=True)
class Face:
    """What a tile shows. Habitats and species are indexes; `edges[rotation][direction]` is a habitat."""

    terrain: str
    habitats: tuple[int, ...]
    slots: tuple[int, ...]
    edges: tuple[tuple[int, ...], ...]
    keystone: bool

    @property
    def rotations(self) -> range:
        return range(len(self.edges))


@cache
def face(tile: str) -> Face:
    terrain, _, slots = tile.partition(".")
    habitats = tuple(map(HABITATS.index, terrain))
    keystone = len(habitats) == 1
    edges = tuple(
        tuple(habitats[0] if (direction - rotation) % 6 < 3 else habitats[-1] for direction in range(6))
        for rotation in range(1 if keystone else 6)
    )
    return Face(terrain, habitats, tuple(map(SPECIES.index, slots)), edges, keystone)
