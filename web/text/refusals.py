"""Every refusal in plain words."""

from enum import Enum

from blackjack_core import Reason, Refusal
from web.text.i18n import N_, _, gettext
from web.text.reasons import WebReason

WORDS: dict[Enum, str] = {
    Reason.NOT_A_CARD: N_("“%(card)s” is not a card. Write a rank and a suit, such as TH or 2C."),
    Reason.CARD_NOT_IN_SHOE: N_("The shoe does not hold that many of %(card)s."),
    Reason.WRONG_SHOE: N_("That is not this table's shoe."),
    Reason.NAME_EMPTY: N_("Type a name that others can see."),
    Reason.NAME_TOO_LONG: N_("A name can have up to %(limit)s characters."),
    Reason.NAME_HAS_CONTROLS: N_("A name cannot contain control or text-direction characters."),
    Reason.NAME_IS_DEALER: N_("That is the dealer's name. Pick another."),
    Reason.NAME_TAKEN: N_("The name %(name)s is taken at this table."),
    Reason.TABLE_FULL: N_("All seven seats are taken."),
    Reason.NOT_SEATED: N_("Take a seat first."),
    Reason.NOT_A_NUMBER: N_("Type amounts as whole numbers, such as 1,000."),
    Reason.BET_NOT_A_NUMBER: N_("Type a whole number, from %(lowest)s to %(highest)s."),
    Reason.BET_TOO_LOW: N_("The minimum bet is %(limit)s. Try %(nearest)s."),
    Reason.BET_TOO_HIGH: N_("The maximum bet is %(limit)s. Try %(nearest)s."),
    Reason.BET_OVER_CHIPS: N_("You have only %(chips)s. Try %(nearest)s."),
    Reason.BET_OFF_STEP: N_("Bets go in steps of %(step)s. Try %(nearest)s."),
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
    Reason.SPLIT_NEEDS_DECKS: N_(
        "Splitting needs %(decks)s decks or more, or the shoe could run out."
    ),
    Reason.AMOUNT_OFF_STEP: N_("Amounts must be multiples of %(step)s, up to %(limit)s."),
    Reason.MINIMUM_OVER_MAXIMUM: N_("The minimum bet cannot be more than the maximum."),
    Reason.MINIMUM_OVER_CHIPS: N_("The starting chips must cover the minimum bet of %(minimum)s."),
    Reason.RULES_ARE_FIXED: N_("One chip has no house rules to change."),
    Reason.NOTHING_TO_DECIDE: N_("A single card, a blackjack or a bust hand has no move to make."),
    Reason.TOO_FEW_CARDS: N_("Too few cards are left in the shoe to play the hand out."),
    WebReason.NO_SUCH_TABLE: N_(
        "No table has that code. It may be mistyped, or the host may have deleted the table."
    ),
    WebReason.UNREADABLE: N_(
        "This table's saved game cannot be read. It has been left as it is. "
        "Tell whoever runs the server."
    ),
    WebReason.STORE_FAILED: N_(
        "The server cannot save right now, so nothing has changed. Its disk may be full."
    ),
    WebReason.SERVER_FAULT: N_("Something went wrong on the server. Try again."),
    WebReason.BAD_REQUEST: N_("The server did not understand that. Reload and try again."),
    WebReason.OUTDATED_PAGE: N_("The server has been updated. Reload the page."),
    WebReason.TOO_LARGE: N_("That is too much text to send."),
    WebReason.OTHER_ORIGIN: N_("That came from another site, so nothing was done."),
    WebReason.NO_COOKIE: N_("A seat needs a cookie. Allow cookies for this site and reload."),
    WebReason.TOO_FAST: N_("Too much at once. Wait a few seconds."),
    WebReason.TOO_MANY_TABLES: N_("Too many new tables from your network. Try again in an hour."),
    WebReason.TOO_MANY_WRONG_CODES: N_(
        "Too many wrong codes from your network. Try again in ten minutes."
    ),
    WebReason.TOO_MANY_SCREENS: N_("This table is open on too many screens. Close one."),
    WebReason.TOO_MANY_NAMES: N_("This table has seen %(limit)s players. Start a new one."),
    WebReason.TOO_MANY_CLAIMS: N_("The host has too many requests waiting. Try again later."),
    WebReason.HOST_ONLY: N_("Only the host can do that."),
    WebReason.MOVED_ON: N_("The table had already moved on, so that did not count."),
    WebReason.PAUSED: N_("The game is paused."),
    WebReason.LOCKED: N_("The host has locked the table against new seats."),
    WebReason.ALREADY_SEATED: N_("This browser already has a seat at this table."),
    WebReason.KNOWN_BY_ANOTHER_NAME: N_(
        "You play here as %(name)s. Sit down under that name to get your chips back."
    ),
    WebReason.NO_SUCH_PLAYER: N_("Nobody here is called %(name)s."),
    WebReason.NO_SUCH_CLAIM: N_("That request is no longer waiting."),
    WebReason.IS_A_BOT: N_("%(name)s is a bot."),
    WebReason.HINTS_OFF: N_("The host has turned hints off."),
    WebReason.LINK_EXPIRED: N_(
        "This link has been used or has expired. Make a new one on your other device."
    ),
    WebReason.CHAT_EMPTY: N_("Type something to send."),
    WebReason.CHAT_TOO_LONG: N_("A message can have up to %(limit)s characters."),
}


def explain(refusal: Refusal) -> str:
    details = {name: _in_words(value) for name, value in refusal.details.items()}
    return gettext(WORDS[refusal.reason]) % details


def _in_words(detail: object) -> str:
    if isinstance(detail, tuple):
        return _(" or ").join(map(_in_words, detail))
    return f"{detail:,}" if isinstance(detail, int) else str(detail)
