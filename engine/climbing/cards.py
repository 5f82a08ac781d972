"""Cards and decks. A card is its code, such as `TS`. A face is a card as played: itself, or wild as in `BJ=8`."""

from collections.abc import Iterable, Mapping

Card = str
Cards = tuple[Card, ...]
Faces = tuple[str, ...]


def card_of(face: str) -> Card:
    return face.partition("=")[0]


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """Take away one card for each that is gone. Some decks have several of a card."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


class Deck:
    """A family of cards: their order in a hand, their ranks, and what people call them."""

    def __init__(
        self, ranks: Mapping[Card, int], labels: Mapping[int, str], wilds: Cards, names: Mapping[str, Cards]
    ) -> None:
        """`labels` are the ranks that `wilds` may stand for. `names` are upper case, with the cards each may mean."""
        self.labels = labels
        self.names = {**{card: (card,) for card in ranks}, **names}
        stand_ins = {f"{card}={label}": rank for card in wilds for rank, label in labels.items() if rank != ranks[card]}
        self.rank = {**ranks, **stand_ins}  # Of every face.
        self._place = {face: place for place, face in enumerate(sorted(self.rank, key=self.rank.__getitem__))}

    def sort(self, faces: Iterable[str]) -> Faces:
        """By rank, with a wild card after the natural ones of the rank it stands for."""
        return tuple(sorted(faces, key=self._place.__getitem__))

    def by_rank(self, faces: Iterable[str]) -> dict[int, Faces]:
        pools: dict[int, Faces] = {}
        for face in faces:
            rank = self.rank[face]
            pools[rank] = (*pools.get(rank, ()), face)
        return pools


SUITS = "DCHS"  # Low to high, where suits rank.
RANK_LETTERS = "3456789TJQKA2"
THREE, FIVE, TEN, KING, ACE, TWO, BLACK_JOKER, RED_JOKER = 3, 5, 10, 13, 14, 15, 16, 17
JOKERS: Cards = ("BJ", "RJ")
NATURALS: Cards = tuple(letter + suit for letter in RANK_LETTERS for suit in SUITS)
TWOS = NATURALS[-4:]

_SUIT_NAMES = {
    "D": ("D", "♦", "♢", "다이아", "다이아몬드"),
    "C": ("C", "♣", "♧", "클로버", "클럽"),
    "H": ("H", "♥", "♡", "하트"),
    "S": ("S", "♠", "♤", "스페이드"),
}
_JOKER_COLOURS = {
    "BJ": ("BLACK", "SMALL", "검정", "검은", "흑", "흑백", "블랙", "작은"),
    "RJ": ("RED", "BIG", "빨강", "빨간", "적", "컬러", "칼라", "레드", "큰"),
}


def _standard_names() -> dict[str, Cards]:
    names: dict[str, Cards] = {"B": ("BJ",), "R": ("RJ",), "JOKER": JOKERS, "조커": JOKERS}
    for joker, colours in _JOKER_COLOURS.items():
        names |= {f"{colour} {word}": (joker,) for colour in colours for word in ("JOKER", "조커")}
    for letter in RANK_LETTERS:
        for rank in (letter, "10") if letter == "T" else (letter,):
            names[rank] = tuple(letter + suit for suit in SUITS)
            for suit, spellings in _SUIT_NAMES.items():
                for name in spellings:
                    names[rank + name] = names[f"{name} {rank}" if len(name) > 1 else name + rank] = (letter + suit,)
    return names


STANDARD = Deck(
    {card: THREE + RANK_LETTERS.index(card[0]) for card in NATURALS} | {"BJ": BLACK_JOKER, "RJ": RED_JOKER},
    dict(enumerate(RANK_LETTERS, THREE)),
    TWOS + JOKERS,
    _standard_names(),
)


def one_suit(faces: Faces) -> bool:
    """Whether standard cards share a suit. Jokers fit any."""
    return len({face[1] for face in faces} - {"J"}) == 1
