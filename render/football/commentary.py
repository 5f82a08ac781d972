"""A sentence for each event, in words that need no knowledge of the sport."""

from engine.events import Event
from engine.football.events import Happened, Outcome, Verdict
from render.football.naming import Naming

_SIGNS: dict[str, str] = {
    Happened.TOSS: "🪙",
    Happened.PENALTY: "🚩",
    Happened.TOUCHDOWN: "🎉",
    Happened.SAFETY: "🎉",
    Happened.DOWNS: "🔄",
    Happened.ENDED: "🏁",
    **dict.fromkeys((Happened.QUARTER, Happened.HALFTIME, Happened.OVERTIME, Happened.UNTIMED), "⏱"),
}


def _key(event: Event) -> str:
    if event.kind == Happened.SNAP:
        outcome = event.detail.split()[0]
        return f"gain.{event.cards[0]}" if outcome in (Outcome.GAIN, Outcome.COMPLETE) else f"snap.{outcome}"
    if event.detail in (Verdict.GOOD, Verdict.FAILED):
        return f"{event.kind}.{event.detail}"
    if event.kind == Happened.PENALTY and event.detail != str(event.number):
        return "half_penalty"
    if event.kind == Happened.RETURN and (event.number or 0) <= 0:
        return "return_loss" if event.number else "no_return"
    return "drawn" if event.kind == Happened.ENDED and event.seat is None else event.kind


def comment(event: Event, say: Naming) -> str | None:
    if event.audience is not None:
        return None
    name, other = ("", "") if event.seat is None else (say.names[event.seat], say.names[1 - event.seat])
    number = abs(event.number or 0)
    quarter = say.quarter(number) if event.kind == Happened.QUARTER else ""
    return say(f"say.{_key(event)}", name=name, other=other, yards=say.yards(number), count=number, quarter=quarter)


def event_line(event: Event, say: Naming) -> str | None:
    text = comment(event, say)
    if event.kind == Happened.SNAP:
        _, down, to_go = event.detail.split()
        offence, defence = map(say.card, event.cards)
        return say("say.line", down=say.down(int(down), int(to_go)), offence=offence, defence=defence, comment=text)
    return text and f"{_SIGNS.get(event.kind, '')} {text}".lstrip()
