"""`/csv`."""

import io

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.app import Interaction
from cogs.kit.replies import tell
from cogs.league import completion
from cogs.league.context import command_context
from cogs.league.service import LeagueService
from cogs.league.sheets.importing import examine, screen_of
from data.league.csv import uploads
from data.league.csv.export import export_within
from engine.league.csv.decoding import ENCODINGS, require_size
from engine.league.csv.problems import BadFile
from render.league.csv.preview import ImportDraft, fault_text
from render.league.wording import game_named

_EXPORT_NAMES = {"results": "Results", "tables": "Standings", "audit": "History"}
_MOST_UPLOAD = 9 * 2**20


@app_commands.guild_only()
class Sheets(commands.GroupCog, group_name="csv", group_description="A league's results as spreadsheet files."):
    """Any member may export, as any member may read results and their history. Importing is for organisers."""

    @app_commands.command(name="import")
    @app_commands.choices(
        encoding=[
            app_commands.Choice(name=app_commands.locale_str(name.upper(), ko=name.upper()), value=name)
            for name in ENCODINGS
        ]
    )
    @app_commands.autocomplete(league=completion.leagues, game=completion.games)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        encoding: str | None = None,
        league: str | None = None,
        game: str | None = None,
        date: str | None = None,
        sheet: str | None = None,
    ) -> None:
        """Preview a file's results, then import them.

        Args:
            file: A CSV or .xlsx file of up to 2 MB
            encoding: Only if names come out garbled
            league: A named league. The server's own if left out
            game: The game, if the file does not name it
            date: The day, such as 2026-03-07, if the file has no dates
            sheet: One worksheet of a workbook. All that hold results if left out
        """
        here = await command_context(interaction, league)
        here.actor.require_organiser()
        try:
            require_size(file.size)
        except BadFile as bad:
            await tell(interaction, fault_text(bad, here.words))
            return
        said = {"game": game and game_named(game).key, "date": date, "sheet": sheet}
        answers = {topic: answer for topic, answer in said.items() if answer}
        content, user_id = await file.read(), interaction.user.id
        upload = await uploads.keep(here.app.db, here.league.id, user_id, content, encoding, here.actor.at, answers)
        draft = ImportDraft(upload.id)
        await here.whisper(screen_of(here, upload, draft, await examine(here, upload, draft)))

    @app_commands.command()
    @app_commands.choices(what=[app_commands.Choice(name=name, value=value) for value, name in _EXPORT_NAMES.items()])
    @app_commands.autocomplete(league=completion.leagues)
    async def export(
        self,
        interaction: Interaction,
        what: str = "results",
        semicolons: bool = False,
        league: str | None = None,
    ) -> None:
        """Get the results, the standings or the history of changes as a file.

        Args:
            what: The results if left out
            semicolons: Part the cells by semicolons, for spreadsheets that write 7,5 for 7.5
            league: A named league. The server's own if left out
        """
        here = await command_context(interaction, league)
        arguments = here.app.db.path, here.league, what, ";" if semicolons else ",", _MOST_UPLOAD
        name, content = await here.app.service(LeagueService).workers.run(export_within, *arguments)
        if len(content) > _MOST_UPLOAD:
            await tell(interaction, here.words("csv.export_too_large"))
        else:
            await tell(interaction, here.words("csv.exported"), [discord.File(io.BytesIO(content), name)])
