from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image

from engine.gostop import GAME
from engine.gostop.board import SALE, Board, Bystander, Call, Payment, Phase, Player, Stack, Turn
from engine.gostop.cards import ALL_CARDS, BONUS_CARDS, MONTH_CARDS, MONTHS, of_month, sort_hand
from engine.gostop.rules import GoStopRules
from engine.gostop.settlement import End, settle_draw, settle_fixed
from engine.gostop.view import Member, View
from engine.options import Setup
from render.drawing import text_width
from render.gostop.pictures import deck, hand_picture, icon_files, score_picture, table_picture, use_card_folder
from render.gostop.pictures.blanket import Blanket
from render.language import LANGUAGES, Words
from render.presenter import Scene

ENGLISH = Scene(Words("en"), ("Ann", "Bob", "Cy", "Di", "Ed", "Flo"))
ODD_NAMES = ("W" * 32, "고스톱왕할머니입니다요정말로요진짜로요", "🎴🎴", "a\nb\u202e@everyone", "", "𝓩𝓸𝓮")
ODD_SCENES = [Scene(Words(language), ODD_NAMES) for language in LANGUAGES]
PHONE = 330


def cards(text):
    return tuple(text.split())


def view_of(*players, hand="", field="", **board):
    board = {"rules": GoStopRules(), "stock": 9, "phase": Phase.PLAY, "mover": 0} | board
    laid = Board(players=players or (Player(0, 5), Player(1, 5)), field=cards(field), **board)
    members = (Member(),) * (len(laid.players) + len(laid.bystanders))
    return View(0, sort_hand(cards(hand)), Setup("classic", 6), 1, laid, members, None, False)


def ended(view, settlement):
    board = replace(view.board, phase=Phase.ENDED, settlement=settlement)
    members = tuple(Member(total=board.net(seat), deals=1) for seat in range(len(view.members)))
    return replace(view, board=board, settled=board, members=members)


def sitting(preset, players, seed, *changes):
    rng = Random(seed)
    state, _ = GAME.start(Setup(preset, 6, (("hands", 2), *changes)), players, seed)
    yield state
    while not state.over:
        seat = state.waiting_on()[0]
        state, _ = state.apply(seat, GAME.choose(state.view(seat), rng))
        yield state


def pixels(picture):
    return Image.open(BytesIO(picture.draw(*picture.arguments))).convert("RGB")


@pytest.fixture
def inspect(monkeypatch):
    """Draws a picture, checks that all of it can be read on a phone, and gives its size, cards and texts."""
    laid, written = [], []
    lay, write = Blanket.card, Blanket.text

    def card(self, card, x, y, width):
        laid.append((card, (x, y, x + width, y + width * 3 // 2)))
        lay(self, card, x, y, width)

    def text(self, text, x, y, size, colour, align="left"):
        width = text_width(text, size)
        left = x - {"left": 0, "centre": width // 2, "right": width}[align]
        if text:
            written.append((text, (left, y - size // 2, left + width, y + size // 2)))
            assert size * PHONE / self.width >= 10
        return write(self, text, x, y, size, colour, align)

    monkeypatch.setattr(Blanket, "card", card)
    monkeypatch.setattr(Blanket, "text", text)

    def run(picture):
        laid.clear()
        written.clear()
        width, height = size = Image.open(BytesIO(picture.draw(*picture.arguments))).size
        for what, (left, top, right, bottom) in laid + written:
            assert 0 <= left < right <= width and 0 <= top < bottom <= height, what
        for (one, a), (other, b) in combinations(written, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)
        for (under, a), (over, b) in combinations(laid, 2):
            assert b[0] - a[0] >= 5 or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (under, over)
        assert 0 < len(picture.alt) <= 1024
        return size, [card for card, _ in laid if card != "back"], [text for text, _ in written]

    return run


@pytest.mark.parametrize(
    "table", [("online", 2, "a"), ("classic", 3, "b"), ("online", 4, "c", ("four_active", True)), ("online", 6, "d")]
)
def test_every_picture_of_a_sitting_fits_and_shows_the_cards_that_it_should(inspect, table):
    for index, state in enumerate(sitting(*table)):
        scene, view = ODD_SCENES[index % 2], state.view(state.deal.board.mover)
        (width, height), shown, _ = inspect(table_picture(view, scene))
        assert height <= width * 1.2
        assert set(shown) == set(view.board.face_up())
        assert tuple(inspect(hand_picture(view, scene))[1]) == view.hand
        if view.between_deals or index == 0:
            inspect(score_picture(view, scene))


def test_the_table_is_one_drawing_for_every_seat_and_spectator():
    for state in sitting("online", 3, "same"):
        assert len({table_picture(state.view(seat), ENGLISH) for seat in (None, 0, 1, 2)}) == 1


@pytest.mark.parametrize("scene", ODD_SCENES)
def test_the_fullest_field_fits(inspect, scene):
    field = [card for month in MONTHS for card in of_month(MONTH_CARDS, month)[:3]]
    stacks = tuple(Stack(month, month % 4, BONUS_CARDS if month == 5 else ()) for month in MONTHS)
    view = view_of(*(Player(seat, 1) for seat in range(4)), field=" ".join(field), stacks=stacks, draws=3)

    assert sorted(inspect(table_picture(view, scene))[1]) == sorted([*field, *BONUS_CARDS])


@pytest.mark.parametrize("scene", ODD_SCENES)
def test_the_fullest_pile_and_the_busiest_turn_fit(inspect, scene):
    hoarder = Player(0, 1, ALL_CARDS[:-1], free_flips=4, shaken=(10, 11, 12), bombs=2, ppeok_turns=(1, 2))
    turn = Turn(0, ("X2a",), cards("01B 01R 01J1"), ("X2b",), "02A", ALL_CARDS[:10], ((1, "03J1"),) * 8, tuple(Call))
    view = view_of(hoarder, Player(1, 1, ("X3",)), Player(2, 1), gos=(1, *[0] * 7), last=turn, phase=Phase.GO_OR_STOP)
    stopped = ended(view, view.board.if_stopped(0))

    assert set(inspect(table_picture(view, scene))[1]) == set(ALL_CARDS)
    assert set(inspect(table_picture(stopped, scene))[1]) == set(ALL_CARDS)
    assert set(inspect(score_picture(stopped, scene))[1]) == set(hoarder.pile)


def test_the_table_tells_the_last_turn_the_stacks_and_the_warnings(inspect):
    ann = Player(0, 4, cards("01B 03B 08B 01R 02R 05J1 05J2 06J1"), shaken=(7,), free_flips=2)
    turn = Turn(0, (), ("05J1",), (), "05J2", cards("05J1 05J2"), ((1, "06J1"),), (Call.JJOK,))
    view = view_of(
        ann, Player(1, 5, ("11D",)), field="09A 09J1 09R", stacks=(Stack(9, 1),), last=turn, mover=1, gos=(0,), draws=1
    )
    picture = table_picture(view, ENGLISH)

    texts = set(inspect(picture)[2])
    assert {"▶ Bob", "Jjok!", "Ppeok · Bob", "Draw ×2", "Gwangbak", "Junk 2 (−1)"} <= texts
    assert {"3 pts", "1 Go", "Shook Jul", "2 free flips", "Hongdan 2/3"} <= texts
    assert "Played: May junk. Flipped: May junk. Took: May junk, May junk. Stole: Jun junk." in picture.alt


def test_a_hand_is_marked_in_words(inspect):
    view = view_of(
        Player(0, 10),
        Player(1, 10, cards("03J1 03J2")),
        hand="X3 01B 01R 01J1 02A 02R 02J1 03B 04A 05A",
        field="01J2 03R 04R",
    )
    picture = hand_picture(view, ENGLISH)

    assert inspect(picture)[2] == ["Bomb"] * 3 + ["Shake"] * 3 + ["Sure", "Match", "Bonus"]
    assert "Mar bright (Sure), Apr bird (Match), May animal, bonus 3" in picture.alt


def test_a_hand_is_redrawn_only_when_it_or_its_marks_change():
    def drawn(**board):
        return hand_picture(view_of(hand="01B 02A", **board), ENGLISH).arguments

    assert drawn(field="01R") == drawn(field="01J1 07A", mover=1, stock=3)
    assert drawn(field="01R") != drawn(field="02R")


def test_a_settlement_is_itemised(inspect):
    ann = Player(0, 1, cards("02A 04A 08A 01J1 01J2 02J1 02J2 03J1 03J2 04J1 04J2 05J1 05J2"), shaken=(6,))
    bob = Player(1, 1, cards("06J1 06J2 07J1 07J2 08J1 08J2"))
    view = view_of(
        ann,
        bob,
        Player(2, 1, cards("09J1 09J2 10J1")),
        gos=(1,),
        bystanders=(Bystander(3, False, cards("01B 03B")),),
        payments=(Payment(SALE, 3, (1, 2), 2),),
    )
    picture = score_picture(ended(view, view.board.if_stopped(0)), ENGLISH)

    assert picture.alt == (
        "Deal 1: Ann wins 36 points. Godori: 5 pts; Junk 10: 1 pt; 1 shake: ×2; Score: 12. "
        "Before go-bak. Bob's share: 12; Cy's share, Pibak ×2: 24. Who pays. Bob → Ann, Go-bak: pays for all: 36. "
        "Other payments. Bob, Cy → Di, sold 2 brights: 2 each. "
        "Running tally. Ann: +36; Di: +4; Cy: −2; Bob: −38."
    )
    assert sorted(inspect(picture)[1]) == sorted(ann.pile)


@pytest.mark.parametrize(
    ("settlement", "told"),
    [
        (settle_draw(1), "Nobody stopped. Final tally"),
        (replace(settle_draw(), shown=cards("01B 01R 01J1 01J2")), "Four of a month dealt"),
        (
            settle_fixed(GoStopRules(chongtong=10), End.CHONGTONG, 0, (0, 1), 2),
            "Chongtong: 10; After 2 draws: ×4; Score: 40",
        ),
        (settle_fixed(GoStopRules(), End.THREE_PPEOK, 1, (0, 1)), "Three ppeoks: 3"),
    ],
)
def test_draws_and_fixed_wins_are_explained(inspect, settlement, told):
    view = replace(ended(view_of(draws=2), settlement), over=True)

    assert told in score_picture(view, ENGLISH).alt
    assert "Final tally" in score_picture(view, ENGLISH).alt
    for scene in ODD_SCENES:
        assert tuple(inspect(score_picture(view, scene))[1]) == settlement.shown
        assert tuple(inspect(table_picture(view, scene))[1]) == settlement.shown


def test_every_card_has_an_emoji_of_its_own():
    files = icon_files()

    assert set(files) == {f"gostop_{card.lower()}" for card in ALL_CARDS}
    images = [Image.open(BytesIO(file.read_bytes())) for file in files.values()]
    assert {image.size for image in images} == {(128, 128)}
    assert len({image.tobytes() for image in images}) == 51


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty card folder. Our own deck comes back afterwards."""
    monkeypatch.setattr(deck, "_in_use", deck.deck_in_use())
    return tmp_path


def colour_of(card):
    return pixels(hand_picture(view_of(hand=card), ENGLISH)).getpixel((420, 100))


def test_a_hosts_pictures_keep_their_colours_and_missing_cards_keep_our_art(folder):
    own = {"01b.PNG": (0, 255, 255), "02A.jpg": (255, 0, 255), "x2A.webp": (0, 255, 60)}
    for (name, colour), size in zip(own.items(), [(20, 30), (900, 1400), (300, 300)], strict=True):
        Image.new("RGB", size, colour).save(folder / name)
    Image.new("RGB", (20, 30), (0, 0, 255)).save(folder / "Back.png")
    Image.new("I;16", (20, 30), 128 * 257).save(folder / "03B.png")
    Image.new("RGBA", (20, 30), (0, 0, 0, 0)).save(folder / "04A.png")
    (folder / "notes.txt").write_text("not a card")
    moon = colour_of("08B")

    use_card_folder(folder)

    for card, colour in zip(("01B", "02A", "X2a"), own.values(), strict=True):
        assert colour_of(card) == pytest.approx(colour, abs=6)
    assert colour_of("03B") == pytest.approx((128, 128, 128), abs=8)
    assert colour_of("04A") == pytest.approx((255, 253, 246), abs=6)
    assert colour_of("08B") == pytest.approx(moon, abs=6)
    assert (0, 0, 255) in [colour for _, colour in pixels(table_picture(view_of(), ENGLISH)).getcolors()]


def _cut_short(file):
    Image.effect_noise((200, 300), 60).save(file)
    file.write_bytes(file.read_bytes()[:2000])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_text("hello"), "cannot be read"),
        (lambda file: file.mkdir(), "not a file"),
        (lambda file: Image.new("RGB", (2, 3)).save(file, "BMP"), "cannot be read"),
        (_cut_short, "cannot be read"),
        (lambda file: Image.new("1", (6000, 6000)).save(file), "25 megapixels"),
        (lambda file: Image.new("1", (10_000, 10_000)).save(file), "25 megapixels"),
        (lambda file: file.write_bytes(bytes(20_000_001)), "20 MB"),
        (lambda file: (file.touch(), file.with_suffix(".jpg").touch()), "two pictures"),
    ],
)
def test_a_bad_picture_is_refused_by_name_and_changes_nothing(folder, spoil, cause):
    Image.new("RGB", (20, 30), "cyan").save(folder / "01B.png")
    spoil(folder / "08B.png")
    crane = colour_of("01B")

    with pytest.raises(ValueError, match=cause) as refusal:
        use_card_folder(folder)

    assert "08B.png" in str(refusal.value)
    assert colour_of("01B") == crane


@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "cannot be opened"), ("cat.png", "cannot be opened"), ("", "no card")]
)
def test_a_folder_without_cards_is_refused_by_name(folder, name, cause):
    Image.new("RGB", (20, 30)).save(folder / "cat.png")

    with pytest.raises(ValueError, match=cause) as refusal:
        use_card_folder(folder / name)

    assert str(folder / name) in str(refusal.value)
