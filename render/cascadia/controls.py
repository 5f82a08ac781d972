"""The buttons of a turn: take a pair, choose a cell, turn the tile, place the animal, confirm."""

from dataclasses import replace

from engine.cascadia.moves import TURN_LETTERS, Replace
from engine.cascadia.rules import SLOTS
from engine.cascadia.tiles import face
from engine.cascadia.view import CascadiaView
from render.cascadia import naming, previews, texts
from render.cascadia.pictures.kit import NATURE, tile_icon, token_icon
from render.cascadia.steps import BACK_IN_BAG, Step, Turn, tile_changes
from render.language import Words
from render.plain import one_line
from render.presenter import Scene
from render.screen import MENU_LENGTH, ROW_WIDTH, Button, Controls, Draft, Menu, Row, Style, Submit, joined, rows_of

REPLACING, LOOKING, CARDS, TABLE = "replace", "look", "cards", "table"
_ROWS = 5


def controls(view: CascadiaView, scene: Scene, draft: str) -> Controls:
    if view.seat is None or view.over:
        return Controls("")
    asked = _asked(view, scene, draft)
    assert asked.picture is not None
    return replace(asked, picture=previews.for_a_panel(asked.picture, view, scene))


def _asked(view: CascadiaView, scene: Scene, draft: str) -> Controls:
    words = scene.words
    if draft == TABLE and not view.on_turn:
        return Controls(words("cascadia.ask.wait"), _look_rows(view, scene, draft), previews.table_picture(view, scene))
    if draft == CARDS:
        rows = _look_rows(view, scene, draft)
        return Controls(texts.card_rules(view.cards, words), rows, previews.cards_picture(view.cards, words))
    for seat in range(view.players):
        if draft == f"{LOOKING} {seat}":
            prompt = words("cascadia.ask.look", name=scene.name(seat)) + " " + texts.breakdown(view, seat, words)
            return Controls(prompt, _look_rows(view, scene, draft), previews.board_picture(view, scene, seat))
    if not view.on_turn:
        return Controls(words("cascadia.ask.wait"), _look_rows(view, scene, ""), previews.market_picture(view, scene))
    if draft.startswith(REPLACING) and view.board.nature:
        return _replacing(view, scene, tuple(slot for slot in SLOTS if str(slot) in draft))
    turn = Turn.read(view, draft)
    step = turn.step(view)
    if step is Step.PAIR:
        return _pairs(view, scene)
    ask = {Step.CELL: _cells, Step.ROTATION: _rotations, Step.HOME: _homes, Step.CONFIRM: _confirm}[step]
    picture, (tile, token) = previews.turn_picture(view, scene, turn), turn.pieces(view)
    taken = words("cascadia.landscape.taken", tile=naming.terrain(tile, words), animal=naming.animal(token, words))
    return replace(ask(view, words, turn), picture=replace(picture, words=joined(picture.words, taken)))


def _step(
    view: CascadiaView, answer: object, turn: Turn, label: str, style: Style = Style.PLAIN, icon: str = ""
) -> Button:
    """`answer` is the word that it adds to the move's notation.

    The anchor holds the whole draft, so that a late tap on one step's button is never taken for the next step's.
    """
    return Button(
        f"pick {answer}", label, Draft(str(turn)), style, icon, anchor=f"{view.turn}.{view.replacements}:{turn}"
    )


def _back(words: Words, draft: object = "") -> Button:
    return Button(f"back {draft}".strip(), words("panel.back"), Draft(str(draft)))


def _looks(view: CascadiaView, scene: Scene, draft: str) -> list[Button]:
    labels = {CARDS: scene.words("cascadia.button.cards")}
    labels |= {
        f"{LOOKING} {seat}": one_line(name, 16) or "?" for seat, name in enumerate(scene.names) if seat != view.seat
    }
    if not view.on_turn:
        labels[TABLE] = scene.words("cascadia.button.table")
    buttons = [Button(key, label, Draft(key), disabled=key == draft) for key, label in labels.items()]
    mine = [Button("mine", scene.words("cascadia.button.mine"), Draft(), Style.MAIN)] if draft else []
    return mine + buttons


def _look_rows(view: CascadiaView, scene: Scene, draft: str) -> tuple[Row, ...]:
    return rows_of(_looks(view, scene, draft))


def _pairs(view: CascadiaView, scene: Scene) -> Controls:
    words, plain, mixed, extras = scene.words, [], [], []
    for tile, token in view.pairs():
        turn = Turn(tile, token)
        laid, animal = view.tiles[tile - 1], naming.animal(view.tokens[token - 1], words)
        if tile == token:
            pair = _step(view, tile, turn, str(tile), Style.MAIN, token_icon(view.tokens[token - 1]))
            plain.append(replace(pair, fallback=f"{tile} · {animal}"))
        else:
            label = f"{tile} {naming.terrain(laid, words)} + {token} {animal}"
            mixed.append(_step(view, f"{tile}+{token}", turn, label, icon=token_icon(view.tokens[token - 1])))
    if view.free_three:
        token_ = view.tokens[view.free_three[0] - 1]
        label = words("cascadia.button.three")
        named = words("cascadia.button.three_named", animal=naming.animal(token_, words))
        extras.append(Button("three", label, Submit(str(Replace())), icon=token_icon(token_), fallback=named))
    if view.board.nature:
        extras.append(Button(REPLACING, words("cascadia.button.replace"), Draft(REPLACING), icon=token_icon(NATURE)))
    rows: list[Row] = [tuple(plain)]
    if mixed:
        rows.append(Menu(words("cascadia.button.mix"), tuple(mixed)))
    return Controls(
        words("cascadia.ask.pair"),
        (*rows, *rows_of(extras + _looks(view, scene, ""))),
        previews.market_picture(view, scene),
    )


def _replacing(view: CascadiaView, scene: Scene, picked: tuple[int, ...]) -> Controls:
    words = scene.words
    toggles = tuple(
        Button(
            f"{'drop' if slot in picked else 'pick'} {slot}",
            str(slot),
            Draft(" ".join([REPLACING, *map(str, sorted({*picked} ^ {slot}))])),
            Style.CONFIRM if slot in picked else Style.PLAIN,
            token_icon(token),
            f"{slot} · {naming.animal(token, words)}",
        )
        for slot, token in enumerate(view.tokens, 1)
    )
    pay = Button(
        f"pay {''.join(map(str, picked))}",
        words("cascadia.button.pay"),
        Submit(str(Replace(picked))) if picked else Draft(REPLACING),
        Style.CONFIRM,
        token_icon(NATURE),
        disabled=not picked,
    )
    rows = (toggles, (pay, _back(words)))
    return Controls(words("cascadia.ask.replace"), rows, previews.market_picture(view, scene, picked))


def _cells(view: CascadiaView, words: Words, turn: Turn) -> Controls:
    """Cells that do not fit as buttons go into menus, those that score least first."""
    tile = turn.pieces(view)[0]
    best = {cell: max(changes) for cell, changes in tile_changes(view, tile).items()}
    menus = next(n for n in range(_ROWS) if len(best) < (_ROWS - n) * ROW_WIDTH + n * MENU_LENGTH)
    ranked, room = sorted(best, key=lambda cell: -best[cell]), (_ROWS - menus) * ROW_WIDTH - 1

    def button(cell: int) -> Button:
        label = f"{cell} ({naming.signed(best[cell])})" if best[cell] else str(cell)
        return _step(view, cell, turn._replace(cell=cell), label, Style.MAIN if best[cell] else Style.PLAIN)

    rest = sorted(ranked[room:])
    pages = [rest[start : start + MENU_LENGTH] for start in range(0, len(rest), MENU_LENGTH)]
    more = [Menu(words("cascadia.button.more", first=p[0], last=p[-1]), tuple(map(button, p))) for p in pages]
    rows = rows_of([*map(button, sorted(ranked[:room])), _back(words)])
    return Controls(words("cascadia.ask.cell"), (*rows, *more))


def _rotations(view: CascadiaView, words: Words, turn: Turn) -> Controls:
    assert turn.cell is not None
    tile = turn.pieces(view)[0]
    changes = tile_changes(view, tile)[turn.cell]
    buttons = [
        _step(
            view,
            TURN_LETTERS[rotation],
            turn._replace(rotation=rotation),
            f"{TURN_LETTERS[rotation]} ({naming.signed(change)})",
            Style.MAIN if change == max(changes) > 0 else Style.PLAIN,
            tile_icon(face(tile).terrain, rotation),
        )
        for rotation, change in enumerate(changes)
    ]
    prompt = words("cascadia.ask.rotation", cell=turn.cell, habitat=naming.terrain(tile, words).partition("/")[0])
    return Controls(prompt, (*rows_of(buttons, 3), (_back(words, turn.back()),)))


def _homes(view: CascadiaView, words: Words, turn: Turn) -> Controls:
    token, before, buttons = turn.pieces(view)[1], turn.change(view), []
    for home in turn.homes(view):
        settled = turn._replace(home=home)
        place = words("cascadia.button.new_tile", cell=home) if home == turn.cell else str(home)
        change = settled.change(view) - before
        style = Style.MAIN if change >= 0 else Style.PLAIN
        buttons.append(_step(view, home, settled, f"{place} ({naming.signed(change)})", style, token_icon(token)))
    buttons += [
        _step(view, "none", turn._replace(home=BACK_IN_BAG), words("cascadia.button.no_home")),
        _back(words, turn.back()),
    ]
    return Controls(words("cascadia.ask.home", animal=naming.animal(token, words)), rows_of(buttons))


def _confirm(view: CascadiaView, words: Words, turn: Turn) -> Controls:
    move, label = turn.move(view), words("cascadia.button.confirm", change=naming.signed(turn.change(view)))
    buttons = []
    if not face(turn.pieces(view)[0]).keystone:
        for way, by in (("left", 1), ("right", -1)):
            rotation = (move.rotation + by) % len(TURN_LETTERS)
            turned = turn._replace(rotation=rotation)
            buttons.append(_step(view, TURN_LETTERS[rotation], turned, words(f"cascadia.button.{way}")))
    # It comes last, since its label changes with each turn of the tile and would push the others about.
    buttons.append(Button(f"confirm {turn}", label, Submit(str(move)), Style.CONFIRM))
    ways_back = (_back(words, turn.back()), Button("restart", words("panel.start_over"), Draft()))
    return Controls(texts.preview(view, turn, words), (tuple(buttons), ways_back))
