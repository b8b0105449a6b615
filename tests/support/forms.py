"""Forms as a page would send them."""

from blackjack_core import Name, Phase, Rebuy, legal_moves


def filled_in(room, me, command, fields):
    """With the hidden fields that `me` would have on screen now, unless the test gives its own."""
    table, fields = room.table, {name: str(value) for name, value in fields.items()}
    if command == "skip":
        me = Name(fields.setdefault("player", str([*table.waiting_for, "Nobody"][0])))
    decisions = {**table.decisions, **(table.round.decisions_ahead if table.round else {})}
    decision = decisions[me].id if me in decisions else ""
    if command in ("deal", "count"):
        decision = table.rounds_played
    return {"command": command, "decision": str(decision), **fields}


def next_form(room, chance):
    """Someone's name, and a form of theirs that moves the game on."""
    name, command, fields = _next_command(room, chance)
    return name, filled_in(room, name, command, fields)


def _next_command(room, chance):
    table = room.table
    if table.waiting_for:
        name = chance.choice(table.waiting_for)
        if choices := table.decisions[name].choices:
            return name, table.twist.question, {"choice": chance.choice(choices)}
        return name, chance.choice(legal_moves(table, name)).value, {}
    if table.phase is Phase.FINISHED:
        return room.people.host, "rematch", {}
    for seat in table.seats.taken.values():
        if table.allows(Rebuy(seat.name)):
            return seat.name, "rebuy", {}
        if not seat.bet:
            amount = chance.choice(table.bets_open_to(seat.name)[:200])
            has_spare = seat.bankroll.chips >= amount + 200
            side_bets = {on.value: 100 for on in table.rules_in_force.side_bets if has_spare}
            return seat.name, "bet", {"amount": amount, **side_bets}
    return room.people.host, "deal", {}
