"""Nothing leans on a private part of discord.py. Ruff's SLF001 sees `other._name`, and this sees the rest."""

import inspect
import pkgutil
import re
from functools import cache
from importlib import import_module

import discord

import cogs
from tests.simulator.club import said


@cache
def private_names(cls):
    return set(re.findall(r"(?:self\.|cls\.|def )(_[a-z]\w*)", inspect.getsource(cls)))


def test_no_subclass_uses_or_overrides_a_private_name_of_discord_py():
    names = ["bot", *(module.name for module in pkgutil.walk_packages(cogs.__path__, "cogs."))]
    ours = [
        cls
        for name in names
        for _, cls in inspect.getmembers(import_module(name), inspect.isclass)
        if cls.__module__ == name
    ]
    pairs = [(cls, base) for cls in ours for base in cls.__mro__ if base.__module__.startswith("discord.")]
    assert len(pairs) > 10
    assert [(cls, shared) for cls, base in pairs if (shared := private_names(cls) & private_names(base))] == []


async def test_a_command_is_answered_although_the_confirmation_of_its_deferral_was_lost(club, monkeypatch):
    expected = said(await club.bob.slash(club.channel, "settings show"))
    defer, tries = discord.InteractionResponse.defer, []

    async def arrives_unconfirmed(response, **options):
        tries.append(options)
        await defer(discord.InteractionResponse(response._parent), **options)
        raise ConnectionResetError

    monkeypatch.setattr(discord.InteractionResponse, "defer", arrives_unconfirmed)
    assert said(await club.bob.slash(club.channel, "settings show")) == expected
    assert len(tries) == 2
