"""The felt: the dealer, the seats and the printed rules."""

from collections.abc import Container, Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from blackjack_core import (
    DECK,
    Card,
    Hand,
    HandResult,
    Move,
    Name,
    Purse,
    Rules,
    Seat,
    SeenPlayer,
    SeenRound,
    SideWager,
    Stakes,
    Status,
    Table,
    Tally,
)
from blackjack_core.events import DealerDrew, HoleCardTurned
from web.rooms.looks import Look
from web.rooms.people import Member
from web.views.part import NOTHING, Part
from web.views.twist_facts import Person

# A win of each of these shares of the starting chips is celebrated more than the last.
_CHEERS = (0, 0.1, 0.5, 2)


class HandView(Struct, frozen=True):
    # None is a card that is face down. The readings are of the others.
    cards: tuple[Card | None, ...]
    readings: tuple[int, ...]
    is_bust: bool
    is_natural: bool
    is_doubled: bool
    is_surrendered: bool
    bet: int
    is_active: bool
    result: HandResult | None
    dealer_total: int | None
    # Its play is over, which face-down cards could not tell.
    is_done_unseen: bool = False
    # The places of the cards that a twist hides from the player who holds them.
    unseen_by_owner: tuple[int, ...] = ()


class Badge(Struct, frozen=True):
    """What a twist's template may say of one seat."""

    twist: str
    is_leader: bool
    chosen_by: tuple[Person, ...]
    # The answer of the player before this one.
    told: str
    unseen_by_owner: tuple[int, ...]


class SeatView(Part, frozen=True):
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
    has_secret_bet: bool
    badge: Badge | None = None


class DealerView(Part, frozen=True):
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
    rules: Rules


class TrayView(Part, frozen=True):
    discarded: int
    whole: int
    is_reshuffling: bool


def tray_view(table: Table) -> Part:
    if not table.rules.lasting_shoe:
        return NOTHING
    return TrayView(len(table.discards), table.rules.decks * len(DECK), table.is_reshuffling)


def print_view(rules: Rules, stakes: Stakes) -> PrintView:
    """It gives the limits that are in force, which rise during a match."""
    return PrintView(replace(rules, stakes=stakes))


def is_alike(one: SeenRound | None, other: SeenRound | None) -> bool:
    """Whether two viewers see the same cards."""
    return not (one and other) or (one.players, one.dealer) == (other.players, other.dealer)


def dealer_view(round_: SeenRound | None, seated: Container[Name]) -> DealerView:
    if round_ is None:
        return DealerView()
    showing, settlement = _dealer_showing(round_.dealer), round_.settlement
    if settlement is None:
        return showing
    results = settlement.players.items()
    return replace(
        showing,
        profit=settlement.dealer_profit,
        tally=settlement.dealer_tally if _shows_takings(round_) else None,
        leavers=tuple((name.text, each.profit) for name, each in results if name not in seated),
    )


def _shows_takings(round_: SeenRound) -> bool:
    """Casino moves, a tray or a twist leave no room, and One chip has the player's own count."""
    rules = round_.rules
    is_crowded = rules.moves.casino or rules.lasting_shoe or round_.twist
    return not (is_crowded or rules.stakes.is_one_chip)


def dealer_by_card(round_: SeenRound) -> Iterator[DealerView]:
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


def seat_view(
    seat: Seat,
    member: Member,
    purse: Purse,
    played: SeenPlayer | None,
    dealer_total: int,
    badges: tuple[bool, bool, bool],
    stakes: Stakes,
) -> SeatView:
    assert member.look
    is_yet_to_bet, is_host, is_leading = badges
    result = played.result if played else None
    lost = played.insurance_lost if played else 0
    return SeatView(
        name=seat.name.text,
        look=member.look,
        hands=hand_views(played, dealer_total) if played else (),
        insurance=played.player.insurance_stake if played else 0,
        insurance_profit=result.insurance_profit if result else -lost,
        side_wagers=played.player.side_wagers if played else (),
        net=result.profit if result else None,
        cheer=_cheer(result.profit, stakes) if result else 0,
        is_all_in=stakes.is_all_in(purse.stake, purse.chips),
        is_away=member.is_away,
        is_bot=member.is_bot,
        status=seat.status,
        rebuys=seat.rebuys,
        **asdict(purse),
        is_yet_to_bet=is_yet_to_bet,
        is_host=is_host,
        is_leading=is_leading,
    )


def _cheer(profit: int, stakes: Stakes) -> int:
    return sum(profit > 0 and profit >= share * stakes.starting_chips for share in _CHEERS)


def before_payout(seat: Part, played: SeenPlayer | None, rules: Rules, was_leading: bool) -> Part:
    """A seat in a finished round, as it stood while the dealer was drawing."""
    seat = replace(seat, is_yet_to_bet=False, is_leading=was_leading)
    if played is None:
        return seat
    return replace(
        seat,
        chips=played.spare_chips,
        stake=played.player.stake,
        hands=hand_views(replace(played, result=None), dealer_total=0),
        insurance_profit=-played.insurance_lost,
        is_all_in=rules.stakes.is_all_in(played.player.stake, played.spare_chips),
        net=None,
        cheer=0,
        has_secret_bet=False,
    )


def paid(unpaid: Part, played: SeenPlayer, round_: SeenRound) -> Part:
    """A seat from `before_payout`, once it has been paid `played.result`."""
    assert played.result
    profit = played.result.profit
    return replace(
        unpaid,
        chips=played.spare_chips + played.player.stake + profit,
        stake=0,
        hands=hand_views(played, round_.dealer.total),
        is_all_in=False,
        net=profit,
        cheer=_cheer(profit, round_.rules.stakes),
    )


def hand_views(played: SeenPlayer, dealer_total: int) -> tuple[HandView, ...]:
    player, result = played.player, played.result
    # A lone hand needs no mark of its own, and so is not sent again when the turn passes.
    in_turn = len(player.spots) > 1 and played.is_deciding
    return tuple(
        HandView(
            cards=played.faces_of(spot),
            readings=played.readings_of(spot),
            is_bust=spot.hand.is_bust,
            is_natural=played.shows_natural(spot),
            is_doubled=spot.ended_by is Move.DOUBLE,
            is_surrendered=spot.is_surrendered,
            bet=spot.bet.amount,
            is_active=in_turn and index == player.open_index,
            result=result.hands[index] if result else None,
            dealer_total=dealer_total if result else None,
            is_done_unseen=played.is_done_unseen,
        )
        for index, spot in enumerate(player.spots)
    )
