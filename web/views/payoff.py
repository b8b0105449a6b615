"""What a twist did, to the table and to me. Each twist's template picks its words from these."""

from blackjack_core import Card, Hand, Name, SeenRound, Value
from blackjack_core.events import CardPassed, LieShown
from blackjack_core.twists.rivalry import player_before
from web.rooms.people import People
from web.views.part import NOTHING, Part
from web.views.twist_facts import Person


class Friend(Person, frozen=True):
    # Their answer to the twist's question, and what the twist paid them.
    choice: str
    profit: int


class ForTheTable(Value, frozen=True):
    pot: int
    payers: tuple[Friend, ...]
    # Those who won the pot, or else those whom the dealer paid.
    winners: tuple[Friend, ...]
    was_asked: bool
    # Pairs: who told the lie or passed the card, and to whom.
    lies: tuple[tuple[Friend, Friend], ...]
    naturals_passed: tuple[tuple[Friend, Friend], ...]
    dealer_began_on: Hand


class ForMe(Value, frozen=True):
    choice: str
    began_on: Hand
    # The player before me, and any card that they passed me.
    previous: Friend
    card_passed: Card | None


class PayoffView(Part, frozen=True):
    twist: str
    # What the whole table is told, which is None until the result.
    table: ForTheTable | None
    mine: ForMe | None


def payoff_view(round_: SeenRound, people: People, me: Name | None, is_over: bool) -> Part:
    """`round_` is as `me` sees it."""
    friends = _friends(round_, people, is_over)
    table, mine = _for_the_table(round_, friends) if is_over else None, _for(me, round_, friends)
    return PayoffView(round_.twist.text, table, mine) if table or mine else NOTHING


def _friends(round_: SeenRound, people: People, is_over: bool) -> dict[Name, Friend]:
    return {
        name: Friend(
            name=name.text,
            look=people.look_of(name),
            choice=round_.choices.get(name, ""),
            profit=each.result.twist_profit if is_over and each.result else 0,
        )
        for name, each in round_.players.items()
    }


def _for_the_table(round_: SeenRound, friends: dict[Name, Friend]) -> ForTheTable:
    pot, players = round_.pot, round_.players
    paid = [name for name, friend in friends.items() if friend.profit > 0]
    lies = [each for each in round_.events if isinstance(each, LieShown)]
    lucky = [each for each in _passes(round_) if players[each.to].player.spots[0].hand.is_natural]
    return ForTheTable(
        pot=pot.chips,
        payers=tuple(friends[name] for name in pot.stakes),
        winners=tuple(friends[name] for name in pot.winners or paid),
        was_asked=bool(round_.choices),
        lies=tuple((friends[each.player], friends[each.to]) for each in lies),
        naturals_passed=tuple((friends[each.player], friends[each.to]) for each in lucky),
        dealer_began_on=Hand(round_.dealer.cards[:2]),
    )


def _for(me: Name | None, round_: SeenRound, friends: dict[Name, Friend]) -> ForMe | None:
    """I am told once the question has been answered, and none of my cards is hidden from me."""
    if not (me and me in round_.players and round_.choices) or round_.players[me].face_down:
        return None
    return ForMe(
        choice=friends[me].choice,
        began_on=round_.players[me].player.first_two,
        previous=friends[player_before(me, friends)],
        card_passed=next((each.card for each in _passes(round_) if each.to == me), None),
    )


def _passes(round_: SeenRound) -> list[CardPassed]:
    return [each for each in round_.events if isinstance(each, CardPassed)]
