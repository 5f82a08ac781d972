"""What there is to play."""

from engine.game import AnyGame
from engine.games import all_games
from render.language import Words
from render.plain import one_line
from render.screen import Menu, Screen, act_button

MOST_PEOPLE = 8


def _players(game: AnyGame) -> str:
    return str(game.seats[0]) if len(game.seats) == 1 else f"{game.seats[0]}–{game.seats[-1]}"


def _place(key: str, words: Words) -> tuple[bool, str]:
    """The games that can teach a newcomer come first."""
    return f"{key}.lesson.farewell" not in words, words(f"{key}.name")


def fitting_screen(people: int | None, words: Words) -> Screen:
    counts = (act_button(words("help.players", players=n), "fitting", n) for n in range(1, MOST_PEOPLE + 1))
    how_many = Menu(words("help.how_many"), tuple(counts))
    if people is None:
        return words("help.how_many"), how_many
    needs = {
        game.key: game.players_needed(game.default_setup(), people) - people
        for game in all_games().values()
        if people <= game.seats[-1]
    }
    keys = sorted(needs, key=lambda key: (needs[key], _place(key, words)))
    lines = [
        f"**{words(f'{key}.name')}**"
        + (f" ({words('help.with_computers', count=needs[key])})" if needs[key] else "")
        + f"\n-# {words(f'{key}.blurb')}"
        for key in keys
    ]
    text = "\n".join([words("help.fitting", count=people), *lines])
    games = tuple(act_button(words(f"{key}.name"), "open-lobby", key) for key in keys)
    return (text, Menu(words("help.open"), games), how_many) if games else (text, how_many)


def dm_games_screen(people: int | None, words: Words) -> Screen:
    keys = sorted(all_games(), key=lambda key: _place(key, words))
    lines = [words("dm.games"), *(f"**{words(f'{key}.name')}**\n-# {words(f'{key}.blurb')}" for key in keys)]
    games = tuple(act_button(words(f"{key}.name"), "open-lobby", key) for key in keys)
    return "\n".join(lines), words("dm.no_friends") if (people or 1) > 1 else "", Menu(words("dm.play"), games)


def help_screen(starts: dict[str, str], contact: str, words: Words, in_dm: list[str] | None = None) -> Screen:
    """`starts` has the name of each game's start command. `in_dm` has the other commands that deal there."""
    games = sorted(all_games().values(), key=lambda game: _place(game.key, words))
    lines = [
        f"`/{starts[game.key]}` **{words(f'{game.key}.name')}**"
        + (f" · {words('help.players', players=_players(game))}" if in_dm is None else "")
        for game in games
    ]
    rules = Menu(words("help.rules"), tuple(act_button(words(f"{g.key}.name"), "rules", g.key) for g in games))
    footer = f"-# {words('help.contact', contact=one_line(contact, 200))}" if one_line(contact) else ""
    if in_dm is not None:
        lines.append(words("dm.help_also", commands=", ".join(f"`/{name}`" for name in in_dm)))
        return words("dm.help_intro"), "\n".join(lines), words("dm.help_more"), rules, footer
    return words("help.intro"), "\n".join(lines), words("help.more"), rules, footer
