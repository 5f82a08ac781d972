"""The question whether typed names mean members of the server."""

from engine.league.guests import Fits, only_reading
from engine.league.roster import Roster
from render.language import Words
from render.league.controls import packed
from render.league.wording import fitted
from render.plain import one_line, plain
from render.screen import MENU_LENGTH, Button, Menu, Screen, Style, act_button

EVERY_GUEST = NO_MEMBER = 0


def _lines(players: Roster, fits: Fits, words: Words) -> list[str]:
    return [
        words(
            "league.fits.line",
            name=plain(players.names[guest]),
            members=" / ".join(f"<@{account.user_id}>" for account in accounts),
        )
        for guest, accounts in fits.items()
    ]


def _answers(players: Roster, fits: Fits, route: str, seen: str, words: Words) -> list[Button]:
    return [
        act_button(
            words("league.fits.member", name=one_line(players.names[guest]), member=one_line(account.name)),
            route,
            packed(seen, guest, account.tag),
            Style.MAIN,
        )
        for guest, accounts in fits.items()
        for account in accounts
    ]


def _all_of_them(fits: Fits, route: str, seen: str, words: Words) -> tuple[Button, ...]:
    button = act_button(words("league.fits.all"), route, packed(seen, EVERY_GUEST, NO_MEMBER), Style.CONFIRM)
    return (button,) if len(fits) > 1 and only_reading(fits) else ()


def fits_screen(players: Roster, fits: Fits, seen: str, words: Words) -> Screen:
    """For a report or a correction that is held meanwhile. Single answers are about the first name."""
    first = next(iter(fits))
    lines = [words("league.fits.question", count=len(fits)), *_lines(players, fits, words)]
    guest = words("league.fits.guest", name=one_line(players.names[first]))
    answers = _answers(players, {first: fits[first]}, "league-fit", seen, words)
    return (
        fitted([*lines, f"-# {words('league.fits.nothing_yet')}"]),
        _all_of_them(fits, "league-fit", seen, words),
        (*answers, act_button(guest, "league-fit", packed(seen, first, NO_MEMBER))),
    )


def pad_fits(players: Roster, fits: Fits, seen: str, words: Words) -> Screen:
    """Under a score pad, which goes on without an answer."""
    if not fits:
        return ()
    answers = tuple(_answers(players, fits, "league-pad-fit", seen, words))
    return (
        fitted([f"-# {line}" for line in _lines(players, fits, words)], 500),
        _all_of_them(fits, "league-pad-fit", seen, words),
        answers if len(answers) <= 3 else Menu(words("league.fits.pick"), answers[:MENU_LENGTH]),
    )
