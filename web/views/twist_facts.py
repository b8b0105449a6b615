"""What a twist's template may say of its round. Each twist picks what it needs from these."""

from blackjack_core import Name, Rules, SeenRound, Twist, Value
from blackjack_core.twists.rivalry import next_players, player_before
from web.rooms.looks import Look
from web.rooms.people import People
from web.rooms.room import Room


class Person(Value, frozen=True):
    name: str
    look: Look

    @classmethod
    def of(cls, people: People, name: Name) -> "Person":
        return cls(name.text, people.look_of(name))


class Facts(Value, frozen=True):
    """What holds from a twist's announcement to the end of play."""

    twist: Twist
    rules: Rules
    # The most that one player pays in, and all that they pay, by their chips before the deal.
    stake: int
    pot: int
    leader: Person | None
    # An onlooker is shown the twist from the first player's seat.
    is_playing: bool
    me: Person
    next: Person

    @classmethod
    def of(cls, room: Room, viewer: Name | None) -> "Facts":
        table, twist = room.table, room.table.twist
        chips = table.round_in_play.chips_at_deal if table.is_in_play else table.seats.chips_in_play
        me = next((name for name in chips if name == viewer), next(iter(chips)))
        stakes, leader = twist.stakes(chips, table.rules).values(), twist.leader(chips)
        return cls(
            twist=twist,
            rules=table.rules,
            stake=max(stakes, default=0),
            pot=sum(stakes),
            leader=Person.of(room.people, leader) if leader else None,
            is_playing=me == viewer,
            me=Person.of(room.people, me),
            next=Person.of(room.people, next_players(chips)[me]),
        )


class Told(Value, frozen=True):
    """The player before me, and their answer to the question, which is None until all are in."""

    twist: str
    by: Person
    choice: str | None

    @classmethod
    def of(cls, round_: SeenRound, people: People, me: Name) -> "Told | None":
        if not (round_.twist.question and me in round_.players):
            return None
        by = player_before(me, round_.players)
        return cls(round_.twist.text, Person.of(people, by), round_.choices.get(by))
