"""A lobby leaves out the options that do nothing."""

import json

from tests.simulator.club import answer_of, components_of, text_of


async def test_a_scenario_hides_the_scoring_cards(club):
    lobby = (await club.ann.slash(club.channel, "cascadia start", cards="a", scenario=3)).response
    form = json.dumps(list(components_of(answer_of(await club.press(club.ann, lobby, "Options")))))

    for shown in text_of(lobby), form:
        assert "Scenario" in shown
        assert "Scoring cards" not in shown
    assert "Bear" not in form
