import subprocess
import sys
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageChops

from engine.climbing.combos import Kind
from engine.doudizhu.view import DoudizhuSheet
from engine.krass.rules import KrassKind
from engine.krass.view import KrassPhase
from engine.tricks import Played, Trick
from render.climbing.pictures import painter
from render.climbing.pictures.hand import hand_picture
from render.climbing.pictures.score import score_picture
from render.climbing.pictures.table import table_picture
from render.drawing import Canvas, drawable, text_width
from render.language import LANGUAGES, Words, catalogue
from render.presenter import Scene, presenter_of
from tests.engine.climbing.positions import KEYS, after, combo, dealt, facing, game, position, rules, setup, with_suits

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")
ODD_NAMES = ("W" * 32, "뷁" * 32, "王😀", "{name} @everyone\n", "", "i" * 32, "M" * 32, "𝓓𝓮𝓮")
CUT_NAMES = ("WW…", "뷁…", "ii…", "MM…", *(f"{ODD_NAMES[3][:end]}…" for end in range(5, 16)))
LARGEST = {
    "shangyou": (8, {"target": 3}),
    "teams": (6, {"mode": "teams6", "target": 6}),
    "zhengfen": (6, {"target": 5}),
    "doudizhu": (3, {"rounds": 1}),
    "daihinmin": (8, {"rounds": 2, "jokers": 2}),
    "dalmuti": (8, {"rounds": 1}),
    "krass": (5, {"tokens": 1}),
    "bigtwo": (4, {"rounds": 1}),
}
LONGEST = with_suits("33344455566677789TJQ")


def scene(view, language="en", names=NAMES):
    return Scene(Words(language), names[: view.players])


def facts(view, language="en", names=NAMES):
    return presenter_of(view.rules.key).facts(view, scene(view, language, names))


def icon_files(key):
    return presenter_of(key).icon_files()


def icon_name(key, card):
    return presenter_of(key).wording.art.icon_name(card)


def table(view):
    return table_picture(facts(view))


def hand(view):
    return hand_picture(facts(view))


def score(view):
    return score_picture(facts(view))


def png(picture):
    return picture.draw(*picture.arguments)


def image(picture):
    return Image.open(BytesIO(png(picture))).convert("RGB")


def index_places(picture, key, cards, size=None):
    """Where each card's index is seen whole, as (top, left)."""
    whole, theme, places = Image.open(BytesIO(png(picture))), presenter_of(key).facts.theme, []
    data, box = whole.tobytes(), (3, 9, 33, 64) if size else (3, 12, 46, 92)
    for card in cards:
        strip = painter.sprite(theme, theme.deck.folder, f"cards/{card}", size).body.crop(box)
        rows = [strip.tobytes()[row * strip.width : (row + 1) * strip.width] for row in range(strip.height)]
        anchor = max(range(strip.height), key=lambda row: len(set(rows[row])))
        at = -1
        while (at := data.find(rows[anchor], at + 1)) >= 0:
            top, left = divmod(at - anchor * whole.width, whole.width)
            seen = whole.crop((left, top, left + strip.width, top + strip.height))
            if seen.tobytes() == strip.tobytes() and (top, left) not in places:
                places.append((top, left))
                break
    return places


@cache
def match(name):
    """Every state of a short match of random moves at the largest table."""
    (players, options), rng = LARGEST[name], Random(1)
    played = game("shangyou" if name == "teams" else name)
    states = [played.start(setup(players, **options), players, "pictures")[0]]
    while not (state := states[-1]).over:
        seat = next(iter(state.waiting_on()), None)
        states.append(state.apply(seat, state.timer().move if seat is None else rng.choice(state.legal_moves(seat)))[0])
    return states


def moments(name):
    """A state for each phase, duty and kind of top play."""
    return {(s.table.phase, s.table.duties[:1], s.table.top and s.table.top.kind): s for s in match(name)}.values()


@pytest.fixture
def assert_readable(monkeypatch):
    """Draws a view's pictures. All text must be large enough, inside, clear of other text, and whole unless a name."""
    boxes, write = [], Canvas.text

    def checked(canvas, text, x, y, size, colour, align="left"):
        if not text:
            return 0
        width = text_width(text, size)
        left = x - {"left": 0, "centre": width / 2, "right": width}[align]
        assert size * 330 / canvas.width >= 9.9
        assert drawable(text) == text
        assert not text.endswith("…") or text.endswith(CUT_NAMES) or text == "…"
        assert 0 <= left <= canvas.width - width and size / 2 <= y <= canvas.height - size / 2, text
        for other, start, end, middle in boxes:
            assert not (abs(y - middle) < size and start < left + width and left < end), (text, other)
        boxes.append((text, left, left + width, y))
        return write(canvas, text, x, y, size, colour, align)

    def check(view):
        for language in LANGUAGES:
            for make in (table_picture, hand_picture, score_picture):
                boxes.clear()
                picture = make(facts(view, language, ODD_NAMES))
                assert 0 < len(picture.alt) <= 1024
                assert len(png(picture)) <= 150_000
                assert boxes or make is hand_picture

    monkeypatch.setattr(Canvas, "text", checked)
    return check


@pytest.mark.parametrize("name", LARGEST)
def test_every_moment_of_a_match_reads_on_a_phone(name, assert_readable):
    for state in moments(name):
        assert_readable(state.view(next(iter(state.waiting_on()), 0)))


def test_the_most_crowded_pictures_read_on_a_phone(assert_readable):
    plane = after(position("doudizhu", [f"{LONGEST} AS", "3S 4S", "5S"], rounds=100), LONGEST).view(1)
    bombs = (Trick((Played(0, combo("doudizhu", "BJ RJ")),) * 9, 0),)
    sheet = DoudizhuSheet(99, (0, 1, 2), (3072, -1536, -1536), (0, 0, 0), (0, 17, 17), 0, 3, 9)
    stacks = position("dalmuti", ["1 2 3 4 5 6 7 8 9 10 11 J " + "12 " * 10, *"1234567"], rounds=100).view(0)
    fixed = position("krass", ["1 12 X 10 11 STOP 3 4 4 DRAW 9 10 12 12 7 8 2 5", "1", "2"], tokens=5).view(0)

    assert_readable(
        replace(
            plane,
            round=100,
            bids=((0, 3),),
            tricks=bombs,
            kitty=("3S", "BJ", "RJ"),
            history=(sheet,),
            totals=(12288, -6144, -6144),
        )
    )
    assert_readable(replace(stacks, round=100, revolt=1, greater_revolt=True, totals=(100,) * 8))
    assert_readable(replace(fixed, phase=KrassPhase.DRAW, to_draw=6, drawn="X", reserves=(("STOP", "12"),) * 3))


@pytest.mark.parametrize("name", LARGEST)
def test_the_table_and_the_sheet_are_the_same_for_every_seat(name):
    for state in moments(name):
        views = [state.view(seat) for seat in (None, *range(state.table.players))]
        assert len(set(map(table, views))) == len(set(map(score, views))) == 1


@pytest.mark.parametrize("name", LARGEST)
def test_the_alt_text_has_room_for_every_seat(name):
    names = tuple(f"{seat}" + "W" * 31 for seat in range(8))
    for view in (state.table for state in moments(name)):
        for make in (table_picture, score_picture):
            alt = make(facts(view, names=names)).alt
            assert all(f". {name[:19]}…: " in alt or f"! {name[:19]}…: " in alt for name in names[: view.players])


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("shangyou", {"waiting_on": (1,)}),
        ("shangyou", {"passed": (2,)}),
        ("shangyou", {"out": (2,)}),
        ("shangyou", {"round": 2}),
        ("shangyou", {"counts": (1, 1, 9, 1)}),
        ("shangyou", {"totals": (0, 2, 0, 0)}),
        ("shangyou", {"rules": rules("shangyou", mode="teams4")}),
        ("shangyou", {"trick": (Played(2, combo("shangyou", "8S")),)}),
        ("shangyou", {"trick": (Played(3, combo("shangyou", "8H")),)}),
        ("shangyou", {"trick": (Played(2, combo("shangyou", "4S")), Played(3, combo("shangyou", "8S")))}),
        ("zhengfen", {"tricks": (Trick((Played(1, combo("zhengfen", "KS")),), 1),)}),
        ("doudizhu", {"landlord": 1}),
        ("doudizhu", {"bids": ((0, 2),)}),
        ("doudizhu", {"kitty": ("3S", "4S", "RJ")}),
        ("doudizhu", {"tricks": (Trick((Played(1, combo("doudizhu", "BJ RJ")),), 1),)}),
        ("daihinmin", {"upside_down": True}),
        ("daihinmin", {"standing": (1, 0, 3, 2)}),
        ("dalmuti", {"revolt": 2}),
        ("krass", {"reserves": (("2",), ("1",), ("1",), ("1",))}),
        ("krass", {"totals": (3, 2, 3, 3)}),
        ("krass", {"stock": 4}),
    ],
)
def test_every_public_fact_shows_in_the_picture_and_its_alt_text(key, change):
    view = facing(key, *(("9", "8") if key in ("dalmuti", "krass") else ("9S", "8S"))).table

    before, changed = table(view), table(replace(view, **change))

    assert ImageChops.difference(image(before), image(changed)).getbbox()
    assert before.alt != changed.alt


@pytest.mark.parametrize(
    ("key", "faces", "reading"),
    [
        ("shangyou", "AS 2C=A", "Pair of aces"),
        ("shangyou", "8S 9S TS", "One-suit run 8–10"),
        ("shangyou", "7S 7C 7D 7H BJ=7", "5 of a kind: 7s"),
        ("zhengfen", "3S 3C KD KH KS", "Full house of kings"),
        ("doudizhu", with_suits("34JJJQQQ"), "Plane J–Q with singles"),
        ("daihinmin", "BJ RJ", "Pair of jokers"),
        ("dalmuti", "8 8 J", "3 × Mason (8)"),
        ("krass", "8 X=10 9", "Run 8–10"),
        ("krass", "STOP", "Stop"),
        ("bigtwo", "AS 2C 3D 4D 5H", "Straight A–5"),
    ],
)
def test_the_top_play_is_named(key, faces, reading):
    assert table(facing(key, faces.split()[0], faces).table).arguments[0].centre.reading == reading


def test_every_kind_of_play_has_a_name():
    named_by_their_card = {Kind.SINGLE, KrassKind.STOP, KrassKind.DRAW}
    kinds = [(key, kind) for key in KEYS for kind in rules(key).kinds]
    unnamed = {
        kind
        for key, kind in kinds
        if all(f"{owner}.picture.combo.{kind}" not in catalogue() for owner in (key, "climbing"))
    }

    assert unnamed == named_by_their_card


@pytest.mark.parametrize(
    ("key", "faces", "drawn"),
    [
        ("shangyou", "TS BJ=T", "TS BJ=10"),
        ("dalmuti", "8 J", "8 J=8"),
        ("dalmuti", "J J", "J J"),
        ("krass", "X=12", "X=12"),
    ],
)
def test_a_wild_card_is_drawn_as_what_it_stands_for(key, faces, drawn):
    assert table(facing(key, faces[0].replace("T", "TS"), faces).table).arguments[0].centre.faces == tuple(
        drawn.split()
    )


def test_a_wild_cards_own_index_is_covered():
    assert index_places(table(facing("shangyou", "3S", "2C").table), "shangyou", ["2C"])
    assert not index_places(table(facing("shangyou", "3S", "7S 2C=7").table), "shangyou", ["2C"])


def test_the_longest_play_shows_every_index_in_order():
    places = index_places(table(facing("doudizhu", "3S", LONGEST).table), "doudizhu", LONGEST.split(), painter.COMPACT)

    assert len(places) == 20
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("key", "cards", "size"),
    [
        ("doudizhu", with_suits("3334445567789TJQKA2R"), None),
        ("shangyou", with_suits("3456789TJQKA2B"), None),
        ("dalmuti", "1 2 3 4 5 6 7 8 9 10 11 12 J", None),
        ("krass", "1 12 X 10 11 STOP 3 4 4 DRAW 9 10 12 12 7 8 2 5", painter.COMPACT),
    ],
)
def test_the_largest_hand_shows_every_index_in_the_hands_order(key, cards, size):
    places = index_places(hand(facing(key, cards).view(0)), key, cards.split(), size)

    assert len(places) == len(cards.split())
    assert places == sorted(places)


def test_dalmutis_hand_is_stacked_by_rank():
    picture = hand(facing("dalmuti", "12 3 12 12 J").view(0))

    assert [(stack.card, stack.count) for stack in picture.arguments[0].stacks] == [("3", 1), ("12", 3), ("J", 1)]
    assert picture.alt == "Your 5 cards: Earl Marshal (3), 3 × Peasant (12), Jester."


def test_a_hand_is_redrawn_only_when_it_changes():
    before = facing("shangyou", "3S 9S", "8S")

    assert hand(before.view(0)) == hand(after(before, "pass").view(0))
    assert hand(before.view(0)).arguments != hand(after(before, "9S").view(0)).arguments


def test_a_hand_shows_its_exchange_until_its_first_play():
    taxed = after(dealt("daihinmin", ["3S 4S", "5S", "6S AS 2S"], (0, 1, 2)), "give AS 2S", "give 3S 4S")

    assert hand(taxed.view(2)).arguments[0].legend == (("to Ann", ("AS", "2S")), ("from Ann", ("3S", "4S")))
    assert [stack.mark for stack in hand(taxed.view(2)).arguments[0].stacks] == ["received", "received", ""]
    assert hand(taxed.view(1)).arguments[0].legend == ()
    assert hand(after(taxed, "6S").view(2)).arguments[0].legend == ()


def test_dalmuti_seats_players_by_class():
    view = replace(facing("dalmuti", "9").table, standing=(2, 0, 3, 1))

    assert [(row.name, row.role.text) for row in table(view).arguments[0].rows] == [
        ("Cy", "Greater Dalmuti"),
        ("Ann", "Lesser Dalmuti"),
        ("Dee", "Lesser Peon"),
        ("Bob", "Greater Peon"),
    ]


def test_three_players_have_no_fugo_or_hinmin():
    view = replace(position("daihinmin", ["3S", "4S", "5S"]).table, standing=(1, 2, 0))

    assert [row.role.text for row in table(view).arguments[0].rows] == ["Daihinmin", "Daifugo", "Commoner"]


def test_a_coming_revolution_is_announced():
    four = with_suits("7777")

    assert "Revolution after this trick" in table(facing("daihinmin", "3S", four).table).alt
    assert "Revolution" not in table(facing("daihinmin", "3S", four, revolution="off").table).alt


def lines(state):
    return [(line.place, line.name, line.outcome.text, line.gain) for line in score(state.table).arguments[0].lines]


def test_big_twos_sheet_shows_each_penalty_and_shares_places():
    ten = with_suits("4567899TJQ")

    assert lines(after(position("bigtwo", ["3S", ten, "AS AH", "KS KH"]), "3S")) == [
        ("1st", "Ann", "Went out", 24),
        ("2nd", "Cy", "2 cards left", -2),
        ("2nd", "Dee", "2 cards left", -2),
        ("4th", "Bob", "10 cards × 2", -20),
    ]


def test_zheng_fens_sheet_shows_what_the_last_hands_over():
    assert lines(after(position("zhengfen", ["5S", "KS", "TS TH"]), "5S", "KS")) == [
        ("1st", "Ann", "0 + 20 from last", 20),
        ("2nd", "Bob", "From tricks", 15),
        ("3rd", "Cy", "20 to the 1st", 0),
    ]


def test_dou_dizhus_sheet_works_out_the_stake():
    over = after(position("doudizhu", ["3S 4S", "BJ RJ", "5S"]), "3S", "BJ RJ")

    assert "Peasants win · bid 1 × 2 for 1 bomb = 2." in score(over.table).alt


def test_krass_kariert_tells_a_bust_from_being_left_last():
    bust = after(position("krass", ["12 1", "3", "4"]), "play 12 @0")
    last = after(position("krass", ["1", "3", "4"]), "play 1 @0", "play 3 @0")

    assert lines(bust)[-1] == ("3rd", "Bob", "Bust", -1)
    assert lines(last)[-1] == ("3rd", "Cy", "Last with cards", -1)


@pytest.mark.parametrize("make", [table, score])
def test_the_winner_is_named_only_when_the_match_is_over(make):
    def ended(**options):
        return after(position("bigtwo", ["3S", "4S", "5S"], **options), "3S").table

    assert "wins" not in make(ended()).alt
    assert "Ann wins!" in make(ended(rounds=1)).alt
    assert "Ann, Cy win!" in make(replace(ended(), winners=(0, 2))).alt
    assert "Team " in make(match("teams")[-1].table).alt.partition(" wins!")[0][-6:]


def test_the_font_has_every_letter_of_the_pictures_words():
    entries = [
        entry
        for key, entry in catalogue().items()
        if key.startswith(tuple(f"{owner}.picture." for owner in ("climbing", *KEYS)))
    ]
    letters = {letter for entry in entries for language in LANGUAGES for letter in str(entry[language])} - {" "}

    assert len(letters) > 100
    assert {letter for letter in letters if drawable(letter) != letter} == set()


@pytest.mark.parametrize("key", KEYS)
def test_every_card_has_its_own_small_square_emoji(key):
    files, cards = icon_files(key), set(rules(key).pack)

    assert len({files[icon_name(key, card)].read_bytes() for card in cards}) == len(cards)
    for name, path in files.items():
        assert len(name) <= 26 and name.isidentifier()
        with Image.open(path) as emoji:
            assert emoji.size == (128, 128)


def test_games_with_one_deck_share_their_emoji():
    assert icon_files("bigtwo") == icon_files("shangyou")
    assert len({name for key in KEYS for name in icon_files(key)}) == 54 + 13 + 15
    assert icon_name("shangyou", "BJ=8") == icon_name("doudizhu", "BJ")


def test_no_art_is_loaded_before_something_is_drawn():
    script = (
        "from PIL import Image; Image.open = None\n"
        "from render.krass import PRESENTER; print(len(PRESENTER.icon_files()))"
    )

    run = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], capture_output=True, text=True)

    assert run.stdout == "15\n", run.stderr
