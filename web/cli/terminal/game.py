"""The order of the questions. Every answer goes to the engine, which accepts or refuses it."""

import random

from msgspec.structs import replace

from blackjack_core import (
    Deal,
    MakeMove,
    Move,
    Name,
    NewGame,
    Order,
    Phase,
    PlaceBet,
    Rebuy,
    Rules,
    Shoe,
    Sit,
    Table,
    legal_moves,
)
from web.cli.terminal import display
from web.cli.terminal.answers import ask, keys_for, read_move, read_names, read_yes
from web.rooms.house_rules import in_brief
from web.text.game import amount
from web.text.i18n import _


def play_game(rules: Rules, first_shoe: Shoe) -> None:
    rules = replace(rules, order=Order.IN_TURN)  # There is one keyboard.
    display.show([" · ".join(in_brief(rules))])
    table = ask(_("Who is playing? Separate the names with commas:"), lambda t: _seat(rules, t))
    if not table.is_in_lobby:
        _play_open_game(table, first_shoe)
        return
    table = _play_match(table, first_shoe)
    while ask(_("Rematch? (y/n)"), read_yes):
        table = _play_match(table.apply(NewGame()), first_shoe)


def shuffled(shoe: Shoe) -> Shoe:
    return shoe.shuffled(random.SystemRandom().shuffle)


def _play_open_game(table: Table, first_shoe: Shoe) -> None:
    while (table := _take_bets(table)).seats.bets:
        table = _play_round(_deal(table, first_shoe))
        if not ask(_("Another round? (y/n)"), read_yes):
            return
        table = _offer_rebuys(table)


def _play_match(table: Table, first_shoe: Shoe) -> Table:
    while table.phase is not Phase.FINISHED:
        display.show(display.opening_lines(table))
        table = _play_round(_deal(_take_bets(table), first_shoe))
        display.show([*display.standing_lines(table), ""])
    return table


def _deal(table: Table, first_shoe: Shoe) -> Table:
    return table.apply(Deal(shuffled(table.next_shoe) if table.rounds_played else first_shoe))


def _seat(rules: Rules, typed: str) -> Table:
    table = Table(rules)
    for name in read_names(typed):
        table = table.apply(Sit(name))
    return table


def _take_bets(table: Table) -> Table:
    for seat in table.seats:
        if table.bets_open_to(seat.name):
            table = _take_bet(table, seat.name)
    return table


def _take_bet(table: Table, name: Name) -> Table:
    if table.rules.stakes.is_one_chip:
        return table.apply(PlaceBet(name, table.rules.stakes.minimum))
    question = _(
        "%(name)s, your bet (you have %(chips)s):", name=name, chips=amount(table.chips_of(name))
    )

    def read_bet(typed: str) -> Table:
        plays_the_minimum = not (table.kind.is_casual or typed.strip())
        return table if plays_the_minimum else table.apply(PlaceBet(name, typed))

    return ask(question, read_bet, is_secret=table.bets_are_secret)


def _play_round(table: Table) -> Table:
    assert table.round
    display.show(["", *display.deal_lines(table.round.seen_by(None))])
    while table.waiting_for:
        decide = _insurance if table.phase is Phase.INSURANCE else _turn
        table = decide(table, table.waiting_for[0])
    assert table.round
    assert table.round.settlement
    display.show(["", *display.ending_lines(table.round.seen_by(None), table.round.settlement), ""])
    if table.is_reshuffling:
        display.show([_("The shoe is reshuffled.")])
    return table


def _insurance(table: Table, name: Name) -> Table:
    cost = amount(table.round_in_play.seen_by(name).players[name].cost_of(Move.INSURE))
    insures = ask(_("%(name)s, insurance for %(cost)s? (y/n)", name=name, cost=cost), read_yes)
    return table.apply(MakeMove(name, Move.INSURE if insures else Move.DECLINE))


def _turn(table: Table, name: Name) -> Table:
    before = table.round_in_play.seen_by(name).players[name]
    question = _(
        "%(name)s, another card on %(cards)s? (%(keys)s)",
        name=name,
        cards=display.hand(before, before.player.open_spot),
        keys=keys_for(legal_moves(table, name)),
    )
    after = ask(question, lambda typed: table.apply(MakeMove(name, read_move(typed))))
    assert after.round
    now = after.round.seen_by(name).players[name]
    if [spot.hand for spot in now.player.spots] != [spot.hand for spot in before.player.spots]:
        display.show([display.player_line(now)])
    return after


def _offer_rebuys(table: Table) -> Table:
    chips = amount(table.rules.stakes.starting_chips)
    for seat in table.seats:
        question = _(
            "%(name)s, you cannot cover the minimum. Rebuy %(chips)s? (y/n)",
            name=seat.name,
            chips=chips,
        )
        if table.allows(Rebuy(seat.name)) and ask(question, read_yes):
            table = table.apply(Rebuy(seat.name))
    return table
