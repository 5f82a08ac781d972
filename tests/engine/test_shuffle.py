import hashlib
from collections import Counter

from engine.results import placed
from engine.shuffle import Stream, match_seed, shuffle


def test_a_draw_is_the_documented_hash():
    digest = hashlib.sha256(b"seed:deal:3:0").digest()
    assert Stream("seed", "deal", 3).below(56) == int.from_bytes(digest[:8], "big") % 56


def test_every_order_of_three_cards_is_about_as_likely():
    counts = Counter(shuffle("seed", "deal", number, "abc").cards for number in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_a_shuffle_does_not_depend_on_the_order_it_was_given_and_nobody_hears_it():
    event = shuffle("seed", "deal", 1, "abcdefgh")
    assert event == shuffle("seed", "deal", 1, "hgfedcba")
    assert not event.heard_by(0)
    assert not event.heard_by(None)


def test_every_click_changes_the_seed():
    assert match_seed("secret", [1, 2]) == match_seed("secret", [2, 1]) != match_seed("secret", [1, 3])


def test_level_sides_share_a_place_and_a_leaver_is_last():
    scores = [((0,), 9), ((1,), 4), ((2,), 4), ((3,), -17)]
    assert [side.place for side in placed(scores)] == [1, 2, 2, 4]
    assert [side.place for side in placed(scores, last=0)] == [4, 1, 1, 3]
