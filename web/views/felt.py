"""The felt, which is the same for everyone: the dealer, the seats and the printed rules."""

from msgspec import Struct

from blackjack_core import (
    Card,
    Hand,
    HandResult,
    Phase,
    Player,
    PlayerResult,
    Round,
    Rules,
    Seat,
    Status,
    Table,
    Tally,
)
from web.rooms.room import Notice, Room
from web.views.part import Part


class HandView(Struct, frozen=True):
    cards: tuple[Card, ...]
    readings: tuple[int, ...]
    is_bust: bool
    bet: int
    is_active: bool
    result: HandResult | None
    dealer_total: int | None


class SeatView(Part, frozen=True):
    template = "parts/seat.html"

    name: str
    chips: int
    stake: int
    hands: tuple[HandView, ...]
    insurance: int
    insurance_profit: int
    is_active: bool
    is_deciding: bool
    is_host: bool
    is_away: bool
    is_bot: bool
    status: Status


class DealerView(Part, frozen=True):
    template = "parts/dealer.html"

    cards: tuple[Card, ...] = ()
    total: int = 0
    is_bust: bool = False
    has_hole_card: bool = False
    profit: int = 0
    tally: Tally | None = None
    # Players who left have no seat to show their result on.
    leavers: tuple[tuple[str, int], ...] = ()


class PrintView(Part, frozen=True):
    template = "parts/print.html"

    rules: Rules
    notice: Notice | None


def dealer_view(table: Table) -> DealerView:
    if table.round is None:
        return DealerView()
    hand, settlement = table.round.dealer_shows, table.round.settlement
    if settlement is None:
        return dealer_showing(hand)
    results = settlement.players.items()
    return DealerView(
        *(hand.cards, hand.total, hand.is_bust),
        profit=settlement.dealer_profit,
        tally=settlement.dealer_tally,
        leavers=tuple((name.text, r.profit) for name, r in results if name not in table.seats),
    )


def dealer_showing(hand: Hand) -> DealerView:
    return DealerView(hand.cards, hand.total, hand.is_bust, has_hole_card=len(hand.cards) == 1)


def seat_view(room: Room, seat: Seat, *, before_payout: bool = False) -> SeatView:
    """`before_payout` shows a finished round as it stood while the dealer was drawing."""
    table, name, round_ = room.table, seat.name, room.table.round
    player = round_.by_name.get(name) if round_ else None
    result = round_.settlement.players.get(name) if round_ and round_.settlement else None
    chips, stake = table.chips_of(name), table.stake_of(name)
    if before_payout and player and result:
        chips, stake, result = chips + stake - result.profit - player.stake, player.stake, None
    is_awaited = name in table.waiting_for
    return SeatView(
        name=name.text,
        chips=chips,
        stake=stake,
        hands=hand_views(round_, player, result) if round_ and player else (),
        insurance=player.insurance_stake if player else 0,
        insurance_profit=result.insurance_profit if result else 0,
        is_active=is_awaited and table.phase is Phase.PLAYING,
        is_deciding=is_awaited and table.phase is Phase.INSURANCE,
        is_host=name == (room.stand_in or room.host),
        is_away=room.members[name].away_since is not None,
        is_bot=room.members[name].is_bot,
        status=seat.status,
    )


def hand_views(round_: Round, player: Player, result: PlayerResult | None) -> tuple[HandView, ...]:
    in_turn = round_.phase is Phase.PLAYING and player.name in round_.waiting_for
    return tuple(
        HandView(
            cards=spot.hand.cards,
            readings=round_.readings_of(spot),
            is_bust=spot.hand.is_bust,
            bet=spot.bet.amount,
            is_active=in_turn and index == player.open_index,
            result=result.hands[index] if result else None,
            dealer_total=round_.dealer_shows.total if result else None,
        )
        for index, spot in enumerate(player.spots)
    )
