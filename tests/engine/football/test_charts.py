import hashlib
from itertools import pairwise

import msgspec
import pytest

from benchmarks.football import exact_figures
from engine.football.cards import CHARTED, OFFENCES, Toss
from engine.football.charts.editions import FOLDER, STANDARD, charts_named, name_of
from engine.football.charts.files import read_charts
from engine.football.charts.model import BadCharts, Charts
from engine.football.game import FootballGame
from engine.refusal import IllegalMove
from tests.engine.football.positions import standard

TEXT = "".join(path.read_text("utf-8") for path in sorted((FOLDER / STANDARD).glob("*.csv")))
DIVE_TOP = next(line for line in TEXT.splitlines() if line.startswith("dive,9 to 10"))


def saved(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "mine.csv").write_bytes(text.encode(encoding))
    return path


def test_the_standard_charts_meet_every_exact_target():
    assert [str(figure) for figure in exact_figures(standard()) if not figure.met] == []


def test_the_targets_notice_a_card_that_rules_the_game():
    charts = Charts(standard().cells, {**standard().modifiers, "bomb": (3,) * 9})

    missed = {figure.name[:2] for figure in exact_figures(charts) if not figure.met}

    assert {"K4", "G1", "G2", "G5"} <= missed


def test_results_never_get_worse_with_a_higher_row():
    for card in OFFENCES:
        for column in zip(*standard().cells[card], strict=True):
            worths = [cell if isinstance(cell, int) else -100 for cell in column]
            assert all(above >= below for above, below in pairwise(worths)), card


def test_an_edition_that_matches_name_never_changes():
    charts = charts_named("standard-1")
    cells = [charts.cells[card] for card in CHARTED], [charts.modifiers[card] for card in OFFENCES]

    assert hashlib.sha256(repr(cells).encode()).hexdigest()[:16] == "248b74ddb47ab276"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT, "utf-8-sig"),
        ("내 차트\n\n" + TEXT.replace("\n", "\r\n"), "cp949"),
        (TEXT.replace(",", "\t"), "utf-16"),
        ("sep=;\n" + TEXT.replace(",", ";").replace("  96", "96,0"), "utf-8"),
        (TEXT.upper().replace(" TO ", "–").replace(" -", " −").replace("GOALLINE,52", "Goal Line,5-2"), "utf-8"),
        (TEXT.replace("\ndive,7 to 8", "\n,7 to 8").replace("\n", ",,\n"), "utf-8"),
        (TEXT.replace(DIVE_TOP, f'# a note, "quoted" and, "open\n{DIVE_TOP}'), "utf-8"),
        ('My "charts\n' + TEXT.replace("card,", '"card",'), "utf-8"),
    ],
    ids=["bom", "korean title", "tabs", "semicolons", "typeset", "merged cells", "note", "title"],
)
def test_a_file_is_read_however_it_was_saved(tmp_path, text, encoding):
    assert name_of(read_charts(saved(tmp_path, text, encoding))) == STANDARD


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (DIVE_TOP, "dive,9 to 10,1,3,I,4,6,6,6,13,15,20", r"line 15 \(dive, row 9 to 10, column 6 to 7\).*'I'.* or F$"),
        (DIVE_TOP, "dive,9 to 10,1,3,3.5,4,6,6,6,13,15,20", r"column 6 to 7\): the cell is '3.5'.*whole number"),
        (DIVE_TOP, "dive,9 to 10,1,3,3,4,6,6,6,13,15", r"column 23 to 24\): the cell is empty"),
        (DIVE_TOP, DIVE_TOP + ",7", "more cells than the header"),
        (DIVE_TOP, f"{DIVE_TOP}\n{DIVE_TOP}", "line 16: dive, 9 to 10 is already given in .*line 15"),
        (DIVE_TOP, "", "lacks dive, row 9 to 10$"),
        ("dive,9 to 10", "dvie,9 to 10", "no card 'dvie'. Did you mean \"dive\""),
        ("dive,9 to 10", "dive,10-Sep", "d10 is '10-Sep'.*into a date"),
        (",2 to 3,", ",3-Feb,", 'no column "2 to 3".*into a date'),
        ("dive,    -3", "dive,    -4", r"\(dive, modifier, column goalline\).*from -3 to 3"),
        (TEXT, "", "has no header"),
        (DIVE_TOP, f'"{DIVE_TOP}', "line 15: a quote is never closed"),
        (TEXT, "PK\3\4", "is a workbook"),
        (TEXT, "0" * 300_000, "larger than 256 KB"),
    ],
    ids=range(14),
)
def test_a_bad_file_is_refused_with_the_cell_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(BadCharts, match=message):
        read_charts(saved(tmp_path, TEXT.replace(old, new)))


def test_a_missing_file_and_an_empty_folder_are_refused(tmp_path):
    with pytest.raises(BadCharts, match="cannot read"):
        read_charts(tmp_path / "nothing.csv")
    with pytest.raises(BadCharts, match="holds 0"):
        read_charts(tmp_path)


def test_charts_that_would_never_let_a_game_end_are_refused():
    with pytest.raises(BadCharts, match="kickoff-return"):
        Charts({**standard().cells, "kickoff-return": ((110,) * 10,) * 5}, standard().modifiers)


def test_a_hosts_charts_travel_in_the_state_and_take_little_room(tmp_path):
    game = FootballGame()
    game.use_charts(saved(tmp_path, TEXT.replace("  96", "  99")), bytes.decode)
    stored = msgspec.json.encode(game.start(game.default_setup(), 2, "seed")[0])
    charts_named.cache_clear()

    charts = msgspec.json.decode(stored, type=game.state_type).board.charts

    assert charts.cells["bomb"][0][-1] == 99
    assert (charts.cells["dive"], charts.modifiers) == (standard().cells["dive"], standard().modifiers)
    assert len(game.edition) < 1000


@pytest.mark.parametrize("name", ["standard-99", "packed-1:", "packed-1:eJwDAAAAAAE=", "packed-1:한"])
def test_a_toss_with_charts_that_cannot_be_read_is_refused(name):
    game = FootballGame()

    with pytest.raises(IllegalMove, match="unknown_charts"):
        game.start(game.default_setup(), 2, "seed")[0].apply(None, Toss(name))
