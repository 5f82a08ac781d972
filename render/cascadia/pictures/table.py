"""The public pictures: the table in play, and the score sheet."""

from collections.abc import Callable

from engine.cascadia.goals import SCENARIOS
from engine.cascadia.scoring import standings
from engine.cascadia.tiles import HABITAT_NAMES, HABITATS, SPECIES
from engine.cascadia.view import CascadiaView
from engine.cascadia.wildlife import LETTERS, card_set
from render.cascadia import naming
from render.cascadia.colours import CREAM, GOLD, INK, MIST, PANEL, RAISED
from render.cascadia.pictures import kit, strips
from render.cascadia.pictures.boards import plain_board, scored_board
from render.cascadia.pictures.cards import card_strip
from render.cascadia.pictures.kit import NATURE, WIDTH
from render.drawing import Canvas, fit, fitting_size
from render.language import Words

_SHARED_HEIGHT, _SHEET_HEIGHT = 320, 380
_LINE, _GOAL = 50, 98
_LABELS = 216


def _boards(
    view: CascadiaView, names: tuple[str, ...], shared_height: int, draw: Callable[[int, int, int], Canvas]
) -> Canvas:
    """Two abreast, each under its owner's plate. `draw` gets a seat, a width and a height."""
    width, height = (WIDTH, shared_height * 7 // 5) if view.players == 1 else (WIDTH // 2, shared_height)
    tier = strips.PLATE_HEIGHT + height
    canvas = kit.blank(tier * ((view.players + 1) // 2))
    for seat, score in enumerate(view.sheet):
        left, top = WIDTH // 4 if (seat, view.players) == (2, 3) else seat % 2 * width, seat // 2 * tier
        lit = seat == view.mover or (view.over and standings(view.sheet)[seat].place == 1)
        canvas.image.paste(strips.plate(names[seat], score.nature, score.total, lit, width).image, (left, top))
        canvas.image.paste(draw(seat, width, height).image, (left, top + strips.PLATE_HEIGHT))
    return canvas


def draw_table(view: CascadiaView, names: tuple[str, ...], words: Words) -> bytes:
    def board(seat: int, width: int, height: int) -> Canvas:
        return plain_board(view.boards[seat], width, height, view.turn > seat)

    heading = strips.heading(words("cascadia.market"), naming.progress(view, words))
    market = strips.market(view.tiles, view.tokens)
    return kit.stacked(heading, market, _boards(view, names, _SHARED_HEIGHT, board), card_strip(view.cards))


def _figures(view: CascadiaView, names: tuple[str, ...], words: Words) -> Canvas:
    canvas, column = kit.blank(13 * _LINE + 16), (WIDTH - _LABELS - 8) // view.players
    middles = [_LINE * line + _LINE // 2 + 4 for line in range(13)]
    for y in middles[1:12:2]:
        canvas.box(64, y - _LINE // 2, WIDTH - 70, _LINE, PANEL, 10)
    canvas.box(6, middles[12] - 22, WIDTH - 12, 54, RAISED, 12)
    for card in card_set(view.cards):
        y, name = middles[1 + card.species], naming.animal(SPECIES[card.species], words)
        kit.draw_token(canvas, SPECIES[card.species], (34, y), 46)
        canvas.text(f"{name} {card.name}" if card.name in LETTERS else name, 74, y, 28, CREAM)
    for habitat, name in enumerate(HABITAT_NAMES):
        kit.draw_ground(canvas, HABITATS[habitat], 0, (34, middles[6 + habitat]), 42)
        canvas.text(words(f"cascadia.habitat.{name}"), 74, middles[6 + habitat], 28, CREAM)
    kit.draw_token(canvas, NATURE, (34, middles[11]), 46)
    canvas.text(words("cascadia.picture.nature"), 74, middles[11], 28, CREAM)
    canvas.text(words("cascadia.total"), 20, middles[12] + 5, 32, CREAM)
    for side, score, name in zip(standings(view.sheet), view.sheet, names, strict=True):
        x, size = _LABELS + column * side.seats[0] + column // 2, fitting_size(name, column - 10, 30, 24)
        canvas.text(fit(name, size, column - 10), x, middles[0], size, CREAM, "centre")
        for y, points in zip(middles[1:12], (*score.wildlife, *score.corridors, score.nature), strict=True):
            canvas.text(str(points), x, y, 32, CREAM if points else MIST, "centre")
        for y, bonus in zip(middles[6:11], score.bonuses, strict=True):
            if bonus:
                canvas.text(f"+{bonus}", x + 24, y, 26, GOLD)
        ink, ground = (INK, GOLD) if side.place == 1 else (CREAM, RAISED)
        canvas.pill(str(score.total), x, middles[12] + 5, 34, ink, ground, "centre")
    return canvas


def _goals(view: CascadiaView, words: Words) -> list[Canvas]:
    """A scenario's goals, with how far each player has come in that player's column. Those that are met are gold."""
    if not view.rules.scenario:
        return []
    goals, column = SCENARIOS[view.rules.scenario].goals, (WIDTH - _LABELS - 8) // view.players
    outcome = "passed" if any(map(view.marks, range(view.players))) else "failed"
    title = words("cascadia.picture.goals", number=view.rules.scenario)
    canvas = kit.blank(_GOAL * len(goals) + 8)
    for line, goal in enumerate(goals):
        top, text = _GOAL * line + 8, naming.goal(goal, words)
        canvas.box(6, top, WIDTH - 12, _GOAL - 6, PANEL, 10)
        canvas.text(text, 20, top + 24, fitting_size(text, WIDTH - 40, 28, 20), CREAM)
        for seat in range(view.players):
            at, x = view.survey(seat), _LABELS + column * seat + column // 2
            ink, ground = (INK, GOLD) if goal.met(at) else (MIST, RAISED)
            canvas.pill(f"{'✓' if goal.met(at) else '×'} {goal.progress(at)}", x, top + 66, 26, ink, ground, "centre")
    return [strips.heading(title, words(f"cascadia.picture.{outcome}") if view.over else ""), canvas]


def draw_sheet(view: CascadiaView, names: tuple[str, ...], words: Words) -> bytes:
    def board(seat: int, width: int, height: int) -> Canvas:
        return scored_board(view.boards[seat], view.cards, width, height)

    remark = naming.rating(view, words) if view.over else naming.progress(view, words)
    heading = strips.heading(words("cascadia.scores.final" if view.over else "cascadia.scores.so_far"), remark)
    return kit.stacked(
        heading, _figures(view, names, words), *_goals(view, words), _boards(view, names, _SHEET_HEIGHT, board)
    )
