"""The table, the hand and the score sheet in words. They are enough to play by, without the pictures."""

from collections.abc import Iterable

from engine.climbing.view import AnyView, Phase, Sheet, Transfer
from engine.events import Seat
from render.climbing.wording import AnyWording

ROUNDS_LISTED = 20
ICONS_ON_THE_TABLE = 6  # An emoji takes some 40 characters of a message.
HAND_LENGTH = 900


def table_text(view: AnyView, say: AnyWording) -> str:
    if view.phase == Phase.OVER:
        lines = [*_sheet(view, view.history[-1], say), _ending(view, say)]
    else:
        seats = [_seat_line(view, seat, say) for seat in view.seating]
        lines = [*seats, *say.notes(view), *_top_play(view, say), say.status(view)]
    return "\n".join([_heading(view, say), *lines])


def swaps_line(view: AnyView, say: AnyWording) -> str:
    swaps = [_swap(view, transfer, say) for transfer in view.transfers if not transfer.public]
    return f"-# {' · '.join(swaps)}" if swaps else ""


def hand_text(view: AnyView, say: AnyWording) -> str:
    below = [swaps] if (swaps := swaps_line(view, say)) else []
    if not view.hand:
        return "\n".join([say("hand.empty"), *below])
    with_icons = "\n".join([say("hand.cards", cards=say.icons(view.hand)), *below])
    if len(with_icons) <= HAND_LENGTH:
        return with_icons
    return "\n".join([say("hand.cards", cards=say.cards(view.hand)), *below])


def scores_text(view: AnyView, say: AnyWording) -> str:
    if not view.history:
        return "\n".join([_heading(view, say), say("sheet.none")])
    *earlier, latest = view.history
    lines = [say("sheet.round", number=latest.number), *_sheet(view, latest, say)]
    if earlier:
        listed = earlier[-ROUNDS_LISTED:]
        lines.append(say("sheet.earlier", first=listed[0].number))
        for side in range(len(view.sides)):
            lines.append(f"-# {_side_name(view, side, say)}: {_joined(say.past_round(past, side) for past in listed)}")
    return "\n".join([_heading(view, say), *lines])


def _joined(facts: Iterable[str]) -> str:
    return " · ".join(filter(None, facts))


def _heading(view: AnyView, say: AnyWording) -> str:
    rounds, target = getattr(view.rules, "rounds", 0), getattr(view.rules, "target", 0)
    heading = say("table.round_of" if rounds else "table.round", number=view.round, rounds=rounds)
    marks = [say(f"team_mark.{team}") for team in range(view.rules.teams)]
    score = f"{marks[0]} **{view.totals[0]} : {view.totals[1]}** {marks[1]}" if marks else ""
    return _joined([heading, score, say("table.target", target=target) if target else ""])


def _seat_line(view: AnyView, seat: Seat, say: AnyWording) -> str:
    name = f"**{say.name(seat)}** ◂" if seat in view.waiting_on else say.name(seat)
    if seat in view.out:
        holding = say(f"place.{view.out.index(seat) + 1}")
    else:
        holding = say("table.cards", count=view.counts[seat]) if view.counts[seat] else say("table.eliminated")
    facts = [
        _marked(view, seat, name, say),
        say.title(view.standing, seat) if view.standing else "",
        holding,
        *say.seat_facts(view, seat),
        say.total(view.totals[seat]) if view.totals[seat] and not view.rules.teams else "",
        say("table.passed") if seat in view.passed else "",
    ]
    return _joined(facts)


def _top_play(view: AnyView, say: AnyWording) -> list[str]:
    if (best := view.best) is None:
        return []
    combo, faces = best.combo, view.rules.laid_out(best.combo)
    cards = say.icons(faces) if len(faces) <= ICONS_ON_THE_TABLE else say.cards(faces)
    points = view.rules.points(card for played in view.trick for card in played.combo.cards)
    facts = [
        say("table.top", name=say.name(best.seat), cards=cards),
        say.combo_name(combo.kind, combo.rank, faces),
        "" if points is None else say("table.trick_points", points=points),
    ]
    return [_joined(facts)]


def _swap(view: AnyView, transfer: Transfer, say: AnyWording) -> str:
    key, other = ("hand.gave", transfer.taker) if transfer.giver == view.seat else ("hand.got", transfer.giver)
    return say(key, name="" if other is None else say.name(other), cards=say.cards(transfer.cards))


def _sheet(view: AnyView, sheet: Sheet, say: AnyWording) -> list[str]:
    def points(seat: Seat) -> list[str]:
        return [*say.sheet_facts(view, sheet, seat), say("sheet.total", total=say.total(sheet.totals[seat]))]

    lines = []
    for place, seat in enumerate(sheet.order, 1):
        facts = [say(f"place.{place}") if say.ranks_places else "", _marked(view, seat, say.name(seat), say)]
        lines.append(_joined([*facts, say.title(sheet.order, seat), *([] if view.rules.teams else points(seat))]))
    lines += [_joined([_side_name(view, team, say), *points(team)]) for team in range(view.rules.teams)]
    return lines + say.sheet_notes(sheet)


def _marked(view: AnyView, seat: Seat, name: str, say: AnyWording) -> str:
    return f"{say(f'team_mark.{seat % view.rules.teams}')} {name}" if view.rules.teams else name


def _side_name(view: AnyView, side: int, say: AnyWording) -> str:
    return _marked(view, side, say(f"team.{side}") if view.rules.teams else say.name(side), say)


def _ending(view: AnyView, say: AnyWording) -> str:
    if not view.match_over:
        return say("table.status.over")
    names = say.words.listing([say.name(seat) for seat in view.winners])
    return say("table.status.won", names=names, count=len(view.winners))
