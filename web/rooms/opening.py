"""A new room, with its host seated."""

from random import Random

from blackjack_core import Name, Rules, Sit, Table
from web.rooms.codes import new_code, new_watch_key
from web.rooms.people import Member, People
from web.rooms.room import Options, Room
from web.rooms.shuffles import Shuffles


def open_room(browser: str, host: Name, rules: Rules, random: Random) -> Room:
    return Room(
        code=new_code(random),
        watch_key=new_watch_key(random),
        table=Table(rules).apply(Sit(host)),
        people=People({host: Member(browser)}, host).with_looks_given(),
        shuffles=Shuffles.fresh(random),
        options=Options(hints=starts_with_hints(rules)),
    )


def starts_with_hints(rules: Rules) -> bool:
    """A match is a contest, and One chip is Hit and Stand alone, until the host says otherwise."""
    return not (rules.match_rounds or rules.stakes.is_one_chip)
