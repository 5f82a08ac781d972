"""Jobs for real workers, which import this module."""

import os
import sys
import threading
import time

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


class NeedsTwo(Exception):
    """It can be pickled, but not read back."""

    def __init__(self, one, other):
        super().__init__(f"{one} and {other}")


def answer_badly(how, mark):
    with mark.open("a") as runs:
        runs.write("ran")
    if how == "value":
        return threading.Lock()
    raise NeedsTwo("this", "that") if how == "unreadable error" else ValueError("this and that", threading.Lock())


def share_of(more, behind):
    """The share of its budget that it gets, once word of the jobs `behind` it has come."""
    for _ in range(5000):
        share = (more.moment() - time.perf_counter()) / (more.latest - time.perf_counter())
        if share < 1 / (1 + behind) + 0.02:
            break
        time.sleep(0.001)
    return share
