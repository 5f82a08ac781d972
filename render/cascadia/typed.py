"""A whole turn in one typed line, such as `2 14c 7`: the pair, the cell with the tile's turn, and the animal's cell."""

import re
import unicodedata
from collections.abc import Iterator

from engine.cascadia.legal import replacements
from engine.cascadia.moves import TURN_LETTERS, Replace
from engine.cascadia.tiles import face
from engine.cascadia.view import CascadiaView
from engine.refusal import IllegalMove, Refusal, UnreadableMove
from render.cascadia import naming, texts
from render.cascadia.controls import REPLACING
from render.cascadia.steps import BACK_IN_BAG, Step, Turn, tile_changes
from render.language import Words
from render.presenter import Suggestion
from render.screen import Draft, Effect, Submit

_LONGEST = 200
_REMARK = " · "  # A picked suggestion comes back with its remark if the player then types on.
_FILLERS = re.compile(r"\b(?:play|take|at|turn|animal|on)\b|,")
_REPLACE = re.compile(r"(?:replace|swap|교체) ?(three|셋|[0-9 ]*)")
_TURN = re.compile(r"([0-9])(?: ?\+ ?([0-9]))?(?: ([0-9]{1,2})(?: ?([a-f]))?(?: ([0-9]{1,2}|[^ 0-9]+))?)?")
_HOMES = {"none": BACK_IN_BAG, "x": BACK_IN_BAG, "-": BACK_IN_BAG, "없음": BACK_IN_BAG}
_NEW = ("new", "새")


def _cleaned(typed: str) -> str:
    if len(typed) > _LONGEST:
        raise UnreadableMove("cascadia.no.unreadable")
    text = unicodedata.normalize("NFKC", typed.partition(_REMARK)[0]).lower()
    return " ".join(_FILLERS.sub(" ", text).split())


def _turn(view: CascadiaView, text: str) -> Turn:
    found = _TURN.fullmatch(text)
    if found is None:
        raise UnreadableMove("cascadia.no.unreadable")
    tile, token, cell, letter, home = found.groups()
    turn = Turn(int(tile), int(token or tile))
    turn.check(view)
    if cell is None:
        return turn
    turn = turn._replace(cell=int(cell))
    if letter and not face(turn.pieces(view)[0]).keystone:
        turn = turn._replace(rotation=TURN_LETTERS.index(letter.upper()))
    if home is not None:
        number = int(home) if home.isascii() and home.isdecimal() else turn.cell if home in _NEW else _HOMES.get(home)
        if number is None:
            raise UnreadableMove("cascadia.no.unreadable")
        turn = turn._replace(home=number)
    turn.check(view)
    return turn


def interpret(view: CascadiaView, typed: str) -> Effect:
    text = _cleaned(typed)
    if not view.on_turn:
        raise IllegalMove("cascadia.no.over" if view.over else "cascadia.no.turn")
    if found := _REPLACE.fullmatch(text):
        if not found[1] and view.board.nature:
            return Draft(REPLACING)
        move = Replace(tuple(sorted({int(digit) for digit in found[1] if digit.isdecimal()})))
        view.slots_replaced(move)
        return Submit(str(move))
    turn = _turn(view, text)
    return Submit(str(turn.move(view))) if turn.step(view) is Step.CONFIRM else Draft(str(turn))


def _short(turn: Turn) -> str:
    pair = turn.tile if turn.tile == turn.token else f"{turn.tile}+{turn.token}"
    cell = "" if turn.cell is None else f" {turn.cell}{'' if turn.rotation is None else TURN_LETTERS[turn.rotation]}"
    home = "" if turn.home is None else f" {turn.home or 'none'}"
    return f"{pair}{cell}{home}"


def _endings(view: CascadiaView, start: Turn) -> list[Turn]:
    tile = face(start.pieces(view)[0])
    rotations = [None] if tile.keystone else [start.rotation] if start.rotation is not None else tile.rotations
    homes = (*start.homes(view), BACK_IN_BAG)
    return [start._replace(rotation=rotation, home=home) for home in homes for rotation in rotations]


def _offers(view: CascadiaView, words: Words, text: str) -> Iterator[tuple[str, str]]:
    """One step further than what is typed, and whole turns once a cell is named. Each comes with its remark."""
    parts = text.replace(" + ", "+").split()
    pairs = {_short(Turn(*pair)): Turn(*pair) for pair in view.pairs()}
    if not parts or parts[0] not in pairs:
        for short, turn in pairs.items():
            tile, token = turn.pieces(view)
            if short.startswith(text):
                yield short, f"{naming.terrain(tile, words)} + {naming.animal(token, words)}"
        for move in replacements(view):
            if str(move).startswith(text.replace("교체", REPLACING)) and (text or not move.slots):
                animals = ", ".join(naming.animal(view.tokens[slot - 1], words) for slot in view.slots_replaced(move))
                yield str(move), words(f"cascadia.suggest.{'paid' if move.slots else 'free'}", animals=animals)
        return
    pair, digits = pairs[parts[0]], "".join(parts[1:2]).rstrip(TURN_LETTERS.lower())
    changes = tile_changes(view, pair.pieces(view)[0])
    if digits.isdecimal() and int(digits) in changes:
        start = _turn(view, " ".join(parts[:2]))
        for turn in _endings(view, start):
            if len(parts) < 3 or _short(turn).rpartition(" ")[2].startswith(parts[-1]):
                yield _short(turn), f"{naming.signed(turn.change(view))} · {texts.summary(view, turn, words)}"
    if len(parts) < 3 and digits == "".join(parts[1:]):
        for cell in sorted(changes, key=lambda cell: -max(changes[cell])):
            if str(cell).startswith(digits) and str(cell) != digits:
                remark = words("cascadia.suggest.cell", cell=cell, change=naming.signed(max(changes[cell])))
                yield _short(pair._replace(cell=cell)), remark


def suggest(view: CascadiaView, words: Words, typed: str) -> list[Suggestion]:
    try:
        offers = list(_offers(view, words, _cleaned(typed))) if view.on_turn else []
    except Refusal:
        return []
    return [Suggestion(f"{text}{_REMARK}{remark}"[:100], text) for text, remark in offers]
