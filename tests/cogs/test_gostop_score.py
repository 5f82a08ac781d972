from tests.simulator.club import answer_of, labels_of, text_of


async def test_a_pile_with_two_readings_is_asked_about_in_private_and_settled_in_public_after_a_restart(club):
    asked = answer_of(await club.bob.slash(club.channel, "gostop score", winner="junk 16", loser="4 junk, cup"))
    assert asked.ephemeral
    assert labels_of(asked) == ["junk 4 + cup", "junk 1 + cup"]
    assert club.messages() == []

    await club.restart()
    await club.press(club.bob, asked, "junk 4")

    (settled,) = club.messages(viewer=club.bob)
    assert not settled.ephemeral
    assert "collects **7**" in text_of(settled)
