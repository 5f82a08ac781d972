"""A member's claim to a guest's results, and its answer."""

from engine.league.league import League
from engine.league.result import PlayerId
from engine.league.roster import Roster
from render.language import Words
from render.league.controls import league_title, organisers, packed
from render.league.wording import names_of
from render.plain import plain
from render.screen import Screen, Style, act_button


def claim_screen(league: League, players: Roster, guest: PlayerId, member: PlayerId, words: Words) -> Screen:
    names, address = names_of(players, words), organisers(league, words)
    return words("league.claim.asks", member=names.text(member), guest=names.text(guest), organisers=address), (
        act_button(words("league.claim.approve"), "league-claim", packed(guest, member, 1), Style.CONFIRM),
        act_button(words("league.claim.refuse"), "league-claim", packed(guest, member, 0)),
    )


def claim_push_line(league: League, players: Roster, guest: PlayerId, member: PlayerId, words: Words) -> str:
    title, names = plain(league_title(league, words), 64), names_of(players, words)
    return words("league.push.claim", league=title, member=names.text(member), guest=names.text(guest))


def settled_claim_screen(players: Roster, guest: PlayerId, member: PlayerId, words: Words, *, approved: bool) -> Screen:
    key, names = "league.done.merge" if approved else "league.claim.refused", names_of(players, words)
    return (words(key, guest=names.text(guest), player=names.text(member)),)
