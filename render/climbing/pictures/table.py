"""Reads the public part of a view into what the table's picture shows, and into its alt text."""

from collections.abc import Iterator

from engine.climbing.cards import Faces
from engine.climbing.view import AnyView, Phase, Task
from engine.events import Seat
from render.climbing.pictures.captions import ClimbingCaptions
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.table_layout import NAME_ROOM, Notice, Row, TableLayout, TopPlay, draw_table
from render.drawing.captions import alt_text
from render.screen import Picture


def table_picture(game: PictureFacts) -> Picture:
    view, say = game.view, game.say
    table = TableLayout(
        theme=game.table_theme(),
        goal=say.goal(),
        sign=game.sign(),
        team_totals=view.totals[: view.rules.teams],
        rows=tuple(_row(view, seat, game, say) for seat in view.seating),
        centre=game.notice() or _centre(view, say),
        earlier=_earlier(view, say),
        note=_note(view, game, say),
    )
    return Picture(alt_text(_sentences(view, table, say)), draw_table, (table,))


def _row(view: AnyView, seat: Seat, game: PictureFacts, say: ClimbingCaptions) -> Row:
    gone = game.has_left(seat)
    status = "gone" if gone else game.status(seat)
    return Row(
        name=say.drawn[seat],
        team=seat % view.rules.teams if view.rules.teams else None,
        role=game.role(seat),
        status=say(f"status.{status}") if status else "",
        count=None if gone else view.counts[seat],
        place=say.place(view.out.index(seat) + 1) if seat in view.out else "",
        total=view.totals[seat],
        waited_on=seat in view.waiting_on,
        on_top=status == "top",
    )


def _centre(view: AnyView, say: ClimbingCaptions) -> TopPlay | Notice:
    best = view.best
    match view.phase:
        case Phase.EXCHANGE:
            return _exchange(view, say)
        case Phase.OVER:
            title = say.verdict() or say("notice.over", round=view.round)
            if best is None:
                return Notice(title, "")
            return Notice(title, say("notice.last_play", name=say.short(best.seat, NAME_ROOM)), say.faces(best.combo))
    if best:
        owner, combo = say.short(best.seat, 220), best.combo
        return TopPlay(owner, say.combo(combo), say.faces(combo), bomb=combo.kind in view.rules.bombs)
    name = say.short(view.waiting_on[0], NAME_ROOM)
    if view.required:
        return Notice(say("notice.lead", name=name), say("notice.opening"), (view.required,), told=True)
    return Notice(say("notice.lead", name=name), say("notice.open" if view.trick else "notice.lead_help"))


def _exchange(view: AnyView, say: ClimbingCaptions) -> Notice:
    giving_back = all(duty.task == Task.GIVE_ANY for duty in view.duties)
    return Notice(say("notice.exchange"), say("notice.give_back" if giving_back else "notice.give_up"))


def _earlier(view: AnyView, say: ClimbingCaptions) -> tuple[Faces, ...]:
    """The open trick's other plays or, between tricks, the whole of the last."""
    if view.phase != Phase.PLAY:
        return ()
    best, plays = view.best, view.trick or (view.tricks[-1].plays if view.tricks else ())
    return tuple(say.faces(played.combo) for played in plays if played is not best)


def _note(view: AnyView, game: PictureFacts, say: ClimbingCaptions) -> str:
    if view.phase != Phase.PLAY:
        return ""
    if view.trick:
        return game.note()
    return say("note.won", name=say.short(view.tricks[-1].taker, 150)) if view.tricks else ""


def _sentences(view: AnyView, table: TableLayout, say: ClimbingCaptions) -> Iterator[str]:
    yield table.goal
    best = view.best
    if isinstance(table.centre, Notice):
        yield say.verdict(told=True) or table.centre.title
        yield table.centre.detail
        if table.centre.told:
            yield say.cards(table.centre.faces)
    if best:
        reading, cards = say.combo(best.combo), say.cards(view.rules.laid_out(best.combo))
        yield say("alt.top", name=say.told[best.seat], play=reading if cards == reading else f"{reading} ({cards})")
    yield table.sign.told
    yield table.note
    for team, total in enumerate(table.team_totals):
        yield f"{say.team(team)}: {total}"
    for seat, row in zip(view.seating, table.rows, strict=True):
        held = row.place or ("" if row.count is None else say("alt.cards", count=row.count))
        role = f"{row.role.text} ({say.cards(row.role.cards)})" if row.role.cards else row.role.text
        tally = say(f"tally.{table.theme.tally}", count=row.total)
        facts = (role, held, row.status, tally if row.team is None else say.team(row.team))
        yield f"{say.told[seat]}: {', '.join(filter(None, facts))}"
    for played in reversed(view.trick):
        if played is not best:
            yield say("alt.earlier", name=say.told[played.seat], combo=say.combo(played.combo))
