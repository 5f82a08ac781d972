"""Reads the public part of a view into what the table's picture shows, and into its alt text."""

from collections.abc import Iterator

from engine.climbing.cards import Faces
from engine.climbing.combos import BOMBS
from engine.climbing.view import AnyView, Phase, Task
from engine.events import Seat
from render.climbing.pictures.kit import BACK
from render.climbing.pictures.naming import Naming
from render.climbing.pictures.particulars import PARTICULARS, Particulars
from render.climbing.pictures.table_layout import Notice, Row, Table, TopPlay, draw_table
from render.climbing.pictures.themes import THEMES, UPSIDE_DOWN
from render.drawing.captions import alt_text
from render.presenter import Scene
from render.screen import Picture

_NAME_ROOM = 250


def table_picture(view: AnyView, scene: Scene) -> Picture:
    say = Naming(view, scene)
    game = PARTICULARS[view.rules.key](view, say)
    table = Table(
        theme=UPSIDE_DOWN if view.upside_down else THEMES[view.rules.key],
        goal=say.goal(),
        sign=game.sign(),
        team_totals=view.totals[: view.rules.teams],
        rows=tuple(_row(view, seat, game, say) for seat in view.seating),
        centre=_centre(view, say),
        earlier=_earlier(view, say),
        note=_note(view, game, say),
    )
    return Picture(alt_text(_sentences(view, table, say)), draw_table, (table,))


def _status(view: AnyView, seat: Seat) -> str:
    waited_on, best = seat in view.waiting_on, view.best
    match view.phase:
        case Phase.AUCTION:
            return "bidding" if waited_on else ""
        case Phase.REVOLUTION:
            return "deciding" if waited_on else "ready"
        case Phase.EXCHANGE:
            return next(("taking" if d.task is Task.TAKE else "giving" for d in view.duties if d.seat == seat), "")
        case Phase.DRAW:
            return "drawing" if waited_on else ""
        case Phase.OVER:
            return ""
    if waited_on:
        return "turn" if view.trick else "lead"
    if best and best.seat == seat:
        return "top"
    if seat in view.passed:
        return "took" if view.reserves else "passed"
    return "played" if view.reserves and any(played.seat == seat for played in view.trick) else ""


def _row(view: AnyView, seat: Seat, game: Particulars, say: Naming) -> Row:
    gone = game.has_left(seat)
    status = "gone" if gone else _status(view, seat)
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


def _centre(view: AnyView, say: Naming) -> TopPlay | Notice:
    best = view.best
    match view.phase:
        case Phase.AUCTION:
            detail = say("notice.bid", bid=view.bid) if view.bid else say("notice.no_bid")
            return Notice(say("notice.auction"), detail, (BACK,) * view.stock)
        case Phase.REVOLUTION:
            return Notice(say("notice.revolution"), say("notice.revolution_help"), view.rules.wilds * 2)
        case Phase.EXCHANGE:
            return _exchange(view, say)
        case Phase.OVER:
            title = say.verdict() or say("notice.over", round=view.round)
            if best is None:
                return Notice(title, "")
            return Notice(title, say("notice.last_play", name=say.short(best.seat, _NAME_ROOM)), say.faces(best.combo))
    if best:
        owner, combo = say.short(best.seat, 220), best.combo
        return TopPlay(owner, say.combo(combo), say.faces(combo), bomb=combo.kind in BOMBS)
    name = say.short(view.waiting_on[0], _NAME_ROOM)
    if view.phase is Phase.DRAW:
        return Notice(say("notice.draws", name=name), say("notice.to_draw", count=view.to_draw), (BACK,) * view.to_draw)
    if view.required:
        return Notice(say("notice.lead", name=name), say("notice.opening"), (view.required,))
    return Notice(say("notice.lead", name=name), say("notice.open" if view.trick else "notice.lead_help"))


def _exchange(view: AnyView, say: Naming) -> Notice:
    title, duty = say(f"notice.exchange.{view.rules.key}"), view.duties[0]
    if duty.to is None:
        return Notice(title, say(f"notice.{duty.task}"), view.pool)
    owed = sum(duty.count for duty in view.duties)
    giving_back = all(duty.task is Task.GIVE_ANY for duty in view.duties)
    return Notice(title, say("notice.give_back" if giving_back else "notice.give_up"), (BACK,) * owed)


def _earlier(view: AnyView, say: Naming) -> tuple[Faces, ...]:
    """The open trick's other plays or, between tricks, the whole of the last."""
    if view.phase is not Phase.PLAY:
        return ()
    best, plays = view.best, view.trick or (view.tricks[-1].plays if view.tricks else ())
    return tuple(say.faces(played.combo) for played in plays if played is not best)


def _note(view: AnyView, game: Particulars, say: Naming) -> str:
    if view.phase is not Phase.PLAY:
        return ""
    if view.trick:
        return game.note()
    return say("note.won", name=say.short(view.tricks[-1].winner, 150)) if view.tricks else ""


def _sentences(view: AnyView, table: Table, say: Naming) -> Iterator[str]:
    yield table.goal
    best = view.best
    if isinstance(table.centre, Notice):
        yield say.verdict(told=True) or table.centre.title
        yield table.centre.detail
        if view.pool or (view.required and not best):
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
        facts = (role, held, row.status, say.total(seat) if row.team is None else say.team(row.team))
        yield f"{say.told[seat]}: {', '.join(filter(None, facts))}"
    for played in reversed(view.trick):
        if played is not best:
            yield say("alt.earlier", name=say.told[played.seat], combo=say.combo(played.combo))
