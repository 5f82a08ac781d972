"""What must hold for every game's presenter, in each language, on the seeded matches of tests/engine/playouts.py."""

import re
from collections import deque
from functools import cache
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from engine.game import Order
from engine.games import all_games
from engine.refusal import Refusal
from render.language import LANGUAGES, Words, catalogue
from render.presenter import Scene, presenter_of
from render.screen import MENU_LENGTH, ROW_WIDTH, Draft, Explain, Menu, Queue, Submit
from tests.engine.playouts import playout, some_states, tables

ROOT = Path(__file__).resolve().parents[2]
STATES = 12
DRAFTS_EXPLORED = 12

every_table = pytest.mark.parametrize("table", tables(random_setups=2), ids=str)
every_language = pytest.mark.parametrize("language", LANGUAGES)
every_game = pytest.mark.parametrize("key", all_games())


@cache
def scene_of(table, language):
    """The most room that names and emoji can take: 32 characters that all need escaping, and 19-digit ids."""
    icons = {name: f"<:{name}:{10**18}>" for name in presenter_of(table.key).icon_files()}
    return Scene(Words(language), tuple("*" * 31 + str(seat) for seat in table.seats), icons)


def panels(presenter, view, scene, rng):
    """The first panel, and some of those that its drafts and orders lead to."""
    seen, waiting = set(), [("", "")]
    while waiting and len(seen) < DRAFTS_EXPLORED:
        draft, order = waiting.pop(rng.randrange(len(waiting)))
        if (draft, order) in seen:
            continue
        seen.add((draft, order))
        controls = presenter.controls(view, scene, draft, order)
        yield draft, controls
        effects = [button.effect for button in controls.buttons() if not button.disabled]
        further = [(effect.text, order) for effect in effects if isinstance(effect, Draft)]
        further += [("", effect.order) for effect in effects if isinstance(effect, Queue)]
        waiting += rng.sample(further, min(len(further), 4))


def assert_fits_discord(controls):
    assert len(controls.prompt) <= 600
    assert len(controls.rows) <= 5
    for row in controls.rows:
        if isinstance(row, Menu):
            assert 1 <= len(row.entries) <= MENU_LENGTH
            assert len(row.placeholder) <= 150
            assert all(entry.label for entry in row.entries)
        else:
            assert 1 <= len(row) <= ROW_WIDTH
    buttons = controls.buttons()
    assert len({button.key for button in buttons}) == len(buttons)
    for button in buttons:
        assert button.label or (button.icon and button.fallback)
        assert max(len(button.label), len(button.fallback)) <= 80


@every_table
@every_language
def test_texts_fit_and_names_stay_text(table, language):
    presenter, scene = presenter_of(table.key), scene_of(table, language)
    for state in some_states(table, STATES):
        public = state.view(None)
        shown = [(presenter.table(public, scene), 1500), (presenter.scores(public, scene), 2000)]
        shown += [(hand, 900) for seat in table.seats if (hand := presenter.hand(state.view(seat), scene))]
        for display, limit in shown:
            assert 0 < len(display.text) <= limit
            assert "*" * 5 not in display.text
            assert display.picture is None or 0 < len(display.picture.alt) <= 1024


@every_table
@every_language
def test_controls_fit_and_offer_only_legal_moves(table, language):
    presenter, scene, rng = presenter_of(table.key), scene_of(table, language), Random(1)
    for state in some_states(table, STATES):
        for seat in table.seats:
            view = state.view(seat)
            for _, controls in panels(presenter, view, scene, rng):
                assert_fits_discord(controls)
                assert "*" * 5 not in controls.prompt
                for button in controls.buttons():
                    assert not button.icon or button.icon in scene.icons
                    match button.effect:
                        case Submit(notation) if not button.disabled:
                            state.apply(seat, table.game.read_move(notation))
                        case Queue(order) if order:
                            assert table.game.follow(view, order) is not Order.LAPSES
                        case Explain(text):
                            assert text


@every_table
def test_a_seat_that_is_waited_on_can_reach_a_move(table):
    presenter, scene = presenter_of(table.key), scene_of(table, "en")
    for state in some_states(table, 3 * STATES):
        for seat in state.waiting_on():
            view, seen, drafts = state.view(seat), {""}, deque([""])
            while drafts:
                buttons = presenter.controls(view, scene, drafts.popleft(), "").buttons()
                effects = [button.effect for button in buttons if not button.disabled]
                if any(isinstance(effect, Submit) for effect in effects):
                    break
                further = [effect.text for effect in effects if isinstance(effect, Draft) and effect.text not in seen]
                seen.update(further)
                drafts.extendleft(reversed(further))
            else:
                pytest.fail(f"Seat {seat} has no way to move in {view}")


@every_table
def test_a_draft_from_another_moment_breaks_nothing(table):
    presenter, scene, rng = presenter_of(table.key), scene_of(table, "en"), Random(1)
    moments = [(state, seat) for state in some_states(table, STATES) for seat in state.waiting_on()]
    drafts = sorted({draft for state, seat in moments for draft, _ in panels(presenter, state.view(seat), scene, rng)})
    for state, seat in moments:
        for draft in ["nonsense 1", *rng.sample(drafts, min(len(drafts), 10))]:
            controls = presenter.controls(state.view(seat), scene, draft, "nonsense")
            assert_fits_discord(controls)
            for button in controls.buttons():
                if isinstance(button.effect, Submit) and not button.disabled:
                    state.apply(seat, table.game.read_move(button.effect.notation))


@every_table
@every_language
def test_every_event_that_is_heard_can_be_told(table, language):
    presenter, scene = presenter_of(table.key), scene_of(table, language)
    events = [event for step in playout(table) for event in step.events if event.audience != ()]
    lines = [line for event in events if (line := presenter.event_line(event, scene)) is not None]

    assert lines
    assert all(0 < len(line) <= 500 and "*" * 5 not in line for line in lines)


@every_table
def test_every_refused_move_has_words(table):
    presenter, rng = presenter_of(table.key), Random(1)
    made, refusals = [step.move for step in playout(table)[1:]], []
    for state in some_states(table, STATES):
        for seat in table.seats:
            for move in rng.sample(made, min(len(made), 15)):
                try:
                    state.apply(seat, move)
                except Refusal as refusal:
                    refusals.append(refusal)
            for typed in ("", "play", "play ?", "play " + "9" * 5000, *map(str, rng.sample(made, min(len(made), 5)))):
                presenter.suggest(state.view(seat), scene_of(table, "en"), typed)
                try:
                    presenter.interpret(state.view(seat), typed)
                except Refusal as refusal:
                    refusals.append(refusal)

    assert refusals
    for language in LANGUAGES:
        assert all(0 < len(Words(language)(refusal.reason, **refusal.details)) <= 500 for refusal in refusals)


@every_table
def test_states_that_differ_only_in_hidden_cards_look_the_same(table):
    presenter, scene, rng = presenter_of(table.key), scene_of(table, "ko"), Random(1)

    def looks(state, seat):
        public, view = state.view(None), state.view(seat)
        own = (
            presenter.hand(view, scene),
            presenter.controls(view, scene, "", ""),
            presenter.suggest(view, scene, "play "),
        )
        return presenter.table(public, scene), presenter.scores(public, scene), own

    for state in some_states(table, 4):
        for seat in table.seats:
            assert looks(table.game.sample(state.view(seat), rng), seat) == looks(state, seat)


@every_game
def test_the_catalogue_names_the_game_its_options_and_its_rules(key):
    game, pages = all_games()[key], presenter_of(key).rule_pages
    wanted = ["name", "blurb", *(f"preset.{preset}" for preset in game.presets)]
    wanted += [f"team.{team}" for team in range(game.teams)]
    wanted += [f"rules.{page}.{part}" for page in pages for part in ("title", "text")]
    for option in game.options:
        wanted += [f"option.{option.name}", f"option.{option.name}.help"]
        named = [value for value in option.choices if isinstance(value, str)]
        wanted += [f"option.{option.name}.value.{value}" for value in named]

    assert [name for name in wanted if f"{key}.{name}" not in catalogue()] == []
    assert all(len(Words(language)(f"{key}.rules.{page}.text")) < 3000 for page in pages for language in LANGUAGES)


@every_game
def test_every_refusal_in_the_source_is_in_the_catalogue(key):
    source = "".join(
        path.read_text("utf-8") for top in ("engine", "render") for path in (ROOT / top / key).rglob("*.py")
    )
    reasons = re.findall(r'(?:Refusal|IllegalMove|UnreadableMove)\(\s*"([\w.]+)"', source)
    reasons += re.findall(rf'"({key}\.refusal\.[\w.]+)"', source)

    assert reasons
    assert [reason for reason in reasons if reason not in catalogue()] == []


@every_game
def test_korean_is_there_and_asks_for_no_value_that_english_lacks(key):
    def fields(text):
        forms = text.values() if isinstance(text, dict) else [text]
        return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}

    for name, entry in catalogue().items():
        if name.startswith(f"{key}."):
            assert set(entry) == set(LANGUAGES), name
            assert fields(entry["ko"]) <= fields(entry["en"]) | {"count"}, name
