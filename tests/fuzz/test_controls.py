"""A custom id comes from the client. Whatever it says, the click is answered and nothing crashes."""

from random import Random

from engine.games import all_games
from tests.cogs.league.club_league import ask, at, report
from tests.fuzz.noise import EFFORT, damaged
from tests.simulator.club import components_of

ARGUMENTS = (
    "",
    "0",
    "1",
    "1.1",
    "1.0.0",
    "1.0.1.0",
    "1.1.1.1.1",
    "tichu.1.0.0",
    ".0.0",
    "typed.target_score",
    "pace.60",
)


def offered_arguments(club):
    """By route, those of every control that has been shown."""
    found = {}
    for message in club.messages(viewer=club.ann):
        for part in components_of(message):
            acts = [option["value"] for option in part.get("options", ())] or part.get("custom_id", "").split(":", 2)[
                2:
            ]
            for name, _, argument in (act.partition(":") for act in acts):
                found.setdefault(name, []).append(argument)
    return found


async def test_every_route_takes_any_argument(club):
    rng = Random(EFFORT)
    await club.lobby(people=2)
    await club.start("cascadia start", people=2)
    await report(club, club.bob, at(club.bob, club.ann), "7 -7", "gostop")
    await ask(club, club.ann, "league pad", game="gostop", players="ann, x")
    await ask(club, club.ann, "fixture open", game="gostop", format="knockout")
    for _ in range(2 * EFFORT):
        offered = offered_arguments(club)
        # Deleting one's data would leave the later clicks nothing to act on.
        for name in sorted(club.bot.routes.keys() - {"privacy", "leave"}):
            samples = offered.get(name) or [*ARGUMENTS, rng.choice(list(all_games()))]
            argument = damaged(rng, samples) if rng.random() < 0.5 else rng.choice(samples)
            custom_id = f"hp:{rng.choice((1, 1, 1, 1, 2, 2, 0, 2**63))}:{name}:{argument}"[:100]
            message = await ask(club, club.ann, "help") if rng.random() < 0.1 else await club.table(1)
            result = await club.forge(club.ann, message, custom_id)
            assert result.acknowledged, custom_id
            assert not club.errors, custom_id
