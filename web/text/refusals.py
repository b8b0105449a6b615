"""Every refusal in plain words."""

from enum import Enum

from babel.lists import format_list

from blackjack_core import Reason, Refusal, SideBet
from web.text.game import amount, side_bet_name
from web.text.i18n import N_, Counted, current_language, gettext, isolated, plural_form
from web.text.reasons import WebReason

WORDS: dict[Enum, str | Counted] = {
    Reason.NOT_A_CARD: N_("“%(card)s” is not a card. Write a rank and a suit, such as TH or 2C."),
    Reason.CARD_NOT_IN_SHOE: N_("The shoe does not hold that many of %(card)s."),
    Reason.WRONG_SHOE: N_("That is not this table's shoe."),
    Reason.NAME_EMPTY: N_("Type a name that others can see."),
    Reason.NAME_TOO_LONG: Counted(
        "A name can have up to %(limit)s character.",
        "A name can have up to %(limit)s characters.",
        by="limit",
    ),
    Reason.NAME_HAS_CONTROLS: N_("A name cannot contain control or text-direction characters."),
    Reason.NAME_IS_DEALER: N_("That is the dealer's name. Pick another."),
    Reason.NAME_TAKEN: N_("The name %(name)s is taken at this table."),
    Reason.TABLE_FULL: N_("All the seats are taken."),
    Reason.NOT_SEATED: N_("Take a seat first."),
    Reason.NOT_A_NUMBER: N_("Type amounts as whole numbers, such as 1,000."),
    Reason.BET_NOT_A_NUMBER: N_("Type a whole number, from %(lowest)s to %(highest)s."),
    Reason.BET_TOO_LOW: N_("The minimum bet is %(limit)s. Try %(nearest)s."),
    Reason.BET_TOO_HIGH: N_("The maximum bet is %(limit)s. Try %(nearest)s."),
    Reason.BET_OVER_CHIPS: N_("You have only %(chips)s. Try %(nearest)s."),
    Reason.BET_OFF_STEP: N_("Bets go in steps of %(step)s. Try %(nearest)s."),
    Reason.SIDE_BET_NOT_OFFERED: N_("This table does not offer that side bet."),
    Reason.SIDE_BET_OUT_OF_RANGE: N_(
        "%(bet)s: a side bet is a multiple of %(step)s, up to your main bet. Try %(nearest)s."
    ),
    Reason.SIDE_BETS_OVER_CHIPS: N_(
        "Your main bet leaves %(chips)s for side bets. Lower it or them."
    ),
    Reason.NO_BET_TO_WITHDRAW: N_("You have no bet to take back."),
    Reason.BROKE: N_("You cannot cover the minimum of %(minimum)s. Rebuy to play on."),
    Reason.NOT_BROKE: N_("You can rebuy only when you cannot cover the minimum."),
    Reason.NO_BETS: N_("Nobody has bet yet."),
    Reason.ROUND_IN_PLAY: N_("Wait until this round is over."),
    Reason.NO_ROUND_IN_PLAY: N_("No round is being played."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn."),
    Reason.MOVE_NOT_ALLOWED: N_("That move is not open to this hand."),
    Reason.MOVE_OVER_CHIPS: N_("That move costs %(cost)s, which is more than you have."),
    Reason.UNKNOWN_DECK_COUNT: N_("Choose 1, 2, 4, 6 or 8 decks."),
    Reason.SPLIT_NEEDS_DECKS: Counted(
        "Splitting needs %(decks)s deck or more, or the shoe could run out.",
        "Splitting needs %(decks)s decks or more, or the shoe could run out.",
        by="decks",
    ),
    Reason.LASTING_SHOE_NEEDS_DECKS: Counted(
        "A lasting shoe needs %(decks)s deck or more.",
        "A lasting shoe needs %(decks)s decks or more.",
        by="decks",
    ),
    Reason.SIDE_BETS_NEED_DECKS: Counted(
        "Side bets need %(decks)s deck or more.",
        "Side bets need %(decks)s decks or more.",
        by="decks",
    ),
    Reason.UNKNOWN_HAND_LIMIT: N_("A split goes to 2, 3 or 4 hands."),
    Reason.AMOUNT_OFF_STEP: N_("Amounts must be multiples of %(step)s, up to %(limit)s."),
    Reason.MINIMUM_OVER_MAXIMUM: N_("The minimum bet cannot be more than the maximum."),
    Reason.MINIMUM_OVER_CHIPS: N_("The starting chips must cover the minimum bet of %(minimum)s."),
    Reason.RULES_ARE_FIXED: N_("One chip has no house rules to change."),
    Reason.NOTHING_TO_DECIDE: N_("A single card, a blackjack or a bust hand has no move to make."),
    Reason.TOO_FEW_CARDS: N_("Too few cards are left in the shoe to play the hand out."),
    Reason.IMPOSSIBLE_SHOE: N_("A shoe is made of whole decks."),
    Reason.NAME_IN_USE: N_("The name %(name)s has a seat or a record at this table."),
    Reason.NO_TURN_AHEAD: N_("You have no turn to wait for in this round."),
    Reason.SURRENDER_NEEDS_PEEK: N_("Surrender needs a dealer who peeks for blackjack."),
    Reason.UNKNOWN_SEAT_COUNT: N_("Choose 7 or 12 seats."),
    Reason.UNKNOWN_MATCH_LENGTH: N_("A match has 5, 10, 15 or 30 rounds."),
    Reason.SEATS_NEED_DECKS: Counted(
        "%(seats)s seats need %(decks)s deck or more, or the shoe could run out.",
        "%(seats)s seats need %(decks)s decks or more, or the shoe could run out.",
        by="decks",
    ),
    Reason.TOO_MANY_SEATED: N_("More people are seated than that many seats would hold."),
    Reason.GAME_IS_OVER: N_("This game is over."),
    Reason.GAME_IS_RUNNING: N_("A match starts from fresh chips. Start a new game first."),
    Reason.MATCH_IS_RUNNING: N_("The rules are fixed until this match is over."),
    Reason.MATCH_HAS_ITS_END: N_("A match already has its last round."),
    Reason.NO_REBUYS_IN_A_MATCH: N_("A match has no rebuys."),
    Reason.EVERYONE_PLAYS: N_("In a match, everyone plays every round."),
    **{reason: reason.value for reason in WebReason},
}


def explain(refusal: Refusal) -> str:
    details = {name: _in_words(value) for name, value in refusal.details.items()}
    words = WORDS[refusal.reason]
    if isinstance(words, str):
        return gettext(words) % details
    count = refusal.details[words.by]
    assert isinstance(count, int)
    return plural_form(words.singular, words.plural, count) % details


def _in_words(detail: object) -> str:
    if isinstance(detail, SideBet):
        return side_bet_name(detail)
    if isinstance(detail, tuple):
        return format_list([_in_words(each) for each in detail], "or", current_language.get())
    return amount(detail) if isinstance(detail, int) else isolated(detail)
