"""Seeded damage to valid input. HANPAN_FUZZ=20 makes twenty times as many tries."""

import os
import re

EFFORT = int(os.environ.get("HANPAN_FUZZ", "1"))
ODDITIES = (
    *" \t\n\0,;:.=@#+-*/\\\"'()[]{}<>|~$%&^_?",
    *("0", "00", "-1", "1", "2", "7", "99", "9" * 19, "9" * 70, "1e9", "1.5", "nan", "²", "①", "٣", "５", "½"),
    *("ß", "İ", "ﬃ", "ㅋ", "가", "王", "ש", "😀", "\u200b", "\u202e", "\u0301", "\ufeff", "\x85", "{0}", "%s"),
)


def _words(text):
    return re.findall(r"\w+|\W", text)


def damaged(rng, samples):
    """One of the samples, with a few words dropped, doubled, swapped or brought in from elsewhere."""
    words = _words(rng.choice(samples))
    for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
        at = rng.randint(0, len(words))
        other = rng.choice(ODDITIES if rng.random() < 0.5 else _words(rng.choice(samples)) or ODDITIES)
        match rng.randrange(7):
            case 0:
                del words[at : at + rng.randint(1, 3)]
            case 1:
                del words[at:]
            case 2:
                words[at:at] = words[at : at + rng.randint(1, 4)] * rng.choice((1, 2, 30))
            case 3:
                words.insert(at, other)
            case 4:
                words[at:at] = [" ", other, " "]
            case _:
                words[at : at + 1] = [other]
    return "".join(words)


def saved(rng, text):
    """The text as some editor might save it, now and then with a bad byte."""
    content = bytearray(
        text.encode(rng.choice(["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "cp949"]), "replace")
    )
    if content and rng.random() < 0.1:
        content[rng.randrange(len(content))] = rng.randrange(256)
    return bytes(content)
