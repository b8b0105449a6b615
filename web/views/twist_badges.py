"""What a seat wears during a twist: a price on its head, its backers, or what it was told."""

from collections import defaultdict

from msgspec.structs import replace

from blackjack_core import Name, SeenRound
from blackjack_core.twists.rivalry import next_players
from web.rooms.room import Room
from web.views.felt import Badge, HandView, SeatView, hand_views
from web.views.twist_facts import Person


def badges_in(round_: SeenRound, room: Room) -> dict[Name, Badge]:
    assert room.table.round
    twist, choices, backers = round_.twist, round_.choices, defaultdict(list)
    leader = twist.leader(room.table.round.chips_at_deal)
    for by, choice in choices.items() if twist.asks_for_a_player else ():
        backers[choice].append(Person.of(room.people, by))
    return {
        name: Badge(
            twist=twist.text,
            is_leader=name == leader,
            chosen_by=tuple(backers[name.text]),
            told=choices.get(before, ""),
            unseen_by_owner=_unseen_by_owner(round_, name),
        )
        for before, name in next_players(round_.players).items()
    }


def wearing(seat: SeatView, badge: Badge) -> SeatView:
    return replace(seat, badge=badge, hands=_marked(seat.hands, badge.unseen_by_owner))


def marked_hands(round_: SeenRound, name: Name) -> tuple[HandView, ...]:
    """With a mark on any card that its owner cannot see."""
    hands = hand_views(round_.players[name], round_.dealer.total)
    return _marked(hands, _unseen_by_owner(round_, name))


def _marked(hands: tuple[HandView, ...], places: tuple[int, ...]) -> tuple[HandView, ...]:
    return tuple(replace(hand, unseen_by_owner=places) for hand in hands)


def _unseen_by_owner(round_: SeenRound, name: Name) -> tuple[int, ...]:
    played = round_.players[name]
    return () if played.result else tuple(round_.twist.face_down(played.player, name))
