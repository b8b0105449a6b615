"""Cards, moves and results in words."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache

from babel.lists import format_list
from babel.numbers import format_compact_decimal, format_percent

from blackjack_core import Card, Move, Outcome, PayLine, Rank, SideBet, Suit, Tally
from web.text.i18n import N_, _, current_language, decimal, gettext, isolated, locale_of, ngettext

_LONGEST_ON_THE_FELT = 10_000_000

_compact = lru_cache(maxsize=256)(format_compact_decimal)

_SUITS = {
    Suit.SPADES: N_("%(rank)s of spades"),
    Suit.HEARTS: N_("%(rank)s of hearts"),
    Suit.DIAMONDS: N_("%(rank)s of diamonds"),
    Suit.CLUBS: N_("%(rank)s of clubs"),
}
_RANKS = {
    Rank.ACE: N_("Ace"),
    Rank.JACK: N_("Jack"),
    Rank.QUEEN: N_("Queen"),
    Rank.KING: N_("King"),
}
_MOVES = {
    Move.HIT: N_("Hit"),
    Move.STAND: N_("Stand"),
    Move.DOUBLE: N_("Double"),
    Move.SPLIT: N_("Split"),
    Move.SURRENDER: N_("Surrender"),
    Move.INSURE: N_("Insurance"),
    Move.DECLINE: N_("No insurance"),
}
_SIDE_BETS = {SideBet.PERFECT_PAIRS: N_("Perfect Pairs"), SideBet.TWENTY_ONE_PLUS_THREE: N_("21+3")}
_PAY_LINES = {
    PayLine.PERFECT_PAIR: N_("Perfect pair"),
    PayLine.COLOURED_PAIR: N_("Coloured pair"),
    PayLine.MIXED_PAIR: N_("Mixed pair"),
    PayLine.SUITED_TRIPS: N_("Suited trips"),
    PayLine.STRAIGHT_FLUSH: N_("Straight flush"),
    PayLine.TRIPS: N_("Three of a kind"),
    PayLine.STRAIGHT: N_("Straight"),
    PayLine.FLUSH: N_("Flush"),
}
_OUTCOMES = {
    Outcome.SURRENDERED: N_("Surrendered"),
    Outcome.BUST: N_("Bust"),
    Outcome.BOTH_NATURAL: N_("Both blackjack"),
    Outcome.NATURAL: N_("Blackjack!"),
    Outcome.DEALER_NATURAL: N_("Dealer blackjack"),
    Outcome.DEALER_BUST: N_("Dealer busts"),
    Outcome.HIGHER: N_("%(total)s beats %(dealer)s"),
    Outcome.EQUAL: N_("Push at %(total)s"),
    Outcome.LOWER: N_("%(total)s loses to %(dealer)s"),
}
# By the plural category that CLDR gives the ordinal in the current language.
_ORDINALS = {
    "one": N_("%(number)sst"),
    "two": N_("%(number)snd"),
    "few": N_("%(number)srd"),
    "other": N_("%(number)sth"),
}


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 2, 3, 4, 11, 12, 21)]
    ['1st', '2nd', '3rd', '4th', '11th', '12th', '21st']
    """
    return _(_ordinal_message(place, current_language.get()), number=place)


@lru_cache(256)
def _ordinal_message(place: int, language: str) -> str:
    return _ORDINALS[locale_of(language).ordinal_form(place)]


def in_a_list(names: Sequence[str]) -> str:
    return format_list([isolated(name) for name in names], locale=current_language.get())


def day(seconds: float) -> str:
    from babel.dates import format_date  # It is slow to load, and the terminal game has no dates.

    return format_date(date.fromtimestamp(seconds), "medium", current_language.get())


def amount(chips: float) -> str:
    return decimal(chips, current_language.get())


def percent(share: float, places: int = 0) -> str:
    """
    >>> percent(0.4251), percent(0.005, places=2)
    ('43%', '0.50%')
    """
    locale = locale_of(current_language.get())
    pattern = locale.percent_formats[None].pattern.replace("0", f"{0:.{places}f}")
    return format_percent(share, pattern, locale)


def short_amount(chips: int) -> str:
    """As printed on a chip: 10K, or 1만. It keeps three figures."""
    return _compact(
        round(chips, 3 - len(str(chips))), locale=current_language.get(), fraction_digits=2
    )


def felt_amount(chips: int) -> str:
    """Exact until it would not fit a seat. The standings are always exact."""
    return amount(chips) if chips < _LONGEST_ON_THE_FELT else short_amount(chips)


def signed(profit: int, write: Callable[[int], str] = amount) -> str:
    if profit < 0:
        return f"-{write(-profit)}"
    return f"+{write(profit)}" if profit else write(profit)


def card_name(card: Card) -> str:
    rank = gettext(_RANKS[card.rank]) if card.rank in _RANKS else card.rank.label
    return _(_SUITS[card.suit], rank=rank)


def move_name(move: Move) -> str:
    return gettext(_MOVES[move])


def side_bet_name(bet: SideBet) -> str:
    return gettext(_SIDE_BETS[bet])


def side_bet_label(bet: SideBet) -> str:
    """Short enough for its circle."""
    return _("Pairs") if bet is SideBet.PERFECT_PAIRS else side_bet_name(bet)


def pay_line_name(line: PayLine) -> str:
    return gettext(_PAY_LINES[line])


def edge_words(value: float) -> str:
    """From a bet's expected profit to the player."""
    share = percent(abs(value), places=2)
    if value > 0:
        return _("Best play beats the house by %(share)s.", share=share)
    return _("The house’s edge is %(share)s with best play.", share=share)


def outcome_words(outcome: Outcome, total: int, dealer: int) -> str:
    return _(_OUTCOMES[outcome], total=total, dealer=dealer)


def tally_words(tally: Tally, is_mine: bool = False) -> str:
    counts = {each: amount(getattr(tally, each)) for each in ("wins", "pushes", "losses")}
    if is_mine:
        return _("You: won %(wins)s, pushed %(pushes)s, lost %(losses)s", **counts)
    return _("won %(wins)s, pushed %(pushes)s, lost %(losses)s", **counts)


def winner_words(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("%(name)s wins!", name=isolated(names[0]))
    if len(names) == 2:
        return _("%(names)s share the win!", names=in_a_list(names))
    return ngettext("%(count)s player wins!", "%(count)s players share the win!", len(names))
