"""What must hold of a room, whatever anyone sends and however long they wait."""

import copy
import random
from collections import Counter
from contextlib import suppress

import msgspec
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from blackjack_core import TWISTS, Move, Phase, Refusal, SideBet
from tests.support.decks import NAMES_TEXT
from tests.support.evening import Evening
from tests.support.patched import PatchedPages
from tests.support.strategies import any_rules, house_rules
from tests.support.unseen import with_unseen_cards_sealed
from web.history.recording import record
from web.history.round_file import RoundFile
from web.history.verification import breaks_in_the_shoe, differences
from web.rooms.actions import ACTIONS
from web.rooms.finale import is_finale
from web.rooms.rules_form import as_fields
from web.store import codec
from web.store.unseated import split
from web.views.controls import BetView, MovesView, ResumeView, WaitingView
from web.views.rematch import RematchView
from web.views.scene import Scene

BROWSERS = ["ann", "bo", "cy", "di", "new", "newer"]
browsers = st.sampled_from(BROWSERS)
names = st.sampled_from([*NAMES_TEXT[:5], "Robo"])
commands = st.sampled_from(sorted(set(ACTIONS) - {"delete"}))
answers = st.sampled_from(["approve", "turn-down", "approve"])
choices = st.sampled_from(["on", "off", "15"])

# Raise this for a longer search.
RUNS = 5
# How often each interesting thing happened, to show that the machine gets far enough.
seen = Counter()


class AnyEvening(RuleBasedStateMachine):
    @initialize(rules=any_rules, people=st.sampled_from([1, 2, 3, 4, 7]), seed=st.integers(0, 999))
    def begin(self, rules, people, seed):
        self.evening = Evening(people, rules, seed)
        self.chance, self.files = random.Random(seed), {}
        self.pages, self.shown = PatchedPages(self.evening.room.code, BROWSERS), None
        self.checked = None

    def attempt(self, browser, command, **fields):
        with suppress(Refusal):
            self.evening.do(browser, command, **fields)
            seen[command] += 1

    def host(self):
        room = self.evening.room
        return room.people[room.people.host].browser

    @rule(browser=browsers, command=commands, name=names, to=choices)
    def send_anything(self, browser, command, name, to):
        self.attempt(browser, command, name=name, player=name, to=to, text="hi", reaction="nice")

    @rule(command=commands, name=names, to=choices)
    def send_anything_as_host(self, command, name, to):
        self.send_anything(self.host(), command, name, to)

    @rule(rules=house_rules())
    def change_the_rules(self, rules):
        self.attempt(self.host(), "rules", **as_fields(rules))

    @rule(times=st.integers(1, 3), cut=st.sampled_from(["", "ab" * 16]))
    def bet_and_deal(self, times, cut):
        self.attempt(self.host(), "rotate" if times == 3 else "rematch")
        room = self.evening.room
        for browser in room.seated_browsers:
            self.attempt(browser, "rebuy")
            self.attempt(browser, "bet", amount=room.table.stakes.minimum * times, cut=cut)
            # A set's order would differ from one run to the next.
            offered = [on for on in SideBet if on in room.table.rules_in_force.side_bets]
            side_bets = {on.value: 100 for on in offered if self.chance.random() < 0.5}
            self.attempt(browser, "bet", amount=room.table.stakes.minimum * times, **side_bets)
        seen["side bets"] += sum(seat.side_stake for seat in self.evening.room.table.seats)
        self.attempt(self.host(), "deal")

    @rule(moves=st.integers(0, 3), rounds=st.integers(1, 6))
    def play_some_rounds(self, moves, rounds):
        for _ in range(rounds):
            self.play(50)
            self.every_round_verifies()
            self.bet_and_deal(1, "")
        self.play(moves)

    @rule(twist=st.sampled_from(TWISTS), moves=st.integers(0, 6))
    def begin_a_twist(self, twist, moves):
        """Left to itself, the machine would meet few of them."""
        table = self.evening.room.table
        if table.kind.is_racing and not (table.is_in_play or table.is_last_round):
            self.evening.save(replace(self.evening.room, table=without_bets(table)))
            self.evening.announce(twist.text)
            self.bet_and_deal(1, "")
            self.play(moves)

    @rule(moves=st.integers(1, 8))
    def play(self, moves):
        for _ in range(moves):
            room = self.evening.room
            if decisions := list(room.table.decisions.values()):
                decision = self.chance.choice(decisions)
                browser = room.people[decision.player].browser or ""
                if decision.choices:
                    choice = self.chance.choice(decision.choices)
                    self.attempt(browser, room.table.twist.question, choice=choice)
                elif Move.SPLIT in decision.moves:
                    self.attempt(browser, "split")
                else:
                    self.attempt(browser, self.chance.choice(decision.moves).value)
                self.a_patched_page_equals_a_fresh_one()

    @rule(browser=browsers, move=st.sampled_from(["hit", "stand", "double", "none"]))
    def choose_ahead(self, browser, move):
        if not self.evening.room.table.is_in_play:
            self.bet_and_deal(1, "")
        self.attempt(browser, "ahead", move=move)

    @rule(browser=browsers, name=names, answer=answers)
    def ask_for_a_seat(self, browser, name, answer):
        self.attempt(browser, "claim", name=name)
        if request := self.evening.room.door.request_by(browser):
            for judge in reversed(BROWSERS):
                self.attempt(judge, answer, claim=request.number)

    @rule(browser=browsers)
    def arrive(self, browser):
        self.attempt(browser, "sit", name=browser)
        seen["waiting"] += len(self.evening.room.door.waiting)

    @rule(browser=browsers)
    def make_way(self, browser):
        table = self.evening.room.table
        for number in range(table.rules.seats - len(table.occupied) + 1):
            self.arrive(f"guest{number}")
        waiting = set(self.evening.room.door.waiting)
        self.attempt(browser, "leave")
        self.evening.wait(2)
        seen["seated after waiting"] += len(waiting & self.evening.room.table.seats.taken.keys())

    @rule(answer=answers)
    def lose_the_host(self, answer):
        self.evening.open_page(*BROWSERS)
        self.evening.close_page(host := self.host())
        self.evening.wait(150)
        self.ask_for_a_seat("new", self.evening.room.people.host.text, answer)
        seen["host's seat taken over"] += self.host() != host

    @rule(browser=browsers, is_open=st.booleans())
    def come_or_go(self, browser, is_open):
        (self.evening.open_page if is_open else self.evening.close_page)(browser)

    @rule(seconds=st.sampled_from([-3_600, 2, 31, 125]))
    def let_time_pass(self, seconds):
        self.evening.now += min(seconds, 0)
        self.evening.save(self.evening.room)
        self.evening.wait(max(seconds, 0))

    @invariant()
    def all_is_well(self):
        """Most steps are refused, and leave nothing new to check."""
        if self.checked == (self.evening.room, self.evening.now):
            return
        self.checked = self.evening.room, self.evening.now
        self.chips_are_conserved()
        self.every_name_has_one_owner_and_the_table_has_a_host()
        self.every_round_verifies()
        self.the_stored_form_round_trips()
        self.no_view_depends_on_an_unseen_card()
        self.a_patched_page_equals_a_fresh_one()
        self.there_is_a_way_forward()

    def chips_are_conserved(self):
        table = self.evening.room.table
        held = sum(table.chips_of(seat.name) + table.stake_of(seat.name) for seat in table.seats)
        assert held + table.dealer_profit == sum(seat.bankroll.bought_in for seat in table.seats)

    def every_name_has_one_owner_and_the_table_has_a_host(self):
        room = self.evening.room
        owners = [member.browser for member in room.people.members.values() if member.browser]
        assert len(owners) == len(set(owners))
        assert room.people.members.keys() >= {*room.table.seats.by_name, *room.door.waiting}
        assert not room.table.seats.taken.keys() & room.door.waiting
        assert self.host()
        assert not any(
            room.people[name].is_removed for name in (*room.table.seats.taken, *room.door.waiting)
        )

    def every_round_verifies(self):
        room = self.evening.room
        if room.table.round and room.table.round.is_over:
            file = record(room.table.round, room.shuffles.on_the_felt, room.table.game.number)
            file = msgspec.json.decode(msgspec.json.encode(file), type=RoundFile)
            if self.files.get(file.round) == file:
                return
            assert list(differences(file)) == []
            if before := self.files.get(file.round - 1):
                assert list(breaks_in_the_shoe(before, file)) == []
                seen["discards"] += bool(file.discards)
            self.files[file.round] = file
            seen[room.table.round.twist.text] += 1
            seen["finale"] += bool(room.table.game.is_match and room.table.game.result)

    def the_stored_form_round_trips(self):
        room = self.evening.room
        seated, others = split(room)
        read = codec.decode(codec.encode(seated), others and codec.encode(others))
        assert read == room
        assert [*map(str, read.people.members)] == [*map(str, room.people.members)]
        seen["unseated"] += seated is not room

    def no_view_depends_on_an_unseen_card(self):
        room = self.evening.room
        scene, sealed = Scene(room), Scene(with_unseen_cards_sealed(room))
        assert all(sealed.frame(browser) == scene.frame(browser) for browser in BROWSERS)

    def a_patched_page_equals_a_fresh_one(self):
        if self.evening.room is not self.shown:
            self.pages.follow(self.evening.room)
            self.shown = self.evening.room
            seen["finale"] += is_finale(self.shown.table) and bool(self.shown.table.game.result)

    def there_is_a_way_forward(self):
        """Anyone seated can get the next round finished, though nobody else touches a thing."""
        evening = copy.copy(self.evening)
        seated = list(evening.room.seated_browsers)
        if not seated:
            return
        me, played = seated[evening.room.version % len(seated)], evening.room.table.rounds_played
        evening.open_page(me)
        evening.do(me, "here")
        for _ in range(200):
            if evening.room.table.rounds_played > played or me not in evening.room.seated_browsers:
                return
            do_what_the_page_offers(evening, me)
        raise AssertionError(f"{me} is stuck")


def without_bets(table):
    return replace(table, seats=table.seats.map(lambda seat: seat.without_bets()))


def do_what_the_page_offers(evening, me):
    controls = Scene(evening.room).frame(me).parts["controls"]
    table = evening.room.table
    if evening.room.people[evening.room.seated_browsers[me]].is_idle:
        evening.do(me, "here")
    elif isinstance(controls, ResumeView):
        evening.do(me, "resume")
    elif isinstance(controls, RematchView):
        evening.do(me, "rematch")
    elif table.phase is Phase.TWIST and (form := offered_choice(evening, me)):
        evening.do(me, table.twist.question, choice=form.select_one("[name=choice]")["value"])
    elif isinstance(controls, MovesView):
        evening.do(me, "stand" if table.phase is Phase.PLAYING else "decline")
    elif isinstance(controls, WaitingView) and controls.skips:
        evening.do(me, "skip", player=controls.skips[0][0])
    elif isinstance(controls, BetView) and controls.can_rebuy:
        evening.do(me, "rebuy")
    elif isinstance(controls, BetView) and not controls.has_bet:
        evening.do(me, "bet", amount=controls.suggested)
    elif isinstance(controls, BetView) and controls.deal and controls.deal.is_ready:
        evening.do(me, "deal")
    else:
        assert evening.room.due_at is not None, f"{me} can do nothing, and no timer is running"
        evening.wait(max(evening.room.due_at - evening.now, 0))


def offered_choice(evening, me):
    question = evening.room.table.twist.question
    return evening.page(me).select_one(f"form:has(button[value={question}])")


def test_any_evening():
    # After its first ten examples, Hypothesis spends most of its time on near copies of them.
    for number in range(RUNS):
        run_state_machine_as_test(
            seed(number)(AnyEvening), settings=settings(max_examples=10, stateful_step_count=50)
        )
    wanted = (
        "deal",
        "hit",
        "stand",
        "double",
        "split",
        "insure",
        "ahead",
        "approve",
        "leave",
        "rules",
        "finale",
        "rematch",
        "waiting",
        "seated after waiting",
        "host's seat taken over",
        "discards",
        "side bets",
        "unseated",
        "finale",
        *map(str, TWISTS),
    )
    assert [command for command in wanted if not seen[command]] == []
