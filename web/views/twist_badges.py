"""What a seat wears during a twist: a price on its head, its backers, or what it was told."""

from msgspec.structs import replace

from blackjack_core import Name, SeenRound
from web.rooms.room import Room
from web.views.felt import Badge, HandView, SeatView, hand_views
from web.views.twist_facts import Person, player_before


def wearing(seat: SeatView, name: Name, round_: SeenRound, room: Room) -> SeatView:
    twist, played, choices = round_.twist, round_.players.get(name), round_.choices
    if not (played and room.table.round):
        return seat
    backers = [by for by, it in choices.items() if twist.asks_for_a_player and it == name.text]
    badge = Badge(
        twist=twist.text,
        is_leader=twist.leader(room.table.round.chips_at_deal) == name,
        chosen_by=tuple(Person.of(room.people, by) for by in backers),
        told=choices.get(player_before(name, round_.players), ""),
    )
    return replace(seat, badge=badge, hands=marked_hands(round_, name))


def marked_hands(round_: SeenRound, name: Name) -> tuple[HandView, ...]:
    """With a mark on any card that its owner cannot see."""
    played = round_.players[name]
    unseen = () if played.result else tuple(round_.twist.face_down(played.player, name))
    hands = hand_views(played, round_.dealer.total)
    return tuple(replace(hand, unseen_by_owner=unseen) for hand in hands)
