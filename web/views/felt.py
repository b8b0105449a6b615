"""The felt, which is the same for everyone: the dealer, the seats and the printed rules."""

import dataclasses
from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from blackjack_core import (
    DECK,
    Card,
    Hand,
    HandResult,
    Move,
    Name,
    Phase,
    Player,
    PlayerResult,
    Round,
    Rules,
    Seat,
    SideWager,
    Status,
    Table,
    Tally,
)
from blackjack_core.events import DealerDrew, HoleCardTurned
from web.rooms.looks import Look
from web.rooms.room import Room
from web.views.part import NOTHING, Part

# A win of each of these shares of the starting chips is celebrated more than the last.
_CHEERS = (0, 0.1, 0.5, 2)


class HandView(Struct, frozen=True):
    cards: tuple[Card, ...]
    readings: tuple[int, ...]
    is_bust: bool
    is_natural: bool
    is_doubled: bool
    is_surrendered: bool
    bet: int
    is_active: bool
    result: HandResult | None
    dealer_total: int | None


class SeatView(Part, frozen=True):
    template = "parts/seat.html"

    name: str
    look: Look
    chips: int
    stake: int
    hands: tuple[HandView, ...]
    insurance: int
    insurance_profit: int
    side_wagers: tuple[SideWager, ...]
    # The round's profit on all hands and other bets, and from 0 to 4, how much to make of it.
    net: int | None
    cheer: int
    is_all_in: bool
    is_yet_to_bet: bool
    is_host: bool
    is_away: bool
    is_bot: bool
    status: Status
    rebuys: int
    is_leading: bool
    has_secret_bet: bool = False


class DealerView(Part, frozen=True):
    template = "parts/dealer.html"

    cards: tuple[Card, ...] = ()
    total: int = 0
    is_bust: bool = False
    is_natural: bool = False
    has_hole_card: bool = False
    profit: int = 0
    tally: Tally | None = None
    # Players who left have no seat to show their result on.
    leavers: tuple[tuple[str, int], ...] = ()


class PrintView(Part, frozen=True):
    template = "parts/print.html"

    rules: Rules


class TrayView(Part, frozen=True):
    template = "parts/tray.html"

    discarded: int
    whole: int
    is_reshuffling: bool


def tray_view(table: Table) -> Part:
    if not table.rules.lasting_shoe:
        return NOTHING
    return TrayView(len(table.discards), table.rules.decks * len(DECK), table.is_reshuffling)


def print_view(room: Room) -> PrintView:
    """It gives the limits that are in force, which rise during a match."""
    rules, stakes = room.table.rules, room.table.stakes
    return PrintView(rules if stakes is rules.stakes else dataclasses.replace(rules, stakes=stakes))


def dealer_view(table: Table) -> DealerView:
    if table.round is None:
        return DealerView()
    showing, settlement = _dealer_showing(table.round.dealer_shows), table.round.settlement
    if settlement is None:
        return showing
    results = settlement.players.items()
    return replace(
        showing,
        profit=settlement.dealer_profit,
        tally=settlement.dealer_tally if _shows_takings(table.rules) else None,
        leavers=tuple(
            (name.text, each.profit) for name, each in results if name not in table.seats
        ),
    )


def _shows_takings(rules: Rules) -> bool:
    """Casino moves and a tray leave no room for them, and One chip has the player's own count."""
    return not (rules.moves.casino or rules.lasting_shoe or rules.stakes.is_one_chip)


def dealer_by_card(round_: Round) -> Iterator[DealerView]:
    """The dealer's hand as each of its cards came into view."""
    hand = Hand()
    for event in round_.events:
        if isinstance(event, DealerDrew | HoleCardTurned):
            hand = hand.take(event.card)
            yield _dealer_showing(hand)


def _dealer_showing(hand: Hand) -> DealerView:
    return DealerView(
        hand.cards, hand.total, hand.is_bust, hand.is_natural, has_hole_card=len(hand.cards) == 1
    )


def seat_view(room: Room, seat: Seat, places: Mapping[Name, int]) -> SeatView:
    """A seat as everyone but its owner sees it."""
    view = own_seat_view(room, seat, places)
    if room.table.bets_are_secret and seat.bet:
        return replace(
            view, chips=seat.bankroll.chips, stake=0, is_all_in=False, has_secret_bet=True
        )
    return view


def has_resplit(table: Table, name: Name | None) -> bool:
    player = table.round.by_name.get(name) if table.round and name else None
    return bool(player and player.spots[2:])


def own_seat_view(room: Room, seat: Seat, places: Mapping[Name, int]) -> SeatView:
    table, name, round_ = room.table, seat.name, room.table.round
    player = round_.by_name.get(name) if round_ else None
    result = round_.settlement.players.get(name) if round_ and round_.settlement else None
    return SeatView(
        name=name.text,
        look=room.people.look_of(name),
        chips=table.chips_of(name),
        stake=table.stake_of(name) - seat.side_stake,  # Side bets have circles of their own.
        hands=hand_views(round_, player, result) if round_ and player else (),
        insurance=player.insurance_stake if player else 0,
        insurance_profit=_insurance_profit(round_, player, result) if round_ and player else 0,
        side_wagers=player.side_wagers if player else (),
        net=result.profit if result else None,
        cheer=_cheer(result.profit, table.rules) if result else 0,
        is_all_in=table.stakes.is_all_in(table.stake_of(name), table.chips_of(name)),
        is_yet_to_bet=table.phase is Phase.BETTING and name in room.yet_to_bet,
        is_host=name == room.acting_host,
        is_away=room.people[name].is_away,
        is_bot=room.people[name].is_bot,
        status=seat.status,
        rebuys=seat.rebuys,
        is_leading=places.get(name) == 1,
    )


def _insurance_profit(round_: Round, player: Player, result: PlayerResult | None) -> int:
    return result.insurance_profit if result else -round_.insurance_lost(player.name)


def _cheer(profit: int, rules: Rules) -> int:
    return sum(profit > 0 and profit >= share * rules.stakes.starting_chips for share in _CHEERS)


def seat_before_payout(room: Room, round_: Round, seat: Seat) -> SeatView:
    """A seat in a finished round, as it stood while the dealer was drawing."""
    view = replace(seat_view(room, seat, room.places_at_deal), is_yet_to_bet=False)
    player = round_.by_name.get(seat.name)
    if player is None:
        return view
    return replace(
        view,
        chips=round_.spare_chips(seat.name),
        stake=player.stake,
        hands=hand_views(round_, player, result=None),
        insurance_profit=-round_.insurance_lost(seat.name),
        is_all_in=round_.rules.stakes.is_all_in(player.stake, round_.spare_chips(seat.name)),
        net=None,
        cheer=0,
        has_secret_bet=False,
    )


def hand_views(round_: Round, player: Player, result: PlayerResult | None) -> tuple[HandView, ...]:
    # A lone hand needs no mark of its own, and so is not sent again when the turn passes.
    in_turn = len(player.spots) > 1 and player.name in round_.waiting_for
    return tuple(
        HandView(
            cards=spot.hand.cards,
            readings=round_.readings_of(spot),
            is_bust=spot.hand.is_bust,
            is_natural=spot.hand.is_natural,
            is_doubled=spot.ended_by is Move.DOUBLE,
            is_surrendered=spot.is_surrendered,
            bet=spot.bet.amount,
            is_active=in_turn and index == player.open_index,
            result=result.hands[index] if result else None,
            dealer_total=round_.dealer_shows.total if result else None,
        )
        for index, spot in enumerate(player.spots)
    )
