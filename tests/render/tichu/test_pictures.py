from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from engine.tichu.cards import DECK
from engine.tichu.combos import readings
from engine.tichu.game import TichuGame
from engine.tichu.rules import TichuRules
from engine.tichu.view import Call, Phase, RoundScore, SettledCall, TichuView
from engine.tricks import Played, Trick
from render.drawing import Canvas, drawable, text_width
from render.language import LANGUAGES, Words, catalogue
from render.presenter import Scene
from render.tichu.pictures import hand_picture, icon_files, kit, score_picture, table_picture

SCENE = Scene(Words("en"), ("Ann", "Bob", "Cy", "Dee"))
ODD_NAMES = ("W" * 32, "뷁" * 32, "王😀", "{name} @everyone\n")
PLAYING = TichuView(
    TichuRules(), phase=Phase.PLAY, counts=(14,) * 4, answered=(True,) * 4, exchanged=(True,) * 4, turn=1
)
LONGEST = "MAH 2g 3b 4k 5r 6g 7b 8k 9r PHX Jg Qb Kk Ar"
COUNTED = RoundScore(
    number=1,
    out=(0, 3, 2),
    score=(165, -165),
    totals=(165, -165),
    calls=(SettledCall(0, Call.TICHU, 100), SettledCall(1, Call.GRAND, -200)),
    card_points=(65, 35),
    last=1,
    last_hand_points=10,
    last_trick_points=15,
)


def played(seat, cards, top=None):
    return Played(seat, readings(cards.split(), top)[0])


def scored(sheet, **changes):
    return replace(PLAYING, phase=Phase.OVER, turn=None, history=(sheet,), totals=sheet.totals, **changes)


def png(picture):
    return picture.draw(*picture.arguments)


def image(picture):
    return Image.open(BytesIO(png(picture))).convert("RGB")


def shows_index(picture, card):
    """Where the card's index strip is seen whole, or None."""
    whole = Image.open(BytesIO(png(picture)))
    body = kit.sprite(f"cards/{card}").body.crop((3, 12, 45, 100))
    data, strip = whole.tobytes(), body.tobytes()
    rows = [strip[row * body.width : (row + 1) * body.width] for row in range(body.height)]
    anchor = max(range(body.height), key=lambda row: len(set(rows[row])))
    at = -1
    while (at := data.find(rows[anchor], at + 1)) >= 0:
        top, left = divmod(at - anchor * whole.width, whole.width)
        if whole.crop((left, top, left + body.width, top + body.height)).tobytes() == strip:
            return left
    return None


@pytest.fixture(scope="module")
def states():
    """A round of random moves, with calls."""
    game, rng = TichuGame(), Random(5)
    seen = [game.start(game.default_setup(), 4, "pictures")[0]]
    while (state := seen[-1]).table.phase is not Phase.OVER:
        seat = next(iter(state.waiting_on()), None)
        seen.append(state.apply(seat, state.timer().move if seat is None else rng.choice(state.legal_moves(seat)))[0])
    return seen


def test_the_table_is_the_same_for_every_seat(states):
    for state in states:
        assert len({table_picture(state.view(seat), SCENE) for seat in (None, 0, 1, 2, 3)}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_text_is_legible_inside_the_picture_and_clear_of_other_text(states, language, monkeypatch):
    boxes, write = [], Canvas.text

    def checked(canvas, text, x, y, size, colour, align="left"):
        width = text_width(text, size)
        left = x - {"left": 0, "centre": width / 2, "right": width}[align]
        assert size * 330 / canvas.width >= 9.9
        assert drawable(text) == text
        assert 0 <= left <= canvas.width - width and size / 2 <= y <= canvas.height - size / 2
        for other, start, end, middle in boxes:
            assert not (text and abs(y - middle) < size and start < left + width and left < end), (text, other)
        boxes.append((text, left, left + width, y))
        return write(canvas, text, x, y, size, colour, align)

    monkeypatch.setattr(Canvas, "text", checked)
    scene = Scene(Words(language), ODD_NAMES)
    crowded = replace(PLAYING, rules=TichuRules(10_000, 100), round=100, totals=(-1200, 9995), calls=(Call.GRAND,) * 4)
    trick = (played(1, LONGEST), played(0, "2b 3b 4b 5b 6b 7b 8b 9b Tb Jb Qb Kb Ab"))
    views = [replace(crowded, trick=trick, wish=10, phase=phase) for phase in (Phase.PLAY, Phase.CLOSING, Phase.GIFT)]
    views += [replace(crowded, phase=Phase.GRAND, turn=None, exchanged=(True, False) * 2), scored(COUNTED)]
    views += [state.view(0) for state in (*states[:9], *states[9::5], states[-1])]
    for view in views:
        for make in (table_picture, hand_picture, score_picture):
            boxes.clear()
            picture = make(view, scene)
            assert 0 < len(picture.alt) <= 1024
            assert len(png(picture)) <= 150_000


@pytest.mark.parametrize(
    "change",
    [
        {"turn": 2},
        {"wish": 8},
        {"passed": (2,)},
        {"out": (3,)},
        {"round": 2},
        {"totals": (0, 5)},
        {"rules": TichuRules(target_score=500)},
        {"counts": (14, 14, 13, 14)},
        {"calls": (None, Call.TICHU, None, None)},
        {"phase": Phase.CLOSING},
        {"trick": (played(3, "4g"), played(2, "8g"))},
        {"trick": (played(3, "4g"), played(0, "8k"))},
        {"trick": (played(3, "3g"), played(0, "8g"))},
    ],
)
def test_every_public_fact_shows_in_the_picture_and_its_alt_text(change):
    view = replace(PLAYING, trick=(played(3, "4g"), played(0, "8g")))

    before, after = table_picture(view, SCENE), table_picture(replace(view, **change), SCENE)

    assert ImageChops.difference(image(before), image(after)).getbbox()
    assert before.alt != after.alt


def test_the_longest_straight_shows_every_index_with_the_phoenix_in_its_place():
    picture = table_picture(replace(PLAYING, trick=(played(0, LONGEST),)), SCENE)

    places = [shows_index(picture, card) for card in LONGEST.split()]

    assert None not in places
    assert places == sorted(places)


def test_a_lone_phoenix_shows_its_rank():
    eight = played(3, "8g")

    picture = table_picture(replace(PLAYING, trick=(eight, played(0, "PHX", eight.combo))), SCENE)

    assert picture.arguments[0].centre.phoenix == "8.5"
    assert "Top play, by Ann: Phoenix 8.5." in picture.alt


def test_the_dog_stays_in_sight_until_the_next_lead():
    view = replace(PLAYING, tricks=(Trick((played(3, "DOG"),), 3),))

    assert shows_index(table_picture(view, SCENE), "DOG")
    assert not shows_index(table_picture(replace(view, trick=(played(1, "2g"),)), SCENE), "DOG")


def test_a_hand_is_sorted_and_shows_every_index():
    hand = ("DOG", "MAH", "2g", "5k", "5b", "8r", "Tk", "Tb", "Jk", "Qr", "Kg", "Ab", "PHX", "DRG")

    picture = hand_picture(replace(PLAYING, seat=0, hand=hand[::-1]), SCENE)

    places = [shows_index(picture, card) for card in hand]
    assert None not in places
    assert places == sorted(places)


def test_a_hand_is_redrawn_only_when_it_changes():
    view = replace(PLAYING, seat=0, hand=("2g", "5k"))

    assert hand_picture(view, SCENE) == hand_picture(replace(view, turn=2, wish=5, trick=(played(1, "3g"),)), SCENE)
    assert hand_picture(view, SCENE).arguments != hand_picture(replace(view, hand=("2g",)), SCENE).arguments


def test_a_hand_says_where_its_cards_go_and_come_from():
    choosing = replace(PLAYING, seat=1, hand=("2g", "5k", "DRG"), given=("2g", "DRG", "5k"))
    received = replace(choosing, hand=("3g", "PHX"), received=("3g", "PHX", "4k"))

    assert "Dragon goes to Dee" in hand_picture(choosing, SCENE).alt
    assert hand_picture(received, SCENE).arguments[2] == (("3g", "Cy"), ("PHX", "Dee"), ("4k", "Ann"))
    assert hand_picture(received, SCENE).arguments[3] == received.given


def test_the_sheet_shows_the_transfers_and_each_call():
    (sheet,) = score_picture(scored(COUNTED), SCENE).arguments

    assert [(line.label, line.points) for line in sheet.lines] == [
        ("Card points", (65, 35)),
        ("Tricks kept", (40, 35)),
        ("Bob's hand, to opponents", (10, None)),
        ("Bob's tricks, to first out", (15, None)),
        ("Ann: Tichu made", (100, None)),
        ("Bob: Grand Tichu failed", (None, -200)),
        ("This round", (165, -165)),
    ]


def test_the_sheet_explains_a_one_two_and_a_forfeit():
    sheet = RoundScore(1, (1, 3), (0, 200), (0, 200))

    assert "One-two finish: Team B +200" in score_picture(scored(replace(sheet, one_two=1)), SCENE).alt
    assert "Cy ignored the wish: Team B +200" in score_picture(scored(replace(sheet, offender=2)), SCENE).alt


@pytest.mark.parametrize("make", [table_picture, score_picture])
def test_the_winner_is_named_only_when_the_match_is_over(make):
    level = replace(COUNTED, totals=(50, 50))

    assert "wins" not in make(scored(COUNTED), SCENE).alt
    assert "Team A wins!" in make(scored(COUNTED, rules=TichuRules(target_score=100)), SCENE).alt
    assert "draw" in make(scored(level, rules=TichuRules(rounds=1)), SCENE).alt


def test_a_name_that_cannot_be_drawn_becomes_a_label():
    picture = table_picture(PLAYING, Scene(Words("ko"), ODD_NAMES))

    assert picture.arguments[0].plates[2].name == "플레이어 3"
    assert "王😀" in picture.alt


def test_the_font_has_every_letter_of_the_pictures_words():
    entries = [entry for key, entry in catalogue().items() if key.startswith("tichu.picture.")]
    letters = {letter for entry in entries for language in LANGUAGES for letter in str(entry[language])} - {" "}

    assert len(letters) > 100
    assert {letter for letter in letters if drawable(letter) != letter} == set()


def test_every_card_has_its_own_small_square_emoji():
    files = icon_files()

    assert set(files) == {f"tichu_{card.lower()}" for card in DECK}
    assert len({path.read_bytes() for path in files.values()}) == 56
    for path in files.values():
        with Image.open(path) as emoji:
            assert emoji.size == (128, 128)
        assert path.stat().st_size < 20_000


def test_the_picture_names_the_exchange_once_anyone_is_at_it():
    def title(*counts):
        view = TichuView(TichuRules(), phase=Phase.GRAND, counts=counts, answered=tuple(n == 14 for n in counts))
        return table_picture(view, SCENE).arguments[0].centre.title

    assert title(8, 8, 8, 8) == "Grand Tichu?"
    assert title(14, 8, 8, 8) == "Grand Tichu, then exchange"
