"""Holds what messages showed and what people pressed against what the database kept."""

import sqlite3
import sys
import zlib
from collections import defaultdict
from itertools import pairwise
from types import SimpleNamespace

from cogs.kit.layout import lay_out
from data.database import Reader
from data.filing import verdicts_on
from engine.snapshots import decode_state
from engine.table.match import MadeBy
from render.drawing.captions import ALT_LENGTH
from render.presenter import presenter_of
from render.table.screens import private_screen, public_screen
from tests.stub.stored import stored_moves
from tests.stub.world import Message


async def _drawn(picture):
    return picture.draw(*picture.arguments)


def shows(body, display):
    """Whether a message's body has this table or hand: its picture with its caption, or else its words."""
    if (picture := display.picture) and any(part.startswith(picture.alt[:ALT_LENGTH]) for part in body):
        return any(picture.caption in part for part in body)
    return any(display.text in part for part in body)


class _CrowdReader(Reader):
    """The crowd's own connection, for the bot's store functions."""

    async def rows(self, sql, parameters=()):
        cursor = self._connection.cursor()
        cursor.row_factory = sqlite3.Row
        return cursor.execute(sql, parameters).fetchall()


class Witness:
    """A move is confirmed once any message has shown the table after it."""

    def __init__(self, crowd):
        self.crowd, self.checked = crowd, 0
        self._sightings = defaultdict(set)
        self._histories = defaultdict(list)
        self._icon_sets = crowd.stub.icons, {}  # A bot that has only just started has no emoji yet.
        crowd.stub.world.watchers.append(self._see)

    def _see(self, message):
        party = self.crowd.party_in.get(message.channel_id)
        if party is not None and not message.ephemeral and message.body:
            finished = f"hp:{party.id}:replay:" in message.controls
            self._sightings[party].add((message.channel_id, message.body, finished))

    def _history(self, party):
        return stored_moves(self.crowd.db, party.id)

    def _state(self, party, row):
        return decode_state(party.match.game, row[-1], row[-2])

    def _shows(self, party, body, state, seat):
        presenter = presenter_of(party.match.table.game)
        for scene in map(party.scene, self._icon_sets):
            if shows(body, presenter.table(state.view(None), scene)):
                # Where the hand's picture is the table's as well, it holds nothing that the table does not.
                hand = None if seat is None or presenter.hand_shows_table else presenter.hand(state.view(seat), scene)
                if hand is None or shows(body, hand):
                    return True
        return False

    def lost(self):
        """Tables that were shown in a state that is not stored, or lost a stored move, since this was last asked.

        Ask while the bot is down: once it is back, a player could make the same move again.
        """
        lost = 0
        for party in self.crowd.parties:
            history, earlier, missing = self._history(party), self._histories[party], False
            for channel_id, body, finished in self._sightings.pop(party, ()):
                seat = party.match.table.seat_of(party.channels()[channel_id])
                states = (self._state(party, row) for row in reversed(history))
                stored = party.over if finished else any(self._shows(party, body, state, seat) for state in states)
                if not stored:
                    print(
                        f"Shown at {party.match.table.game} table {party.id} but not stored: {body!r:.300}",
                        file=sys.stderr,
                    )
                missing, self.checked = missing or not stored, self.checked + 1
            self._histories[party] = history
            whole = history[: len(earlier)] == earlier and self._state(party, history[-1]) == party.match.state
            lost += missing or not whole
        return lost

    def doubled(self):
        """Stored moves of people that no press accounts for. Presses of one button for one decision count once."""
        doubled = 0
        for party in self.crowd.parties:
            history, unspent = self._history(party), set(party.meant)
            for before, (seat, notation, made_by, *_) in pairwise(history):
                if made_by == MadeBy.PLAYER:
                    decision = self._state(party, before).decision(seat)
                    fitting = (tap for tap in unspent if (tap.seat, tap.move) == (seat, notation))
                    tap = next((tap for tap in fitting if tap.decision in (decision, None)), None)
                    doubled += tap is None
                    unspent.discard(tap)
        return doubled

    def duplicates(self):
        """Messages beyond the one that a table keeps in its channel and in each DM."""
        channels = (channel_id for party in self.crowd.parties for channel_id in party.channels())
        return sum(len(self.crowd.stub.world.messages(channel_id)[1:]) for channel_id in channels)

    def is_tidying(self):
        """Whether the bot knows of a message that it has yet to delete or look for."""
        sql = "SELECT 1 FROM leftovers UNION ALL SELECT 1 FROM send_attempts"
        return bool(self.crowd.db.execute(sql).fetchall())

    async def is_current(self, party):
        """Whether the channel and each DM hold a message with the words, controls and pictures of the stored state.

        Only for a finished table: the others show a deadline, which moves whenever the bot is down.
        """
        party.match.verdicts = await verdicts_on(_CrowdReader(self.crowd.db), party.match.table, 0)
        for channel_id, user_id in party.channels().items():
            shown = [(m.texts, set(m.controls), m.pictures) for m in self.crowd.stub.world.messages(channel_id)]
            expected = [await self._expected(party, user_id, icons) for icons in self._icon_sets]
            if not any(message in expected for message in shown):
                return False
        return True

    async def _expected(self, party, user_id, icons):
        app = SimpleNamespace(icons=icons, pictures=SimpleNamespace(png=_drawn))
        screen = private_screen(app.icons, party.match, user_id) if user_id else public_screen(app.icons, party.match)
        layout, message = await lay_out(app, screen, party.id), Message(0, 0)
        message.fill(layout.view.to_components())
        return message.texts, set(message.controls), tuple(zlib.crc32(file.fp.read()) for file in layout.files)
