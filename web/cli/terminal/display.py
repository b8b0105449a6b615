"""The table as printed lines."""

from collections.abc import Iterable, Iterator

from blackjack_core import Card, Move, SeenPlayer, SeenRound, Settlement, Spot, Table
from web.text.game import (
    amount,
    move_name,
    ordinal,
    outcome_words,
    signed,
    tally_words,
    winner_words,
)
from web.text.i18n import _

_PIPS = str.maketrans("SHDC", "♠♥♦♣")


def show(lines: Iterable[str]) -> None:
    print(*lines, sep="\n")


def cards(held: Iterable[Card]) -> str:
    return " ".join(card.rank.label + card.suit.value.translate(_PIPS) for card in held)


def hand(seen: SeenPlayer, spot: Spot) -> str:
    return f"{cards(spot.hand.cards)} ({' / '.join(map(str, seen.readings_of(spot)))})"


def hands(seen: SeenPlayer) -> str:
    return "  |  ".join(hand(seen, spot) for spot in seen.player.spots)


def player_line(seen: SeenPlayer) -> str:
    return _("%(name)s has %(cards)s", name=seen.player.name, cards=hands(seen))


def deal_lines(round_: SeenRound) -> Iterator[str]:
    yield _("Dealer shows %(cards)s", cards=cards([round_.up_card]))
    yield from map(player_line, round_.players.values())


def ending_lines(round_: SeenRound, settlement: Settlement) -> Iterator[str]:
    dealer, dealers_name = round_.dealer, _("Dealer")
    yield _("Dealer turns over %(cards)s", cards=cards(dealer.cards[1:2]))
    yield from (_("Dealer draws %(cards)s", cards=cards([card])) for card in dealer.cards[2:])
    yield ""
    tally = tally_words(settlement.dealer_tally)
    yield f"{dealers_name}  {cards(dealer.cards)} ({dealer.total})  {tally}"
    for seen in round_.players.values():
        player, result = seen.player, settlement.players[seen.player.name]
        for spot, settled in zip(player.spots, result.hands, strict=True):
            why = outcome_words(settled.outcome, spot.hand.total, dealer.total)
            yield f"{player.name}  {hand(seen, spot)}  {why}  {signed(settled.profit)}"
        if result.insurance_profit:
            yield f"{player.name}  {move_name(Move.INSURE)}  {signed(result.insurance_profit)}"
    yield ""
    yield f"{dealers_name}: {signed(settlement.dealer_profit)}"
    yield from (f"{name}: {signed(result.profit)}" for name, result in settlement.players.items())


def opening_lines(table: Table) -> Iterator[str]:
    """Before the bets of a match's round."""
    yield _(
        "Round %(number)s of %(last)s", number=table.round_of_game, last=table.rules.match_rounds
    )
    minimum = amount(table.stakes.minimum)
    if table.kind.has_minimum_risen(table):
        yield _("The minimum bet is now %(chips)s.", chips=minimum)
    yield _("Press Enter to bet the minimum, %(chips)s.", chips=minimum)
    if table.bets_are_secret:
        yield _("Last round! Bets are secret.")
    for seat in table.seats:
        if table.was_topped_up(seat):
            yield _("%(name)s is topped up to the minimum.", name=seat.name)


def standing_lines(table: Table) -> Iterator[str]:
    for each in table.standings:
        yield f"{ordinal(each.place)}  {each.name}  {amount(each.chips)}"
    if winners := [each.name.text for each in table.game.result if each.place == 1]:
        yield ""
        yield winner_words(winners)
