"""Plays a recorded round again through the engine, to check it or to grade it."""

import unicodedata

import msgspec
from msgspec.structs import replace

from blackjack_core import (
    Bankroll,
    Choose,
    Command,
    Deal,
    Leave,
    MakeMove,
    Move,
    Name,
    PlaceBet,
    Round,
    Rules,
    Seat,
    Seats,
    Shoe,
    SideBet,
    Skip,
    Table,
    read_cards,
)
from blackjack_core.twists import BY_NAME, Twist
from blackjack_core.twists.lineup import Lineup
from web.history.round_file import LEAVE, SKIP, MoveRecord, RoundFile
from web.rooms.house_rules import HOUSE_RULES
from web.rooms.rules_form import grouped


def rules_of(file: RoundFile) -> Rules:
    """A rule that the file does not name has its default, as it did before it could be chosen."""
    published, paths = file.rules, {rule.key: rule.path for rule in HOUSE_RULES}
    if unknown := published.keys() - paths:
        raise ValueError(f"this version does not know the rule {min(unknown)!r}")
    if file.format == 1:
        is_casino = bool(published.get("casino_moves"))
        is_one_chip = published.get("minimum") == 1
        implied = {"peeks": is_casino, "always_draws": not is_casino, "one_chip": is_one_chip}
        published = published | implied
    return msgspec.convert(grouped({paths[key]: each for key, each in published.items()}), Rules)


def twist_of(file: RoundFile) -> Twist:
    if file.twist not in BY_NAME:
        raise ValueError(f"this version does not know the twist {file.twist!r}")
    return BY_NAME[file.twist]


def shoe_of(file: RoundFile) -> Shoe:
    """As it was before the round's shuffle."""
    return Shoe.of(rules_of(file).decks).discarding(read_cards(file.discards))


def replay(file: RoundFile, shoe: Shoe) -> list[Round]:
    """The round as it was dealt, and then after each choice and each move."""
    players = [(Name.already_given(composed(each.name)), each) for each in file.players]
    seats = (Seat(name, Bankroll().buy_in(each.chips)) for name, each in players)
    # A round stands alone, so it is replayed as the first of an open game.
    rules, lineup = replace(rules_of(file), match_rounds=None), Lineup(announced=twist_of(file))
    table = Table(rules, Seats(tuple(seats)), lineup=lineup)
    for name, each in players:
        side_bets = {SideBet(wager.on): wager.bet for wager in each.side_bets}
        table = table.apply(PlaceBet(name, each.bet, side_bets))
    tables = [table.apply(Deal(shoe))]
    for name, each in players:
        if each.choice is not None:
            tables.append(tables[-1].apply(_answer(name, each.choice)))
    for move in file.moves:
        for command in _commands(move, tables[-1]):
            tables.append(tables[-1].apply(command))
    return [each.round for each in tables if each.round]


def _answer(name: Name, choice: str) -> Command:
    return Choose(name, composed(choice)) if choice else Skip(name)


def composed(text: str) -> str:
    """A name is the same in any Unicode form, and a choice can be a friend's name."""
    return unicodedata.normalize("NFC", text)


def _commands(move: MoveRecord, table: Table) -> list[Command]:
    name = Name.already_given(move.player or "")
    if move.move == SKIP:
        names = table.round_in_play.waiting_for if move.player is None else (name,)
        return [Skip(each) for each in names]
    return [Leave(name) if move.move == LEAVE else MakeMove(name, Move(move.move))]
