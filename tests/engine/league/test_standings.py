from dataclasses import replace
from fractions import Fraction

import pytest

from engine.game import Scoring
from engine.league.outcome import MatchVerdict
from engine.league.ratings import HISTORY_POINTS, Rating, rate
from engine.league.result import Result
from engine.league.rivals import by_success, rivals_of
from engine.league.season import Partners, Season, TieBreak
from engine.league.totals import totals_from
from tests.engine.league.results import result, side, table, toy_games


@pytest.fixture(autouse=True)
def _toys():
    with toy_games():
        yield


def line(row):
    tally = row.tally
    return tally.won, tally.drawn, tally.lost, tally.match_points, tally.net


def ranks(rows):
    return [(name, row.rank) for name, row in rows.items()]


def mus(rows):
    return {name: round(row.ratings[0].mu, 2) for name, row in rows.items()}


def test_a_team_match_moves_each_rating_by_its_uncertainty():
    ratings = dict(zip(b"abcd", (Rating(1600, 60), Rating(), Rating(1450, 80), Rating()), strict=True))

    rate(ratings, result("tichu", "ab:680 cd:1020"))

    expected = [1590.53, 60.02, 1473.82, 99.24, 1466.78, 79.66, 1526.18, 99.15]
    assert [value for one in ratings.values() for value in (one.mu, one.sigma)] == pytest.approx(expected, abs=0.01)


def test_a_team_table_goes_by_match_points_then_net_and_shares_ranks():
    rows = table("tichu", "ab:680 dc:1020", "ef:1000 gh:0", "ij:500 kl:500")

    assert ranks(rows)[:6] == [("e", 1), ("f", 1), ("c", 3), ("d", 3), ("i", 5), ("j", 5)]
    assert [line(rows[name]) for name in "cia"] == [(1, 0, 0, 2, 340), (0, 1, 0, 1, 0), (0, 0, 1, 0, -340)]


def test_a_ranked_game_scores_the_share_of_opponents_beaten():
    rows = table("race", "a:9 b:5 c:5 d:1")

    assert [row.score for row in rows.values()] == [1, Fraction(1, 2), Fraction(1, 2), 0]
    assert mus(rows) == {"a": 1522.13, "b": 1500, "c": 1500, "d": 1477.87}
    assert rows["b"].ratings[0].sigma == pytest.approx(99.04, abs=0.01)


def test_thirds_add_up_exactly():
    rows = table("race", *["x:4 y:3 a:2 z:1"] * 3, "b:1 z:0", tie_breaks=())

    assert rows["a"].rank == rows["b"].rank


def test_level_sides_share_the_places_of_a_points_table():
    rows = table("race", "a:9 b:5 c:5 d:1", place_points=(10, 6, 3))

    assert [row.score for row in rows.values()] == [10, Fraction(9, 2), Fraction(9, 2), 0]


def test_a_lone_player_is_rated_as_two():
    rows = table("lord", "a:6 bc:-3")

    assert mus(rows) == {"a": 1518.77, "b": 1481.23, "c": 1481.23}
    assert [(row.score, row.tally.lone_won) for row in rows.values()] == [(6, 1), (-3, 0), (-3, 0)]


def test_solo_adds_the_best_five_first_attempts_and_is_unrated():
    attempts = [result("race", f"a:{score}", challenge=str(day)) for day, score in enumerate((80, 70, 90, 60, 85, 75))]
    attempts += [result("race", "a:120", challenge="0"), result("race", "a:50 b:40")]

    totals = totals_from(attempts)["race"]
    row = table("race", *attempts[:-1])["a"]

    assert (row.score, row.tally.best, row.tally.played, row.ratings[0].matches) == (400, 90, 6, 0)
    assert list(totals.by_season[0]) == [Scoring.SOLO.name, Scoring.RANKED.name]


def test_by_average_those_with_few_matches_follow_unranked():
    rows = table("gostop", *["a:2 b:-2"] * 5, "c:50 d:-50", average=True)

    assert ranks(rows) == [("a", 1), ("b", 2), ("c", None), ("d", None)]
    assert rows["a"].score == 2


def test_a_no_show_loses_with_no_points_and_nobody_is_rated():
    rows = table("tichu", "a?b:500 cd:0")

    assert [line(rows[name]) for name in "abc"] == [(0, 0, 1, 0, 0), (0, 0, 1, 0, 0), (1, 0, 0, 2, 0)]
    assert set(mus(rows).values()) == {1500}


def test_two_no_shows_do_not_draw():
    assert {line(row) for row in table("tichu", "a?b c?d").values()} == {(0, 0, 1, 0, 0)}


def test_with_rotating_partners_the_absentees_partner_rests():
    assert set(table("tichu", "a?b cd", partners=Partners.ROTATING)) == {"a", "c", "d"}


def test_a_leaver_keeps_only_a_negative_net_and_their_partner_keeps_their_rating():
    ahead, behind = table("tichu", "a!b:600 cd:200"), table("tichu", "a!b:200 cd:600")

    assert [line(ahead[name]) for name in "abc"] == [(0, 0, 1, 0, 0), (0, 0, 1, 0, 400), (1, 0, 0, 2, -400)]
    assert line(behind["a"]) == (0, 0, 1, 0, -400)
    assert mus(ahead)["a"] < mus(ahead)["b"] == 1500 < mus(ahead)["c"]


def test_after_a_stand_in_the_others_get_the_result_as_played_but_the_side_is_rated_last():
    rows = table("tichu", "a*b:1000 cd:200")

    assert [line(rows[name]) for name in "abc"] == [(0, 0, 1, 0, 0), (1, 0, 0, 2, 800), (0, 0, 1, 0, -800)]
    assert mus(rows)["a"] < mus(rows)["b"] == 1500 < mus(rows)["c"]


def test_fixed_pairs_who_are_level_go_by_their_own_match():
    rows = table("tichu", "ab:1000 cd:900", "cd:1000 ef:0", partners=Partners.FIXED)

    assert ranks(rows) == [("ab", 1), ("cd", 2), ("ef", 3)]


def test_head_to_head_is_skipped_unless_all_the_tied_have_met():
    rows = table("tichu", "ab:1000 cd:900", "cd:1000 ef:0", "gh:1000 ef:500", partners=Partners.FIXED)

    assert list(rows) == ["cd", "gh", "ab", "ef"]


def test_in_a_swiss_the_opponents_points_count_and_a_bye_adds_none():
    bye = Result("tichu", 0, (replace(side("gh"), place=1),), bye=True)

    rows = table("tichu", "ab:1000 cd:900", "cd:1000 ef:0", bye, partners=Partners.FIXED, swiss=True)

    assert list(rows) == ["cd", "ab", "gh", "ef"]
    assert line(rows["gh"]) == (1, 0, 0, 2, 0)
    assert rows["gh"].ratings[0].matches == 0


def test_a_substitute_is_rated_but_the_pair_is_credited():
    played = result("tichu", "ax:1000 cd:0")
    played = replace(played, sides=(replace(played.sides[0], plays_for=tuple(b"ab")), played.sides[1]))

    assert list(table("tichu", played, partners=Partners.FIXED)) == ["ab", "cd"]
    assert set(totals_from([played])["tichu"].ratings) == set(b"axcd")


def test_a_season_sets_its_own_points_and_tie_breaks():
    results = ("ab:1000 cd:900", *["ef:0 gh:0"] * 3)

    rows = table("tichu", *results, match_points=(3, 1, 0), tie_breaks=(TieBreak.BEST,))

    assert [(rows[name].score, rows[name].rank) for name in "ae"] == [(3, 1), (3, 3)]


def test_tables_restart_and_ratings_carry_over_even_from_between_seasons():
    seasons = [Season(1, "", 0, 10), Season(2, "", 20)]
    results = [result("gostop", "a:1 b:-1", moment) for moment in (0, 9, 10, 20)]
    results.append(result("gostop", "a:1 b:-1", 30, season_id=1))

    totals = totals_from(results, seasons)["gostop"]

    assert [totals.tallies(season, Scoring.POINTS)[(ord("a"),)].played for season in seasons] == [3, 1]
    assert totals.ratings[ord("a")].matches == 5


def test_a_long_history_is_thinned_and_ends_at_the_present_rating():
    rating = Rating()
    for match in range(1, 1002):
        rating.update(1500 + match, 50, match)
        assert rating.shown.endswith("?") == (match < 10)

    history = rating.history()

    assert HISTORY_POINTS // 2 < len(history) <= HISTORY_POINTS
    assert history[-1] == (1001, 2501)
    assert history[:2] == [(8, 1508), (16, 1516)]


def test_rivals_count_matches_against_and_beside_each_player():
    texts = ["ab:1000 cd:0"] * 2 + ["ab:0 cd:1000", "ac:1000 bd:500", "ab c?d"]

    rivals = rivals_of(ord("a"), [result("tichu", text) for text in texts])

    against = rivals.against[ord("d")]
    assert (against.won, against.lost, against.net) == (3, 1, 1500)
    assert [chr(player) for player, _ in by_success(rivals.beside)] == ["b"]
    assert rivals.form == (MatchVerdict.WON, MatchVerdict.WON, MatchVerdict.LOST, MatchVerdict.WON)
