"""A panel with more to say than Discord allows."""

from dataclasses import replace

import pytest

from engine.table import talk
from engine.table.match import MadeBy
from engine.table.table import DAY, Remark
from render.language import LANGUAGES, Words
from render.presenter import presenter_of
from render.screen import TEXT_LIMIT, Picture, characters_in
from render.table import deals, wording
from render.table.panel import panel_screen
from render.table.seals import controls_of


@pytest.mark.parametrize("pictures", [True, False])
async def test_old_remarks_and_lines_give_way_to_the_deals_the_hand_and_the_prompt(club, pictures):
    table_id = await club.lobby(pace=DAY)
    async with club.changing(table_id) as match:
        rules = match.table.rules
        match.table.rules = replace(rules, setup=replace(rules.setup, changes=(("rounds", 8),)))
    await club.press(club.ann, await club.table(table_id), "Begin")
    match = await club.match(table_id)
    table, reader = match.table, match.table.players[0]
    assert len(match.deals.open) == 8
    for seat, player in enumerate(table.players):
        player.name = f"{seat}".ljust(32, "_")  # Escaping doubles each of these.
    match.settings[reader.user_id] = replace(match.settings_of(reader), pictures=pictures)
    reader.open_deal, longest = 1, 0
    for _ in range(60):
        state, now = match.state_of(1), match.clock.now()
        if not state.waiting_on():
            break
        seat = state.waiting_on()[0]
        match.move(seat, match.game.choose(state.view(seat), club.rng), MadeBy.COMPUTER, 1)
        if 1 not in match.waiting_deals(0):
            continue
        table.remarks = [Remark(2, table.players[1].name, f"say{n}".ljust(talk.LONGEST, "_"), now) for n in range(6)]
        for words in map(Words, LANGUAGES):
            scene = wording.scene_of(table, words, club.bot.icons if pictures else {})
            screen = panel_screen(match, 0, words, scene.icons)
            texts = (block.words if isinstance(block, Picture) else block for block in screen)
            text = "\n".join(block for block in texts if isinstance(block, str))
            longest = max(longest, characters_in(screen))
            assert deals.overview(match, match.deals, 0, scene, 1) in text
            assert presenter_of("tichu").hand(match.state_of(1).view(0), scene).text in text
            assert controls_of(match, 0, scene, 1).prompt in text
            assert "say5" in text
    assert TEXT_LIMIT - 300 < longest <= TEXT_LIMIT
