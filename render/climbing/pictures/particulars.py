"""What each game adds to the table and the score sheet that all of them share."""

from dataclasses import dataclass

from engine.climbing.cards import Cards
from engine.climbing.combos import Kind
from engine.climbing.view import AnyView, Phase, Sheet
from engine.events import Seat
from render.climbing.pictures.kit import BACK
from render.climbing.pictures.naming import Naming


@dataclass(frozen=True, slots=True)
class Role:
    """What a seat is or has in this round: a mark before its name, and words or face-up cards after it."""

    mark: str = ""
    text: str = ""
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Sign:
    """What the whole table should know, in the top right corner. `told` is for the alt text."""

    text: str = ""
    told: str = ""
    mark: str = ""
    cards: Cards = ()
    alarm: bool = False


class Particulars:
    """A game with nothing to add."""

    def __init__(self, view: AnyView, say: Naming) -> None:
        self.view, self.say = view, say

    def role(self, seat: Seat) -> Role:
        return Role()

    def sign(self) -> Sign:
        return Sign()

    def note(self) -> str:
        """About the open trick."""
        return ""

    def has_left(self, seat: Seat) -> bool:
        return False

    def place(self, sheet: Sheet, seat: Seat) -> str:
        return self.say.place(sheet.order.index(seat) + 1)

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        """How a seat came by its points."""
        return Role()

    def reckoning(self, sheet: Sheet) -> str:
        """What the score sheet's figures rest on."""
        return ""

    def _place_by_cards(self, sheet: Sheet, seat: Seat) -> str:
        """Seats left with as many cards share a place."""
        level = (other for other in sheet.order if other == seat or 0 < sheet.left[other] == sheet.left[seat])
        return self.say.place(sheet.order.index(next(level)) + 1)

    def _cards_left(self, sheet: Sheet, seat: Seat) -> str:
        return self.say("sheet.left", count=sheet.left[seat]) if sheet.left[seat] else self.say("sheet.out")


class Shangyou(Particulars):
    """Points for places, and tribute."""

    def role(self, seat: Seat) -> Role:
        if self.view.phase is not Phase.EXCHANGE:
            return Role()
        place = self.view.standing.index(seat) + 1
        return Role() if 2 < place < self.view.players - 1 else Role(text=self.say("was", place=self.say.place(place)))

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        if self.view.match_over:
            return Role()
        place = sheet.order.index(seat)
        key = "gets_tribute" if place < 2 else "pays_tribute" if place >= len(sheet.order) - 2 else ""
        return Role(text=self.say(f"sheet.{key}") if key else "")

    def reckoning(self, sheet: Sheet) -> str:
        if self.view.rules.teams == 0 or self.view.players == 4:
            return self.say("sheet.places")
        first, second, third, *_, last = sheet.order
        if not self.view.allied(first, second):
            return self.say("sheet.split", team=self.say.team(1 - last % 2))
        if self.view.allied(first, third):
            return self.say("sheet.sweep")
        return self.say("sheet.one_two_last" if self.view.allied(first, last) else "sheet.one_two")


class Zhengfen(Particulars):
    """Points in won tricks."""

    def _worth(self, cards: list[str] | Cards) -> int:
        return self.view.rules.points(cards) or 0

    def _on_table(self) -> int:
        return sum(self._worth(played.combo.cards) for played in self.view.trick)

    def role(self, seat: Seat) -> Role:
        won = self._worth(self.view.won(seat))
        return Role(text=self.say("captured", points=won) if won else "")

    def sign(self) -> Sign:
        text = self.say("unplayed", points=self._worth(self.view.rules.pack) - self._worth(self.view.played_cards))
        return Sign(text, text)

    def note(self) -> str:
        return self.say("note.points", points=self._on_table())

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        view, first, last = self.view, sheet.order[0], sheet.order[-1]
        # The tricks are gone once the next round is dealt.
        if view.phase is Phase.OVER and seat in (first, last):
            own = self._worth(view.won(first))
            key = "sheet.with_spoils" if seat == first else "sheet.hands_over"
            return Role(text=self.say(key, own=own, spoils=sheet.points[first] - own))
        return Role(text=self.say("sheet.last" if seat == last else "sheet.first" if seat == first else "sheet.tricks"))

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.card_points")


class Doudizhu(Particulars):
    """Bids, the landlord, the kitty and the stake."""

    def _side(self, landlord: Seat | None, seat: Seat) -> Role:
        side = "landlord" if seat == landlord else "peasant"
        return Role(side, self.say(side))

    def role(self, seat: Seat) -> Role:
        if self.view.landlord is not None:
            return self._side(self.view.landlord, seat)
        bid = dict(self.view.bids).get(seat)
        return Role(text="" if bid is None else self.say("bid", bid=bid) if bid else self.say("no_bid"))

    def sign(self) -> Sign:
        view, say = self.view, self.say
        if view.landlord is None:
            return Sign()
        text = say("stake_doubled" if view.bombs else "stake", bid=view.bid, times=1 << view.bombs, stake=view.stake)
        told = f"{text}. {say('alt.kitty', cards=say.cards(view.kitty))}"
        return Sign(text, told, cards=view.kitty, alarm=view.bombs > 0)

    def place(self, sheet: Sheet, seat: Seat) -> str:
        """The peasants win and lose together."""
        return ""

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        side = self._side(sheet.landlord, seat)
        return Role(side.mark, f"{side.text} · {self._cards_left(sheet, seat)}")

    def reckoning(self, sheet: Sheet) -> str:
        stake = self.say(
            "sheet.stake_doubled" if sheet.bombs else "sheet.stake",
            bid=sheet.bid,
            count=sheet.bombs,
            times=1 << sheet.bombs,
            stake=sheet.bid << sheet.bombs,
        )
        return (
            f"{self.say('sheet.landlord_won' if sheet.order[0] == sheet.landlord else 'sheet.peasants_won')} · {stake}"
        )


class Titled(Particulars):
    """A title for each place of the last round."""

    def _title(self, order: tuple[Seat, ...], seat: Seat) -> Role:
        place, last = order.index(seat), len(order) - 1
        seconds = {1: "second", last - 1: "second_last"} if last > 2 else {}
        title = {0: "first", last: "last", **seconds}.get(place, "middle")
        return Role(title, self.say(f"title.{self.view.rules.key}.{title}"))

    def role(self, seat: Seat) -> Role:
        return self._title(self.view.standing, seat) if self.view.standing else Role()

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        return self._title(sheet.order, seat)

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.most_firsts")


class Daihinmin(Titled):
    """The order of ranks, which a revolution reverses."""

    def sign(self) -> Sign:
        text = self.say("order.reversed" if self.view.upside_down else "order.normal")
        return Sign(text, text, alarm=self.view.upside_down)

    def note(self) -> str:
        led, rules = self.view.trick[0].combo, self.view.rules
        revolts = led.size >= 4 and (led.kind is Kind.SET or getattr(rules, "run_revolution", False))
        return self.say("note.revolution") if revolts and getattr(rules, "revolution", "") == "after_trick" else ""


class Dalmuti(Titled):
    """A revolution, which calls off the tax."""

    def sign(self) -> Sign:
        view, say = self.view, self.say
        if view.revolt is None:
            return Sign(say("order.low"), say("order.low"))
        key = "greater_revolt" if view.greater_revolt else "revolt"
        return Sign(say(key, name=say.short(view.revolt, 130)), say(key, name=say.told[view.revolt]), alarm=True)


class Krass(Particulars):
    """Reserve cards, the pile and tokens."""

    def has_left(self, seat: Seat) -> bool:
        return not self.view.counts[seat] and seat not in self.view.out

    def role(self, seat: Seat) -> Role:
        reserve = self.view.reserves[seat]
        if not self.view.counts[seat]:
            return Role()
        return Role(text=self.say("reserve" if reserve else "no_reserve"), cards=reserve)

    def sign(self) -> Sign:
        text = self.say("pile", count=self.view.stock)
        return Sign(text, text, cards=(BACK,) if self.view.stock else ())

    def note(self) -> str:
        draws = sum(played.combo.kind is Kind.DRAW for played in self.view.trick)
        return self.say("note.draws", count=min(3 * draws, self.view.stock)) if draws else ""

    def place(self, sheet: Sheet, seat: Seat) -> str:
        return super().place(sheet, seat) if seat == sheet.order[-1] else self._place_by_cards(sheet, seat)

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        if seat not in sheet.order:
            return Role(text=self.say("status.gone"))
        if seat != sheet.order[-1]:
            return Role(text=self._cards_left(sheet, seat))
        return Role(text=self.say("sheet.bust" if sum(map(bool, sheet.left)) > 1 else "sheet.stuck"))

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.token" if any(sheet.points) else "sheet.no_token", name=self.say.short(sheet.order[-1]))


class Bigtwo(Particulars):
    """The order of suits, and a penalty for each card left."""

    def sign(self) -> Sign:
        return Sign(told=self.say("alt.suits"), mark="suits")

    def place(self, sheet: Sheet, seat: Seat) -> str:
        return self._place_by_cards(sheet, seat)

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        left = sheet.left[seat]
        if left and (times := -sheet.points[seat] // left) > 1:
            return Role(text=self.say("sheet.left_times", count=left, times=times))
        return Role(text=self._cards_left(sheet, seat))

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.penalties")


PARTICULARS: dict[str, type[Particulars]] = {
    "shangyou": Shangyou,
    "zhengfen": Zhengfen,
    "doudizhu": Doudizhu,
    "daihinmin": Daihinmin,
    "dalmuti": Dalmuti,
    "krass": Krass,
    "bigtwo": Bigtwo,
}
