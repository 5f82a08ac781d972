"""The table, the hand, the scores and the events in words."""

from functools import lru_cache

from engine.cascadia import events
from engine.cascadia.board import Board
from engine.cascadia.goals import SCENARIOS
from engine.cascadia.grid import DIRECTIONS
from engine.cascadia.moves import TURN_LETTERS
from engine.cascadia.scoring import Score, standings
from engine.cascadia.tiles import HABITAT_NAMES, SPECIES, face
from engine.cascadia.view import CascadiaView
from engine.cascadia.wildlife import LETTERS, card_set
from engine.events import Event, Seat
from render.cascadia import naming
from render.cascadia.pictures.kit import tile_icon, token_icon
from render.cascadia.steps import Turn
from render.language import Words
from render.presenter import Scene

_ARROWS = ("➡️", "↗️", "↖️", "⬅️", "↙️", "↘️")  # In the order of DIRECTIONS.


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _iconed(scene: Scene, icon: str, name: str) -> str:
    return f"{scene.icon(icon, '')} {name}".lstrip()


def _market(view: CascadiaView, scene: Scene) -> list[str]:
    words = scene.words
    return [
        f"`{slot}` {_iconed(scene, tile_icon(face(tile).terrain), naming.terrain(tile, words))}"
        f" ({naming.slots(tile, words)}) + {_iconed(scene, token_icon(token), f'**{naming.animal(token, words)}**')}"
        for slot, (tile, token) in enumerate(zip(view.tiles, view.tokens, strict=True), 1)
    ]


def _cards(view: CascadiaView, words: Words) -> str:
    cards = card_set(view.cards)
    if cards[0].name not in LETTERS:
        return words(f"cascadia.card.{view.cards}.title")
    letters = " · ".join(f"{naming.animal(SPECIES[card.species], words)} {card.name}" for card in cards)
    return words("cascadia.scenario", number=view.rules.scenario, cards=letters) if view.rules.scenario else letters


def _verdict(view: CascadiaView, scene: Scene) -> str:
    words, sheet = scene.words, view.sheet
    if view.players == 1:
        points = sheet[0].total
        verdict = " · ".join(filter(None, [words("cascadia.verdict.solo", points=points), naming.rating(view, words)]))
    else:
        winners = [side.seats[0] for side in standings(sheet) if side.place == 1]
        points = sheet[winners[0]].total
        tied = sum(score.total == points for score in sheet) > 1
        kind = "shared" if len(winners) > 1 else "on_nature" if tied else "won"
        verdict = words(f"cascadia.verdict.{kind}", name=words.listing([*map(scene.name, winners)]), points=points)
    if not view.rules.scenario:
        return verdict
    passed = words.listing([scene.name(seat) for seat in range(view.players) if view.marks(seat)])
    outcome = words(f"cascadia.verdict.{'passed' if passed else 'failed'}", number=view.rules.scenario, name=passed)
    return _lines(verdict, outcome)


def _standing(view: CascadiaView, scene: Scene, seat: Seat) -> str:
    score = view.sheet[seat]
    return scene.words("cascadia.standing", name=scene.name(seat), points=score.total, nature=score.nature)


def table_text(view: CascadiaView, scene: Scene) -> str:
    words, seats = scene.words, range(view.players)
    if view.mover is None:
        ranked = sorted(standings(view.sheet), key=lambda side: side.place) if view.players > 1 else []
        return _lines(_verdict(view, scene), *(f"`{s.place}` {_standing(view, scene, s.seats[0])}" for s in ranked))
    return _lines(
        words("cascadia.on_turn", name=scene.name(view.mover), progress=naming.progress(view, words)),
        *_market(view, scene),
        " | ".join(_standing(view, scene, seat) for seat in seats),
        f"-# {_cards(view, words)}",
    )


def _habitats(score: Score, words: Words) -> str:
    sizes = zip(HABITAT_NAMES, score.corridors, score.bonuses, strict=True)
    return " · ".join(
        f"{words(f'cascadia.habitat.{name}')} {size}" + f"+{bonus}" * (bonus > 0) for name, size, bonus in sizes
    )


def breakdown(view: CascadiaView, seat: Seat, words: Words) -> str:
    score = view.sheet[seat]
    wildlife = " · ".join(
        f"{naming.animal(token, words)} {n}" for token, n in zip(SPECIES, score.wildlife, strict=True)
    )
    return _lines(wildlife, _habitats(score, words))


def _goals(view: CascadiaView, seat: Seat, words: Words) -> list[str]:
    if not view.rules.scenario:
        return []
    at, goals = view.survey(seat), SCENARIOS[view.rules.scenario].goals
    missed = "❌" if view.over else "⬜"
    return [f"{'✅' if goal.met(at) else missed} {naming.goal(goal, words)} ({goal.progress(at)})" for goal in goals]


def goals_text(view: CascadiaView, words: Words) -> str:
    return "" if view.seat is None else _lines(*(f"-# {line}" for line in _goals(view, view.seat, words)))


def panel_caption(view: CascadiaView, scene: Scene) -> str:
    """What a panel's one picture leaves out: the turn, the rivals' points and a scenario's goals."""
    rivals = [
        f"{'▶ ' * (seat == view.mover)}{scene.name(seat)} **{score.total}**"
        for seat, score in enumerate(view.sheet)
        if seat != view.seat
    ]
    return _lines("-# " + " · ".join([naming.progress(view, scene.words), *rivals]), goals_text(view, scene.words))


@lru_cache(maxsize=32)
def landscape_text(board: Board, words: Words) -> str:
    """Every cell with the tiles that lie beside it, for those who do not see the picture."""
    laid = {tile[:2]: board.number(tile[:2]) for tile in board.tiles}
    tiles, free = [], []
    for number, (q, r) in enumerate(board.spots, 1):
        around = zip(_ARROWS, ((q + dq, r + dr) for dq, dr in DIRECTIONS), strict=True)
        beside = " ".join(f"{arrow}{laid[spot]}" for arrow, spot in around if spot in laid)
        if tile := board.at(number):
            tiles.append(f"-# **{number}** {naming.laid_tile(tile, words)} {beside}")
        else:
            free.append(f"**{number}** {beside}")
    return _lines(words("cascadia.landscape.tiles"), *tiles, words("cascadia.landscape.free"), f"-# {' · '.join(free)}")


def reasons(view: CascadiaView, seat: Seat, words: Words) -> list[str]:
    """For each species, the size and points of each piece that scores."""
    board, lines = view.boards[seat], []
    animals = board.landscape.animals
    for card in card_set(view.cards):
        parts = [
            words(f"cascadia.reason.{'piece' if members else 'all_sizes'}", count=members.bit_count(), points=points)
            for members, points in card.pieces(animals)
            if points
        ]
        lines.append(
            f"{naming.card_title(card, words)}: **{card.score(animals)}**" + f" = {' + '.join(parts)}" * bool(parts)
        )
    return lines


def board_text(view: CascadiaView, scene: Scene, seat: Seat) -> str:
    return _lines(_standing(view, scene, seat), points_text(view, scene, seat, explained=True))


def hand_text(view: CascadiaView, scene: Scene, seat: Seat) -> str:
    """It says whose points they are, since the picture beneath may be a rival's board."""
    return f"{scene.words('cascadia.own_points')} {points_text(view, scene, seat, explained=view.over)}"


def points_text(view: CascadiaView, scene: Scene, seat: Seat, *, explained: bool) -> str:
    """Where a seat's points come from. The table's text has the total."""
    words = scene.words
    details = (
        [*reasons(view, seat, words), _habitats(view.sheet[seat], words)]
        if explained
        else [breakdown(view, seat, words)]
    )
    return _lines(*details, *_goals(view, seat, words))


def scores_text(view: CascadiaView, scene: Scene) -> str:
    words = scene.words
    head = (
        _verdict(view, scene)
        if view.over
        else f"**{words('cascadia.scores.so_far')}** · {naming.progress(view, words)}"
    )
    ranked = [side.seats[0] for side in sorted(standings(view.sheet), key=lambda side: side.place)]
    sheets = [_lines(_standing(view, scene, seat), points_text(view, scene, seat, explained=False)) for seat in ranked]
    return "\n\n".join([head, *sheets, f"-# {words('cascadia.scores.legend')}"])


def card_rules(cards: str, words: Words, *, with_points: bool = False) -> str:
    lettered = cards[0] in LETTERS

    def line(species: int) -> str:
        card = card_set(cards)[species]
        name = (
            f"{naming.animal(SPECIES[species], words)} {card.name}"
            if lettered
            else words(f"cascadia.card.{cards}.title")
        )
        points = ", ".join(f"{count}→{points}" for count, points in naming.card_points(card)) * with_points
        return f"**{name}** {words(f'{naming.card_key(card)}.rule')} {points}".rstrip()

    return _lines(*map(line, range(len(SPECIES) if lettered else 1)))


def summary(view: CascadiaView, turn: Turn, words: Words) -> str:
    move, (tile, token) = turn.move(view), turn.pieces(view)
    fate = "placed" if move.home else "returned" if turn.homes(view) else "homeless"
    return words(
        f"cascadia.summary.{fate}",
        tile=naming.terrain(tile, words),
        cell=f"{move.cell}{'' if face(tile).keystone else TURN_LETTERS[move.rotation]}",
        animal=naming.animal(token, words),
        home=move.home,
    )


def preview(view: CascadiaView, turn: Turn, words: Words) -> str:
    before, after = view.sheet[view.turn % view.players], view.score_with(turn.board(view))
    names = [naming.animal(token, words) for token in SPECIES]
    names += [*(words(f"cascadia.habitat.{name}") for name in HABITAT_NAMES), words("cascadia.nature")]
    old, new = ((*score.wildlife, *score.habitats, score.nature) for score in (before, after))
    # Both habitats of a tile that turns are always named, so that turning it does not wrap the line differently.
    turning = naming.terrain(turn.pieces(view)[0], words).split("/")
    changes = [
        f"{name} {naming.signed(now - was)}"
        for name, was, now in zip(names, old, new, strict=True)
        if now != was or (len(turning) > 1 and name in turning)
    ]
    totals = words("cascadia.summary.totals", before=before.total, after=after.total)
    paid = words("cascadia.summary.mixed") if turn.tile != turn.token else ""
    return _lines(summary(view, turn, words), paid, " · ".join([totals, *changes]))


def event_line(event: Event, scene: Scene) -> str | None:
    words, name = scene.words, "" if event.seat is None else scene.name(event.seat)
    match event.kind:
        case events.TOOK:
            tile, token = naming.terrain(event.cards[0], words), naming.animal(event.cards[1], words)
            change = naming.signed(event.number or 0)
            return words(f"cascadia.event.{event.detail}", name=name, tile=tile, animal=token, change=change)
        case events.MIXED:
            return words("cascadia.event.mixed", name=name)
        case events.REPLACED:
            animals = [naming.animal(token, words) for token in event.cards]
            return words(f"cascadia.event.{event.detail}", name=name, animal=animals[0], animals=", ".join(animals))
        case events.OVERPOPULATED:
            return words("cascadia.event.overpopulated", animal=naming.animal(event.cards[0], words))
    return None
