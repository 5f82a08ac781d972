"""`hanpan verify RECORD`."""

import argparse
import sys
from pathlib import Path

import msgspec

from engine.record import BadRecord, Record, verify
from engine.refusal import Refusal
from engine.saved_files import decoded, read_up_to
from engine.set_deals import is_set_deal
from render.language import Words
from render.panels import refusal_text

LARGEST_RECORD = 20 * 1024 * 1024


def read_record(path: Path) -> Record:
    try:
        raw = read_up_to(path, LARGEST_RECORD)
    except OSError as error:
        raise BadRecord(f"it cannot be read ({error.strerror})") from error
    if raw is None:
        raise BadRecord("it is larger than 20 MB")
    if (text := decoded(raw)) is None:
        raise BadRecord("it is not a match record (it is not text)")
    try:
        return msgspec.json.decode(text, type=Record)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise BadRecord(f"it is not a match record ({error})") from error


def run(arguments: argparse.Namespace) -> int:
    try:
        record = read_record(arguments.record)
        verdict = verify(record)
    except BadRecord as problem:
        why = f" {refusal_text(problem.__cause__, Words('en'))}" if isinstance(problem.__cause__, Refusal) else ""
        print(f"{arguments.record} does not verify: {problem}.{why}", file=sys.stderr)
        return 1
    if is_set_deal(record.secret):
        print("This was a guided game. Its deals were picked for teaching, and are NOT fair shuffles.")
    else:
        print(f"The secret has the hash {record.commitment}. Compare it with the one that the lobby showed.")
        print(f"All {verdict.shuffles} shuffles follow from the secret and the players' clicks.")
    if verdict.moves is None:
        print(f"The moves were not replayed: they were made under version {record.version} of the rules.")
    else:
        print(f"All {verdict.moves} moves are legal, and give the recorded result.")
    return 0
