"""A game's rules inside Discord. The pages on options are made from the options themselves."""

from engine.game import AnyGame
from engine.games import all_games
from engine.refusal import Refusal
from render.language import Words
from render.presenter import presenter_of
from render.screen import Menu, Screen, Style, act_button
from render.table import wording

OPTIONS_A_PAGE = 10


def _option_pages(game: AnyGame, words: Words) -> list[tuple[str, str]]:
    values = game.option_values(game.default_setup(), game.seats[0])
    entries = [
        f"**{words(key)}** ({wording.value_name(game.key, option.name, values[option.name], words)})\n"
        + words(f"{key}.help")
        for option in game.options
        for key in [f"{game.key}.option.{option.name}"]
    ]
    pages = [entries[start : start + OPTIONS_A_PAGE] for start in range(0, len(entries), OPTIONS_A_PAGE)]
    return [
        (words("lobby.options") + (f" {number}" if len(pages) > 1 else ""), "\n".join([words("rules.defaults"), *page]))
        for number, page in enumerate(pages, 1)
    ]


def rules_screen(game_key: str, words: Words, number: int = 0) -> Screen:
    if game_key not in all_games():
        raise Refusal("general.outdated")
    prefixes = [f"{game_key}.rules.{page}" for page in presenter_of(game_key).rule_pages]
    pages = [(words(f"{prefix}.title"), words(f"{prefix}.text")) for prefix in prefixes]
    pages += _option_pages(all_games()[game_key], words)
    number = min(number, len(pages) - 1)
    title, text = pages[number]
    entries = (act_button(name, "rules-page", f"{game_key}.{index}") for index, (name, _) in enumerate(pages))
    last = number == len(pages) - 1
    buttons = (
        act_button("◀", "rules-page", f"{game_key}.{max(number - 1, 0)}.back", disabled=number == 0),
        act_button("▶", "rules-page", f"{game_key}.{number + 1}.on", Style.MAIN, disabled=last),
    )
    heading = f"### {words(f'{game_key}.name')} · {title}"
    return f"{heading}\n{text}", Menu(f"{number + 1}/{len(pages)} · {title}", tuple(entries)), buttons
