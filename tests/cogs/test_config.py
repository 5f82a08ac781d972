import logging
import os
import sys

import pytest

from cogs.kit import config, token
from cogs.kit.config import ConfigError, load_config
from cogs.kit.logs import DiscreetFormatter
from engine.saved_files import decoded

TOKEN = "aaa.bbb.ccc"


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(config, "decoded_apart", decoded)  # Quicker. test_footprint.py runs the real one.
    for name in config.setting_names():
        monkeypatch.delenv(name, raising=False)


def loaded(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / ".env").write_bytes(text.encode(encoding))
    return load_config(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    settings = loaded(tmp_path, newline.join([f"DISCORD_TOKEN={TOKEN}", "HANPAN_DATABASE=한판/a.db", ""]), encoding)
    assert (settings.token, settings.database) == (TOKEN, tmp_path / "한판" / "a.db")


@pytest.mark.parametrize(
    "line", ["discord_token = {}", 'DISCORD_TOKEN="Bot {}"', "export DISCORD_TOKEN=“{}”", "DISCORD_TOKEN=<{}>  # mine"]
)
def test_a_token_is_forgiven_what_people_type_round_it(tmp_path, line):
    assert loaded(tmp_path, line.format(TOKEN)).token == TOKEN


def test_a_quoted_windows_path_keeps_its_backslashes(tmp_path):
    assert str(loaded(tmp_path, r'HANPAN_DATABASE="new\tichu.db"').database).endswith(r"new\tichu.db")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"\n\n{TOKEN}", "line 3: write a setting as NAME=value"),
        ("HANPAN_DATABSE=x", "Did you mean HANPAN_DATABASE"),
        ("HANPAN_WORKERS=many", "HANPAN_WORKERS must be a whole number"),
        ("HANPAN_LOG_LEVEL=loud", "must be one of"),
        ("HANPAN_DATABASE=.", "is the folder"),
        ("#" * 70_000, "larger than 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_setting_is_named_and_a_token_is_never_echoed(tmp_path, text, message):
    with pytest.raises(ConfigError, match=message) as caught:
        loaded(tmp_path, text)
    assert TOKEN not in str(caught.value)


def test_the_example_is_all_defaults_and_the_environment_wins(tmp_path, monkeypatch):
    assert load_config(config.ROOT / ".env.example") == config.Config(config.data_folder() / "hanpan.db")
    monkeypatch.setenv("HANPAN_BACKUPS", "3")
    assert loaded(tmp_path, "HANPAN_BACKUPS=9").backups == 3


def test_on_a_terminal_the_token_is_asked_for_and_saved_privately_beside_the_other_settings(tmp_path, monkeypatch):
    loaded(tmp_path, "DISCORD_TOKEN=\r\nHANPAN_BACKUPS=2\r\n", "utf-16")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("getpass.getpass", lambda prompt: f" {TOKEN} ")

    assert token.ask_for_token() == TOKEN

    assert (load_config().token, load_config().backups) == (TOKEN, 2)
    assert os.name == "nt" or (tmp_path / ".env").stat().st_mode & 0o077 == 0


def test_a_log_line_holds_no_token_and_no_message_that_could_quote_a_hand():
    cards = " ".join(["PHX", "DRG"])
    try:
        raise KeyError(cards)
    except KeyError:
        record = logging.LogRecord("x", 40, "", 0, "%s /webhooks/1/secret-1", (TOKEN,), sys.exc_info())
    text = DiscreetFormatter(TOKEN).format(record)
    assert "KeyError" in text
    assert not any(secret in text for secret in (TOKEN, "secret-1", "PHX"))


@pytest.mark.parametrize(
    ("written", "contact"),
    [
        ("Ask in #help", "Ask in #help"),
        ('"Ask in #help"  # shown by /help', "Ask in #help"),
        ("“Ask in #help”", "Ask in #help"),
        ("#help", "#help"),
        ("'#help'", "#help"),
        ("Ask in #help # shown by /help", "Ask in #help"),
        ("  # nobody yet", ""),
    ],
)
def test_a_contact_keeps_the_name_of_a_channel(tmp_path, written, contact):
    assert loaded(tmp_path, f"# Ours.\n\nHANPAN_CONTACT={written}\nHANPAN_BACKUPS=2\n").contact == contact


def test_a_setting_that_ran_into_the_line_before_is_refused_unquoted(tmp_path):
    with pytest.raises(ConfigError, match="line 1: put DISCORD_TOKEN on a line of its own") as caught:
        loaded(tmp_path, f"HANPAN_CONTACT=Ask AnnDISCORD_TOKEN={TOKEN}")
    assert TOKEN not in str(caught.value)
