"""Reasons to refuse that are not rules of the game, each with its words."""

from enum import Enum, unique

from web.text.i18n import N_, Counted


@unique
class WebReason(Enum):
    NO_SUCH_TABLE = N_(
        "No table has that code. It may be mistyped, or the host may have deleted the table."
    )
    NO_SUCH_RECORD = N_("This link leads to no table. The host may have deleted it.")
    UNREADABLE = N_(
        "This table's saved game cannot be read. It has been left as it is. "
        "Tell whoever runs the server."
    )
    STORE_LOCKED = N_(
        "Another program has locked the server's database, so nothing has changed. "
        "Try again in a moment."
    )
    STORE_FULL = N_(
        "The server's disk is full or cannot be written to, so nothing has changed. "
        "Tell whoever runs the server."
    )
    STORE_DAMAGED = N_(
        "The server's database is damaged, so nothing has changed. "
        "Whoever runs the server needs to restore a backup."
    )
    STORE_FAILED = N_("The server cannot reach its database, so nothing has changed. Try again.")
    SERVER_FAULT = N_("Something went wrong on the server. Try again.")

    BAD_REQUEST = N_("The server did not understand that. Reload and try again.")
    OUTDATED_PAGE = N_("The server has been updated. Reload the page.")
    TOO_LARGE = N_("That is too much text to send.")
    OTHER_ORIGIN = N_(
        "That came from another site, so nothing was done. "
        "If this server is yours and is behind a proxy, start it with --public-url."
    )
    NO_COOKIE = N_("A seat needs a cookie. Allow cookies for this site and reload.")
    NO_COOKIE_FOR_DAILY = N_(
        "The daily ten needs a cookie. Allow cookies for this site and reload."
    )
    TOO_MANY_ATTEMPTS = N_(
        "Too many people on your network have begun the daily ten. Try again in an hour."
    )
    TOO_FAST = N_("Too much at once. Wait a few seconds.")
    TOO_MANY_TABLES = N_("Too many new tables from your network. Try again in an hour.")
    TOO_MANY_WRONG_CODES = N_("Too many wrong codes from your network. Try again in ten minutes.")
    TOO_MANY_SCREENS = N_("This table is open on too many screens. Close one.")
    TOO_MANY_NAMES = Counted(
        "This table has seen %(limit)s player. Start a new one.",
        "This table has seen %(limit)s players. Start a new one.",
        by="limit",
    )

    HOST_ONLY = N_("Only the host can do that.")
    MOVED_ON = N_("The table had already moved on, so that did not count.")
    PAUSED = N_("The game is paused.")
    CLOCK_IS_RUNNING = N_("In a match, nobody can skip %(name)s while they still have time.")
    SKIP_TOO_SOON = Counted(
        "%(name)s can be skipped after %(seconds)s second.",
        "%(name)s can be skipped after %(seconds)s seconds.",
        by="seconds",
    )
    BETS_STILL_OPEN = N_("The round is dealt when everyone has bet.")
    TITLE_TOO_LONG = Counted(
        "A table's name can have up to %(limit)s character.",
        "A table's name can have up to %(limit)s characters.",
        by="limit",
    )
    HINTS_OFF = N_("The host has turned hints off.")
    NO_HINTS_IN_A_TWIST = N_("There are no hints in a twist.")
    NO_COUNT = N_("There is a count only with a lasting shoe.")
    NOT_A_COUNT = N_("Type the running count as a whole number, such as 3, 0 or -2.")
    TOO_SOON_TO_DELETE = N_(
        "The host's seat was moved on others' approval, so the table cannot be deleted for a day."
    )

    LOCKED = N_("The host has locked the table against new seats.")
    REMOVED = N_("The host removed you from the table. Only the host can let you back.")
    PLAYER_REMOVED = N_("The host removed %(name)s from the table.")
    ALREADY_SEATED = N_("This browser already has a seat at this table. Leave that one first.")
    ALREADY_WAITING = N_("This browser is on the waiting list. Leave that first.")
    WAITING_LIST_FULL = N_("The waiting list is full too. You can watch, and try again later.")
    KNOWN_BY_ANOTHER_NAME = N_(
        "You play here as %(name)s. Sit down under that name to get your chips back."
    )
    NO_SUCH_PLAYER = N_("Nobody here is called %(name)s.")
    LOOK_TAKEN = N_("%(name)s has that face and colour. Change one of the two.")
    IS_AWAY = N_("%(name)s is away. Only someone who is here can become the host.")
    IS_A_BOT = N_("%(name)s is a bot.")

    TOO_MANY_REQUESTS = N_("The host has too many requests waiting. Try again later.")
    NO_SUCH_REQUEST = N_("That request is no longer waiting.")
    NOT_YOURS_TO_ANSWER = N_("That request is for someone else to answer.")
    JUST_REFUSED = N_("Wait a minute before you ask again.")
    NOTHING_TO_TAKE_BACK = N_("This browser has no seat to take back.")
    NOT_YOUR_BOARD = N_("Only this table’s own people can see its board.")
    LINK_EXPIRED = N_("This link has been used or has expired. Make a new one.")

    NOT_A_PAIRING_CODE = N_("The code on the TV has six letters and digits.")
    NO_SUCH_TV = N_("No TV is showing that code. It may have changed, so look again.")
    TOO_MANY_PAIRING_TRIES = N_("Too many TV codes from your network. Try again in ten minutes.")

    CHAT_EMPTY = N_("Type something to send.")
    CHAT_TOO_LONG = Counted(
        "A message can have up to %(limit)s character.",
        "A message can have up to %(limit)s characters.",
        by="limit",
    )
