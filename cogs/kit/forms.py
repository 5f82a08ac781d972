"""Modals of one-line inputs. An answer goes to the route of the form's act."""

from discord import ui

from cogs.kit.app import Click
from cogs.kit.layout import custom_id
from render.forms import Field
from render.plain import one_line
from render.screen import Act


async def open_form(click: Click, title: str, act: Act, fields: dict[str, Field]) -> None:
    modal = ui.Modal(title=one_line(title, 45), custom_id=custom_id(click.subject, act))
    for name, field in fields.items():
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=name,
            default=field.value or None,
            placeholder=field.hint,
            required=field.required,
            max_length=max(field.longest, len(field.value or "")),
        )
        modal.add_item(ui.Label(text=one_line(field.label, 45), component=box))
    modal.stop()
    await click.interaction.response.send_modal(modal)
