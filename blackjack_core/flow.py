"""How a round moves on, from the deal to the settlement. Only this draws a card or peeks."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from msgspec.structs import replace

from blackjack_core.events import (
    CardDealt,
    ChoiceShown,
    DealerDrew,
    DealerPeeked,
    DealtIn,
    Event,
    HoleCardDealt,
    HoleCardTurned,
    MoveForced,
    MoveMade,
    QuestionAsked,
    RoundEnded,
    SideBetSettled,
    WagerSettled,
    WalkedAway,
)
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.outcome import HandResult, insurance_profit
from blackjack_core.players import Dealer, Insurance, Player, Spot
from blackjack_core.plays import PLAYS
from blackjack_core.round import Phase, Round
from blackjack_core.rules import Move
from blackjack_core.seats import Seat


def deal(round_: Round, seats: Sequence[Seat]) -> Round:
    """Two cards each, in seat order, with the dealer last each time."""
    holders = len(seats) + 1
    cards, shoe = round_.shoe.draw(2 * holders)
    *hands, dealers_hand = (Hand(cards[place::holders]) for place in range(holders))
    round_ = replace(round_, shoe=shoe, discards=shoe.discards, dealer=Dealer(dealers_hand))
    players = (_dealt_in(seat, hand, round_) for seat, hand in zip(seats, hands, strict=True))
    round_ = round_.with_players(*players)
    return _move_on(_offer_insurance(round_.with_events(*_opening(round_, seats))))


def answer(round_: Round, answered: MoveMade | MoveForced) -> Round:
    name, play = answered.player, PLAYS[answered.move]
    cards, shoe = round_.shoe.draw(play.cards_drawn)
    player = play.make(round_.by_name[name], cards, round_.rules.moves)
    round_ = replace(round_, shoe=shoe).with_players(player)
    return _move_on(round_.with_events(answered, *(CardDealt(name, card) for card in cards)))


def choose(round_: Round, name: Name, choice: str) -> Round:
    """An answer to the twist's question."""
    asked = tuple(each for each in round_.asked if each != name)
    round_ = replace(round_, asked=asked, choices={**round_.choices, name: choice})
    if asked:
        return round_
    choices = {each: round_.choices[each] for each in round_.by_name if each in round_.choices}
    shown = replace(round_, choices=choices).with_events(*starmap(ChoiceShown, choices.items()))
    return _move_on(round_.twist.after_choices(shown))


def skip(round_: Round, name: Name) -> Round:
    default = round_.decisions[name].default
    if isinstance(default, Move):
        return answer(round_, MoveForced(name, default))
    return choose(round_, name, default)


def choose_ahead(round_: Round, name: Name, move: Move | None) -> Round:
    others = {who: chosen for who, chosen in round_.moves_ahead.items() if who != name}
    if move is None:
        return replace(round_, moves_ahead=others)
    return replace(round_, moves_ahead={**others, name: move})


def walk_away(round_: Round, name: Name) -> Round:
    if name not in (*round_.waiting_for, *round_.yet_to_play):
        return round_
    round_ = choose_ahead(round_, name, None).with_players(round_.by_name[name].standing_pat())
    round_ = round_.with_events(WalkedAway(name))
    if name in round_.asked:
        return skip(round_, name)
    return _move_on(round_)


def _dealt_in(seat: Seat, hand: Hand, round_: Round) -> Player:
    assert seat.bet
    (first, second), up_card = hand.cards, round_.dealer.up_card
    # A twist that was called off can be on again, after side bets were placed. They are not taken.
    offered = (wager for wager in seat.side_wagers if wager.on in round_.rules.side_bets)
    settled = tuple(wager.settled(first, second, up_card) for wager in offered)
    spot = Spot(hand, seat.bet, stops_at_21=round_.twist.stops_at_21)
    return Player(seat.name, seat.bet, (spot,), side_wagers=settled)


def _opening(round_: Round, seats: Sequence[Seat]) -> Iterator[Event]:
    players, chips = round_.players, {seat.name: seat.bankroll.chips for seat in seats}
    yield from (DealtIn(each.name, each.bet, chips[each.name]) for each in players)
    yield from (CardDealt(each.name, each.spots[0].hand.cards[0]) for each in players)
    yield DealerDrew(round_.dealer.up_card)
    yield from (CardDealt(each.name, each.spots[0].hand.cards[1]) for each in players)
    yield HoleCardDealt()
    yield from (SideBetSettled(each.name, wager) for each in players for wager in each.side_wagers)


def _offer_insurance(round_: Round) -> Round:
    if not (round_.rules.offers(Move.INSURE) and round_.dealer.shows_ace):
        return round_
    can_pay = (each for each in round_.players if round_.spare_chips(each.name) >= each.bet.half)
    return round_.with_players(*(replace(each, insurance=Insurance.OFFERED) for each in can_pay))


def _move_on(round_: Round) -> Round:
    """Does all that needs nobody's answer. Every change to the cards ends here."""
    if round_.phase in (Phase.INSURANCE, Phase.TWIST):
        return round_
    if _is_time_to_ask(round_):
        return _ask(round_)
    if _is_time_to_peek(round_):
        return _peek(round_)
    if not round_.yet_to_play:
        return _finish(round_)
    return _make_move_chosen_ahead(round_)


def _is_time_to_ask(round_: Round) -> bool:
    if not round_.twist.question or QuestionAsked() in round_.events:
        return False
    return round_.twist.asks_before_the_peek or not _is_time_to_peek(round_)


def _ask(round_: Round) -> Round:
    asked = tuple(name for name in round_.by_name if round_.twist.choices_for(round_, name))
    return _move_on(replace(round_, asked=asked).with_events(QuestionAsked()))


def _is_time_to_peek(round_: Round) -> bool:
    must_peek = round_.rules.dealer.peeks and round_.dealer.could_have_natural
    return must_peek and DealerPeeked() not in round_.events


def _peek(round_: Round) -> Round:
    round_ = round_.with_events(DealerPeeked())
    if round_.dealer.hand.is_natural:
        return _finish(round_)
    return _move_on(round_)


def _make_move_chosen_ahead(round_: Round) -> Round:
    """It is still legal, because only a player's own move changes their hand or their chips."""
    name = round_.waiting_for[0]
    move = round_.moves_ahead.get(name)
    if move is None:
        return round_
    return answer(choose_ahead(round_, name, None), MoveMade(name, move))


def _finish(round_: Round) -> Round:
    round_ = round_.with_events(HoleCardTurned(round_.dealer.hole_card))
    while _dealer_draws(round_):
        (card,), shoe = round_.shoe.draw()
        round_ = replace(round_, shoe=shoe, dealer=round_.dealer.take(card))
        round_ = round_.with_events(DealerDrew(card))
    wagers = (wager for player in round_.players for wager in _settle(round_, player))
    round_ = round_.with_events(*wagers)
    return round_.with_events(*round_.twist.settle(round_), RoundEnded())


def _dealer_draws(round_: Round) -> bool:
    rules = round_.rules.dealer
    is_contested = any(spot.is_left_to_beat for each in round_.players for spot in each.spots)
    return (is_contested or rules.always_draws) and rules.draws_to(round_.dealer.hand)


def _settle(round_: Round, player: Player) -> Iterator[WagerSettled]:
    """The one place where a hand, or insurance, is won or lost."""
    dealer = round_.dealer.hand
    for spot in player.spots:
        result = HandResult.of(spot, dealer, round_.rules.natural_pays)
        yield WagerSettled(player.name, spot.bet.amount, result.profit, result.outcome)
    if stake := player.insurance_stake:
        yield WagerSettled(player.name, stake, insurance_profit(stake, dealer))
