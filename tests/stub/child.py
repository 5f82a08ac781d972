"""`python -m tests.stub.child PORT SCRIPT [FLAW]` runs the bot's own script against the stub, and nothing else."""

import asyncio
import os
import runpy
import select
import sys

HELD_COMMIT_SECONDS = 2


def only_the_stub(port):
    """An audit hook that refuses every other address, and every look-up of a name."""

    def hook(event, arguments):
        if event in ("socket.connect", "socket.sendto"):
            allowed = arguments[1] == ("127.0.0.1", port)
        elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
            allowed = arguments[0] == "127.0.0.1"
        else:
            return
        if not allowed:
            raise PermissionError(f"{event} is allowed only to the stub")

    return hook


def end_with_the_stub():
    """The stub's process holds our standard input open. If it is killed, the bot must not go on calling its port.

    SIGIO then ends this process. A watching thread would get a heap of its own, which the real bot does not have.
    """
    import fcntl

    fcntl.fcntl(0, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(0, fcntl.F_SETFL, os.O_ASYNC)
    if select.select([0], [], [], 0)[0]:
        sys.exit(1)


def point_at_the_stub(port):
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/ws")


def answer_before_commit():
    """The flaw that the faults benchmark must catch: a move is shown while its transaction is still open."""
    from data.tables.store import TableStore

    save = TableStore._save

    async def save_and_show(store, tx, match, *before):
        due_at = await save(store, tx, match, *before)
        if match.steps:
            store.on_change(match, due_at)
            await asyncio.sleep(HELD_COMMIT_SECONDS)
        return due_at

    TableStore._save = save_and_show


def skip_the_search():
    """The flaw behind `duplicates`: a send that may have arrived is trusted to its nonce alone."""
    from cogs.kit.sending.attempts import Attempts

    async def find_nothing(attempts, attempt, newer_than):
        return None

    Attempts.find = find_nothing


FLAWS = {"answer-before-commit": answer_before_commit, "skip-the-search": skip_the_search}

if __name__ == "__main__":
    _, port, script, *flaws = sys.argv
    sys.addaudithook(only_the_stub(int(port)))
    point_at_the_stub(int(port))
    end_with_the_stub()
    for flaw in flaws:
        FLAWS[flaw]()
    sys.argv = [script]
    runpy.run_path(script, run_name="__main__")  # So that workers import what they would in real use.
