"""The table, the hand and the score sheet in words. They are enough to play by, without the pictures."""

from itertools import groupby

from engine.events import Seat
from engine.tichu.cards import PHOENIX, RANK, SPECIALS, points, rank_label, sort_hand
from engine.tichu.combos import Kind
from engine.tichu.scoring import ONE_TWO_POINTS
from engine.tichu.view import SEATS, Phase, RoundScore, TichuView, opponents_of, others_of, team_of
from render.language import Words
from render.numerals import number, signed
from render.presenter import Scene
from render.tichu.naming import SUIT_SIGNS, card_text, cards_icons, combo_name

SCORES_LENGTH = 3500


def team_name(team: int, words: Words) -> str:
    return f"{words(f'tichu.team_mark.{team}')} {words(f'tichu.team.{team}')}"


def score_line(score: tuple[int, int], words: Words) -> str:
    return f"{words('tichu.team_mark.0')} **{number(score[0])} : {number(score[1])}** {words('tichu.team_mark.1')}"


def table_text(view: TichuView, scene: Scene) -> str:
    if view.phase is Phase.OVER:
        lines = [*_teams(scene), *_sheet(view.history[-1], scene), _ending(view, scene.words)]
    else:
        lines = [*(_seat_line(view, seat, scene) for seat in SEATS), *_trick(view, scene), _status(view, scene)]
    return "\n".join([_heading(view, scene.words), *lines])


def hand_text(view: TichuView, scene: Scene) -> str:
    words = scene.words
    lines = [words("tichu.hand.cards", cards=cards_icons(view.hand, scene)) if view.hand else words("tichu.hand.empty")]
    if view.received:
        swaps = [
            words("tichu.hand.swap", name=scene.name(seat), gave=card_text(gave, words), got=card_text(got, words))
            for seat, gave, got in zip(others_of(view.me), view.given, view.received, strict=True)
        ]
        lines.append("-# " + " · ".join(swaps))
    return "\n".join(lines)


def scores_text(view: TichuView, scene: Scene) -> str:
    words = scene.words
    lines = [_heading(view, words), *_teams(scene)]
    if not view.history:
        return "\n".join([*lines, words("tichu.sheet.none")])
    *earlier, latest = view.history
    rounds = [f"{_round_line(past, words)}\n-# {' · '.join(_details(past, scene, brief=True))}" for past in earlier]
    rounds.append("\n".join([_round_line(latest, words), *_details(latest, scene)]))
    room = SCORES_LENGTH - len("\n".join(lines))
    # Only when a message cannot hold them all are the first rounds summed up.
    summed = next((count for count in range(len(earlier)) if len("\n".join(rounds[count:])) <= room), len(earlier))
    if summed:
        lines.append(words("tichu.sheet.earlier", number=summed, score=score_line(earlier[summed - 1].totals, words)))
    return "\n".join(lines + rounds[summed:])


def gone_text(view: TichuView, words: Words) -> str:
    """By rank, each with the suits that have been played."""
    played = sort_hand(card for one in view.plays for card in one.combo.cards)
    ranks = groupby((card for card in played if card not in SPECIALS), RANK.__getitem__)
    plain = [f"**{rank_label(rank)}**{''.join(SUIT_SIGNS[card[1]] for card in cards)}" for rank, cards in ranks]
    return " · ".join([*plain, *(card_text(card, words) for card in played if card in SPECIALS)])


def _heading(view: TichuView, words: Words) -> str:
    return words(
        "tichu.table.heading_of" if view.rules.rounds else "tichu.table.heading",
        number=view.round,
        rounds=view.rules.rounds,
        score=score_line(view.totals, words),
        target=view.rules.target_score,
    )


def _teams(scene: Scene) -> list[str]:
    return [f"{team_name(team, scene.words)}: {scene.name(team)}, {scene.name(team + 2)}" for team in (0, 1)]


def _seat_line(view: TichuView, seat: Seat, scene: Scene) -> str:
    words, name = scene.words, scene.name(seat)
    facts = [f"**{name}** ◂" if seat in view.waiting_on else name]
    if seat in view.out:
        facts.append(words(f"tichu.place.{view.out.index(seat) + 1}"))
    else:
        facts.append(words("tichu.table.cards", count=view.counts[seat]))
    if call := view.calls[seat]:
        facts.append(f"**{words(f'tichu.call.{call}')}**")
    if won := points(view.won[seat]):
        facts.append(words("tichu.table.points", points=number(won)))
    if seat in view.passed:
        facts.append(words("tichu.table.passed"))
    return f"{words(f'tichu.team_mark.{team_of(seat)}')} {' · '.join(facts)}"


def _trick(view: TichuView, scene: Scene) -> list[str]:
    words, lines = scene.words, []
    if top := view.top:
        name = combo_name(top.kind, top.rank, top.cards, words)
        speaks_for_itself = top.kind is Kind.SINGLE and top.cards != (PHOENIX,)
        lines.append(
            words(
                "tichu.table.top_card" if speaks_for_itself else "tichu.table.top",
                name=scene.name(view.trick[-1].seat),
                cards=cards_icons(top.laid_out, scene),
                combo=name,
                points=number(points(view.trick_cards)),
            )
        )
    if view.wish:
        lines.append(words("tichu.table.wish", rank=rank_label(view.wish)))
    return lines


def _status(view: TichuView, scene: Scene) -> str:
    if view.turn is None:
        return scene.words(f"tichu.table.status.{view.phase}")
    if view.phase is Phase.GIFT:
        one, other = map(scene.name, opponents_of(view.turn))
        return scene.words("tichu.table.status.gift", name=scene.name(view.turn), one=one, other=other)
    return scene.words(f"tichu.table.status.{'follow' if view.trick else 'lead'}", name=scene.name(view.turn))


def _round_line(sheet: RoundScore, words: Words) -> str:
    return words("tichu.sheet.round", number=sheet.number, score=score_line(sheet.score, words))


def _sheet(sheet: RoundScore, scene: Scene) -> list[str]:
    return [*_details(sheet, scene), _round_line(sheet, scene.words)]


def _details(sheet: RoundScore, scene: Scene, *, brief: bool = False) -> list[str]:
    words = scene.words
    lines = [words("tichu.sheet.out", names=" → ".join(map(scene.name, sheet.out)))]
    if sheet.offender is not None:
        lines.append(words("tichu.event.forfeit", name=scene.name(sheet.offender)))
    elif sheet.one_two is not None:
        lines.append(words("tichu.sheet.one_two", team=team_name(sheet.one_two, words), points=ONE_TWO_POINTS))
    elif sheet.last is not None:
        lines.append(words("tichu.sheet.cards", score=score_line(sheet.card_points, words)))
    if sheet.last is not None and not brief:
        lines.append(
            words(
                "tichu.sheet.transfers",
                name=scene.name(sheet.last),
                hand=sheet.last_hand_points,
                team=team_name(1 - team_of(sheet.last), words),
                tricks=sheet.last_trick_points,
                first=scene.name(sheet.out[0]),
            )
        )
    return lines + [call_outcome(bet.seat, bet.call, bet.points, scene) for bet in sheet.calls]


def call_outcome(seat: Seat, call: str, gain: int, scene: Scene) -> str:
    key = "tichu.sheet.call_made" if gain > 0 else "tichu.sheet.call_failed"
    return scene.words(key, name=scene.name(seat), call=scene.words(f"tichu.call.{call}"), points=signed(gain))


def _ending(view: TichuView, words: Words) -> str:
    if not view.match_over:
        return words("tichu.table.status.over")
    if view.winner is None:
        return words("tichu.table.status.drawn")
    return words("tichu.table.status.won", team=team_name(view.winner, words))
