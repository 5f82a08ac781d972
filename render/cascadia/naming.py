"""What tiles, animals, cards and goals are called."""

from engine.cascadia.board import Laid
from engine.cascadia.goals import ACHIEVEMENTS, SCENARIOS, Goal
from engine.cascadia.moves import TURN_LETTERS
from engine.cascadia.rules import TURNS
from engine.cascadia.scoring import solo_rating
from engine.cascadia.tiles import HABITAT_NAMES, SPECIES, SPECIES_NAMES, face
from engine.cascadia.view import CascadiaView
from engine.cascadia.wildlife import LETTERS, Card
from render.drawing import drawable
from render.language import Words
from render.presenter import Scene

_OPEN_ENDED = {"bA", "eC", "sA", "sB", "sC", "hA", "hB", "hD"}


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def animal(token: str, words: Words) -> str:
    return words(f"cascadia.species.{SPECIES_NAMES[SPECIES.index(token)]}")


def terrain(tile: str, words: Words) -> str:
    name = "/".join(words(f"cascadia.habitat.{HABITAT_NAMES[habitat]}") for habitat in face(tile).habitats)
    return words("cascadia.keystone", habitat=name) if face(tile).keystone else name


def slots(tile: str, words: Words) -> str:
    return ", ".join(animal(SPECIES[species], words) for species in face(tile).slots)


def progress(view: CascadiaView, words: Words) -> str:
    return words("cascadia.round", round=view.round, rounds=TURNS)


def rating(view: CascadiaView, words: Words) -> str:
    """That of a solo score, if it has one. A scenario that was failed earns no praise."""
    rated = view.players == 1 and (not view.rules.scenario or view.marks(0))
    level = solo_rating(view.sheet[0].total) if rated else 0
    return words(f"cascadia.rating.{level}") if level else ""


def drawn_names(scene: Scene) -> tuple[str, ...]:
    return tuple(
        drawable(name) or scene.words("cascadia.picture.player", number=seat)
        for seat, name in enumerate(scene.names, 1)
    )


def card_key(card: Card) -> str:
    return (
        f"cascadia.card.{SPECIES_NAMES[card.species]}.{card.name}"
        if card.name in LETTERS
        else f"cascadia.card.{card.name}"
    )


def card_title(card: Card, words: Words) -> str:
    letter = f" {card.name}" if card.name in LETTERS else ""
    return f"{animal(SPECIES[card.species], words)}{letter} · {words(f'{card_key(card)}.title')}"


def card_points(card: Card) -> list[tuple[str, int]]:
    """The card's table: each size or count that scores, with its points."""
    table = [(str(count), points) for count, points in enumerate(card.points) if points]
    if card.name not in LETTERS or SPECIES[card.species] + card.name in _OPEN_ENDED:
        table[-1] = (f"{table[-1][0]}+", table[-1][1])
    return table


def goal(wanted: Goal, words: Words) -> str:
    return words(f"cascadia.goal.{'at_most' if wanted.at_most else 'at_least'}.{wanted.measure}", number=wanted.target)


def mark(name: str, words: Words) -> str:
    kind, _, number = name.partition(" ")
    goals = SCENARIOS[int(number)].goals if kind == "scenario" else (ACHIEVEMENTS[int(number)],)
    return words(f"cascadia.mark.{kind}", number=number, goals=" · ".join(goal(each, words) for each in goals))


def laid_tile(laid: Laid, words: Words) -> str:
    """Its habitats and turn, and who lives there or could."""
    turned = "" if face(laid.tile).keystone else f" {TURN_LETTERS[laid.rotation]}"
    lives = animal(laid.token, words) if laid.token else f"({slots(laid.tile, words)})"
    return f"{terrain(laid.tile, words)}{turned} {lives}"
