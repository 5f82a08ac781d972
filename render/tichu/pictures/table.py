"""Reads the public part of a view into what the table's picture shows, and into its alt text."""

from collections.abc import Iterator

from engine.events import Seat
from engine.tichu.cards import points, rank_label
from engine.tichu.combos import Combo, Kind
from engine.tichu.view import FIRST_DEAL, SEATS, Phase, TichuView, team_of
from engine.tricks import Played
from render.drawing.captions import alt_text
from render.numerals import number, signed
from render.presenter import Scene
from render.screen import Picture
from render.tichu.pictures.naming import TichuCaptions
from render.tichu.pictures.table_layout import Notice, Plate, TableLayout, TopPlay, draw_table


def table_picture(view: TichuView, scene: Scene) -> Picture:
    say = TichuCaptions(scene)
    plates = tuple(_plate(view, seat, say) for seat in SEATS)
    earlier = view.trick[:-1] if view.trick else view.tricks[-1].plays if view.tricks and not _dog(view) else ()
    table = TableLayout(
        goal=say.goal(view),
        totals=view.totals,
        plates=plates,
        centre=_centre(view, say),
        earlier=tuple(played.combo.laid_out for played in earlier),
        note=_note(view, say),
        wish=say("wish", rank=rank_label(view.wish)) if view.wish else "",
    )
    return Picture(alt_text(_sentences(view, table, say)), draw_table, (table,))


def _dog(view: TichuView) -> Played[Combo] | None:
    """The Dog makes no trick, but stays in sight until the next lead, to show why the lead jumped."""
    if view.phase is Phase.PLAY and not view.trick and view.tricks and view.tricks[-1].plays[-1].combo.kind is Kind.DOG:
        return view.tricks[-1].plays[-1]
    return None


def _status(view: TichuView, seat: Seat) -> str:
    if view.dealing:
        if not view.answered[seat]:
            return "deciding"
        return "ready" if view.exchanged[seat] else "choosing" if seat in view.waiting_on else "answered"
    if seat == view.turn:
        return "giving" if view.phase is Phase.GIFT else "turn" if view.trick else "lead"
    if view.trick and view.trick[-1].seat == seat:
        return "top"
    return "passed" if seat in view.passed else ""


def _plate(view: TichuView, seat: Seat, say: TichuCaptions) -> Plate:
    call, status = view.calls[seat], _status(view, seat)
    return Plate(
        name=say.drawn[seat],
        count=view.counts[seat],
        place=say(f"place.{view.out.index(seat) + 1}") if seat in view.out else "",
        call=call,
        call_label=say(f"badge.{call}") if call else "",
        call_lost=bool(call and view.out and view.out[0] != seat),
        won=say("note.points", points=number(won)) if (won := points(view.won[seat])) else "",
        status=say(f"status.{status}") if status else "",
        waited_on=seat in view.waiting_on,
        on_top=status == "top",
    )


def _centre(view: TichuView, say: TichuCaptions) -> TopPlay | Notice:
    if view.dealing:
        backs = max(view.counts) <= FIRST_DEAL
        # Every seat sees this one picture, and some exchange while others still decide.
        stage = "both" if view.phase is Phase.GRAND and not backs else view.phase
        return Notice(say(f"notice.{stage}"), say(f"notice.{stage}_help"), backs)
    if view.phase is Phase.OVER:
        first, second = map(signed, view.history[-1].score)
        title = say.verdict(view) if view.match_over else say("notice.over", round=view.round)
        return Notice(title, say("notice.score", first=first, second=second))
    if top := view.trick[-1] if view.trick else _dog(view):
        combo = top.combo
        stands_for = combo.rank if len(combo.cards) == 1 else combo.phoenix
        return TopPlay(
            team=team_of(top.seat),
            owner=say.short(top.seat, 230),
            reading=say.combo(combo),
            cards=combo.laid_out,
            phoenix=rank_label(stands_for) if stands_for else "",
            bomb=combo.kind is Kind.BOMB,
        )
    assert view.turn is not None
    return Notice(say("notice.lead", name=say.short(view.turn, 260)), say("notice.lead_help"))


def _note(view: TichuView, say: TichuCaptions) -> str:
    if view.trick:
        key = {Phase.CLOSING: "note.closing", Phase.GIFT: "note.gift"}.get(view.phase, "note.points")
        return say(key, points=number(points(view.trick_cards)))
    if view.tricks and not _dog(view):
        return say("note.taken", name=say.short(view.tricks[-1].taker, 150))
    return ""


def _sentences(view: TichuView, table: TableLayout, say: TichuCaptions) -> Iterator[str]:
    yield say("alt.table", goal=table.goal)
    if top := view.trick[-1] if view.trick else _dog(view):
        reading, cards = say.combo(top.combo), say.cards(top.combo.laid_out)
        yield say("alt.top", name=say.told[top.seat], play=reading if cards in reading else f"{reading} ({cards})")
    elif isinstance(table.centre, Notice) and view.turn is None:
        yield table.centre.title
    yield table.note if view.trick else ""
    yield table.wish
    for seat, plate in enumerate(table.plates):
        call = say(f"call.{plate.call}") if plate.call else ""
        bet = say("alt.lost", call=call) if plate.call_lost else call
        facts = (plate.place or say("alt.cards", count=plate.count), bet, plate.won, plate.status)
        yield f"{say.told[seat]}: {', '.join(filter(None, facts))}"
    for team, total in enumerate(view.totals):
        yield f"{say.team(team)}: {total}"
    for played in reversed(view.trick[:-1]):
        yield say("alt.earlier", name=say.told[played.seat], combo=say.combo(played.combo))
