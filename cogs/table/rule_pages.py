"""A game's rules inside Discord. The pages on options are made from the options themselves."""

from cogs.kit.app import Click
from cogs.kit.replies import redraw, show
from cogs.kit.routing import number_in
from render.table.rule_pages import rules_screen


async def rules(click: Click) -> None:
    await show(click.interaction, rules_screen(click.argument, click.words))


async def rules_page(click: Click) -> None:
    game, number, *_ = f"{click.argument}.".split(".")
    await redraw(click.interaction, rules_screen(game, click.words, number_in(number)))


ROUTES = {"rules": rules, "rules-page": rules_page}
