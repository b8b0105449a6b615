"""Bets, the deal and moves: each becomes a command for the engine."""

from collections.abc import Mapping

from msgspec.structs import replace

from blackjack_core import (
    TWISTS,
    Choose,
    ChooseAhead,
    Deal,
    MakeMove,
    Move,
    Name,
    PlaceBet,
    Rebuy,
    SideBet,
    Skip,
    WithdrawBet,
    require,
)
from blackjack_core.commands.betting import require_between_rounds
from web.rooms.actions import bots, waiting_list
from web.rooms.attendance import with_fresh_start
from web.rooms.cuts import last_revealed, next_shuffle, with_cut
from web.rooms.dealing import OwnBet, own_bet_at, waits_for_bets
from web.rooms.fields import choose
from web.rooms.form import Form
from web.rooms.outside import Outside
from web.rooms.room import Room
from web.rooms.shuffles import Shuffles
from web.rooms.skipping import SLOW_SECONDS, can_be_skipped
from web.text.reasons import WebReason


def go_on_to_bet(room: Room, form: Form) -> Room:
    """A tap that was aimed at a result must not skip the twist that has just taken its place."""
    name = form.sender(room)
    return room.past_the_twist(name) if form["past"] == "twist" else room.past_the_result(name)


def bet(room: Room, form: Form) -> Room:
    return _bet(room, form, form["amount"], _side_bets_in(form))


def bet_target(room: Room, form: Form) -> Room:
    """It stakes the amount that its button showed and no side bet, which would spoil that sum."""
    return _bet(room, form, form["target"], {})


def _side_bets_in(form: Form) -> Mapping[SideBet, str]:
    return {on: form[on.value] for on in SideBet}


def _bet(room: Room, form: Form, amount: int | str, beside: Mapping[SideBet, str]) -> Room:
    name = form.sender(room)
    # The cut comes first, because placing the bet can pass it to someone who has yet to bet.
    room = cut(room, form).apply(PlaceBet(name, amount, beside))
    seat = room.table.seats[name]
    assert seat.bet
    side_bets = {wager.on: wager.bet.amount for wager in seat.side_wagers}
    if room.table.twist:  # It has no side bets, so the usual ones are kept for the round after.
        side_bets = room.people[name].last_side_bets
    room = room.with_member(name, last_bet=seat.bet.amount, last_side_bets=side_bets)
    return room.past_the_twist(name)


def same_again(room: Room, name: Name) -> PlaceBet | None:
    """A player's last bet if it would be taken again, with its side bets if they would be too."""
    member, table = room.people[name], room.table
    if member.last_bet is None or member.last_bet not in table.bets_open_to(name):
        return None
    with_side_bets = PlaceBet(name, member.last_bet, member.last_side_bets)
    if member.last_side_bets and table.allows(with_side_bets):
        return with_side_bets
    return PlaceBet(name, member.last_bet)


def suggested_side_bets(room: Room, name: Name) -> dict[SideBet, str]:
    """As the form's fields start: the side bets that are placed, or else the same again."""
    seat, again = room.table.seats[name], same_again(room, name)
    amounts: Mapping[SideBet, int | str] = again.side_bets if again else {}
    if seat.bet:
        amounts = {wager.on: wager.bet.amount for wager in seat.side_wagers}
    offered = (on for on in SideBet if on in room.table.rules_in_force.side_bets)
    return {on: f"{amounts[on]:,}" if on in amounts else "" for on in offered}


def cut(room: Room, form: Form) -> Room:
    """A cut comes with a bet, or by itself from someone who became the cutter after betting."""
    require_between_rounds(room.table)
    return with_cut(room, form.sender(room), form["cut"], form["commitment"])


def withdraw(room: Room, form: Form) -> Room:
    return room.apply(WithdrawBet(form.sender(room)))


def rebuy(room: Room, form: Form) -> Room:
    """The bet that lost everything is not suggested again, or one tap would stake the rebuy."""
    name = form.sender(room)
    room = room.apply(Rebuy(name)).with_member(name, last_bet=None, last_side_bets={})
    return room.past_the_result(name)


def deal(room: Room, form: Form) -> Room:
    require_between_rounds(room.table)
    form.require_answer_to(room.table.rounds_played)
    require(not waits_for_bets(room), WebReason.BETS_STILL_OPEN)
    return deal_round(_with_dealers_bet(room, form), form.outside)


def _with_dealers_bet(room: Room, form: Form) -> Room:
    """To deal is also to bet an amount that was chosen, but not one that was only suggested."""
    if form.browser not in room.seated_browsers:
        return room
    suggested = {
        on.value: text for on, text in suggested_side_bets(room, form.sender(room)).items()
    }
    suggested["amount"] = form["suggested"]
    is_chosen = any(form.fields.get(field, text) != text for field, text in suggested.items())
    if "amount" in form.fields and (is_chosen or "suggested" not in form.fields):
        return bet(room, form)
    if own_bet_at(room) is OwnBet.ONE_CHIP:
        return _bet(room, form, room.table.rules.stakes.minimum, {})
    return cut(room, form)


def deal_round(room: Room, outside: Outside) -> Room:
    shuffle = next_shuffle(room)
    # A quick host leaves out no bot, and nobody on the waiting list who could have had a seat.
    room = bots.place_bets(waiting_list.seat_the_next(with_fresh_start(room)), outside)
    shoe, seated = room.table.next_shoe, room.table.seats.taken
    absent = frozenset(room.seated_browsers.values()).difference(room.present)
    Deal(shoe, absent).check(room.table)
    twists = outside.random.sample(TWISTS, len(TWISTS)) if room.table.rules.twists else ()
    dealt = room.apply(Deal(outside.shuffle(shoe, shuffle.shuffle), absent, tuple(twists)))
    return replace(
        dealt.with_notice(None),
        shuffles=replace(
            Shuffles.fresh(outside.random), on_the_felt=shuffle, previous=last_revealed(room)
        ),
        places_at_deal={
            name: place for name, place in room.table.places.items() if place == 1 or name in seated
        },
        people=replace(room.people.having_played(_company(dealt)), is_host_new=False),
    )


def _company(dealt: Room) -> frozenset[Name]:
    """Those who are really in this round. A match also deals to people whose page is closed."""
    assert dealt.table.round
    return frozenset({*dealt.table.round.by_name, dealt.people.host}).intersection(dealt.connected)


def move(room: Room, form: Form) -> Room:
    return _answer(room, form, MakeMove(form.sender(room), Move(form["command"])))


def answer_twist(room: Room, form: Form) -> Room:
    require(form["command"] == room.table.twist.question, WebReason.MOVED_ON)
    return _answer(room, form, Choose(form.sender(room), form["choice"]))


def skip(room: Room, form: Form) -> Room:
    """It names the player and their decision, so it never lands on whoever is next."""
    name = form.player(room)
    require(name in room.table.waiting_for, WebReason.MOVED_ON)
    decision = room.table.decisions[name]
    form.require_answer_to(decision.id)
    reason = WebReason.CLOCK_IS_RUNNING if room.table.kind.is_racing else WebReason.SKIP_TOO_SOON
    require(can_be_skipped(room, decision), reason, name=name, seconds=SLOW_SECONDS)
    return room.apply(Skip(name))


def choose_ahead(room: Room, form: Form) -> Room:
    name = form.sender(room)
    chosen = choose(form["move"], {"none": None} | {move.value: move for move in Move})
    if chosen and name in room.table.waiting_for:  # Their turn came while the tap was on its way.
        return _answer(room, form, MakeMove(name, chosen))
    command = ChooseAhead(name, chosen)
    command.check(room.table)
    form.require_answer_to(room.table.round_in_play.decisions_ahead[name].id)
    return room.apply(command)


def _answer(room: Room, form: Form, command: MakeMove | Choose) -> Room:
    """The engine's check comes before the decision's, as its refusals say more than "too late"."""
    command.check(room.table)
    form.require_answer_to(room.table.decisions[command.name].id)
    return room.apply(command)
