"""A person's scenarios, achievements and title."""

from collections.abc import Collection

from engine.cascadia.goals import ACHIEVEMENTS, MARKS_PER_TITLE, SCENARIOS, achievement_mark, scenario_mark
from render.cascadia import naming
from render.language import Words


def progress_text(held: Collection[str], words: Words) -> str:
    def line(mark: str, number: int, goals: str) -> str:
        return f"{'✅' if mark in held else '⬜'} `{number}` {goals}"

    rank = len(held) // MARKS_PER_TITLE
    heading = words("cascadia.progress.heading", held=len(held), all=len(SCENARIOS) + len(ACHIEVEMENTS))
    lines = [
        f"{heading} · {words(f'cascadia.title.{rank}')}" if rank else heading,
        words("cascadia.progress.scenarios"),
    ]
    for number, scenario in SCENARIOS.items():
        goals = [scenario.cards, *(naming.goal(goal, words) for goal in scenario.goals)]
        lines.append(line(scenario_mark(number), number, " · ".join(goals)))
    lines.append(words("cascadia.progress.achievements"))
    lines += [line(achievement_mark(n), n, naming.goal(goal, words)) for n, goal in ACHIEVEMENTS.items()]
    return "\n".join(lines)
