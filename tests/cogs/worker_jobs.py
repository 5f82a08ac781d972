"""Jobs for real workers, which import this module."""

import os
import sys
import threading

from engine.refusal import Refusal


def hang():
    threading.Event().wait()


def hang_once(mark):
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        hang()
    return os.getpid()


def refuse():
    raise Refusal("table.unknown", number=7)


def chatter():
    print("noise", flush=True)
    return sys.stdin.read()
