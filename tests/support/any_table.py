"""Seeded games with long names, long hands, splits, all-ins and leavers, moment by moment."""

import random

from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    CLASSIC,
    MAX_SEATS,
    PARTY,
    ChangeRules,
    Move,
    Phase,
    Rebuy,
    Status,
    legal_moves,
)
from tests.support.decks import deck
from tests.support.evening import Evening
from web.rooms.timers.between_rounds import ANNOUNCEMENT_SECONDS

NAMES = (
    *("Alexandra", "Maximilian", "Christophe", "Wilhelmina", "Mohammed", "Anne-Marie", "Mary Jane"),
    *("MAGDALENA", "WWWWWWWWWW", "mmmmmmmmmm", "Александра", "Jo", "Priya", "Nguyễn Văn"),
    *("민수", "남궁민수", "블랙잭의황제", "김나다라마바사아자차", "오늘은 내가 쏜다", "さくらんぼ"),
    *("Bartholomé", "Guðmundur", "🎲🎲 Max 🎲🎲", "Konstantin", "عبد الرحمن"),
)
TITLES = ("", "Friday night at Alexandra’s", "금요일 밤의 블랙잭 대회 그리고 야식까지 함께")
_FIRST_CARDS = ("8 8", "8 8", "9 9", "2 3", "2 2", "A 2", "A K", "T 6", "Q J", "5 6", "T T", "K 7")
_DRAWS = ("A A 2 2 3 3 4 5 8 8 9 T", "A 2 2 3 3 8")
_LONGEST_HAND = 7


class AnyTable:
    """Twelve seeds in a row have one to twelve players. The host's browser is "ann"."""

    def __init__(self, seed, is_match=False):
        self.chance = chance = random.Random(seed)
        count = seed % MAX_SEATS + 1
        host, *self.spare_names = chance.sample(NAMES, len(NAMES))
        rules = _any_rules(chance, count)
        self.evening = Evening(1, replace(rules, match_rounds=5) if is_match else rules, seed, host)
        self.evening.do("ann", "title", title=chance.choice(TITLES))
        for _ in range(count - 1):
            self.seat_someone()

    @property
    def table(self):
        return self.evening.room.table

    @property
    def browsers(self):
        return {name: browser for browser, name in self.evening.room.seated_browsers.items()}

    def moments(self):
        """Each is a label and the room, through a first round, a last round and the podium."""
        for label in self._play():
            yield label, self.evening.room

    def finale(self, all_in=0.4):
        """A match's room before its last deal, after it, before the last move, and at its end."""
        while not self.table.is_last_round:
            self._play_a_quiet_round()
        self._bet(share=1, all_in=all_in)
        rooms = [self.evening.room]
        self._deal("" if self.table.rules.lasting_shoe else self._long_hands())
        rooms.append(self.evening.room)
        self._play_all_but_the_last_move()
        rooms.append(self.evening.room)
        self._play_to_the_end()
        return [*rooms, self.evening.room]

    def twist(self, name, rounds=5, after=1):
        """Each moment of this twist, after so many of a match's rounds. It needs two players."""
        rules = replace(self.table.rules, lasting_shoe=False, match_rounds=rounds)
        self.evening.room = self.evening.room.apply(ChangeRules(rules))
        for _ in range(after):
            self._play_a_quiet_round()
        self.evening.announce(name)
        while self.evening.room.shows_result:
            self.evening.wait(1)
        yield "announced", self.evening.room
        self.evening.wait(ANNOUNCEMENT_SECONDS)
        self._bet(share=0.5)
        yield "twist bets", self.evening.room
        self._deal(self._long_hands())
        if self.table.phase is Phase.TWIST:
            yield "asked", self.evening.room
            self._answer(self.table.waiting_for[0])
            yield "answered", self.evening.room
        while self.table.phase is Phase.TWIST:
            self._answer(self.table.waiting_for[0])
        yield "twist dealt", self.evening.room
        self._play_all_but_the_last_move()
        yield "twist hands", self.evening.room
        self._play_to_the_end()
        yield "twist result", self.evening.room

    def _answer(self, name):
        """Most go for one of the first two choices, so that some friends have many backers."""
        choices = self.table.decisions[name].choices
        choice = self.chance.choice(choices[: self.chance.choice((1, 1, 2, 12))])
        self.evening.do(self.browsers[name], self.table.twist.question, choice=choice)

    def seat_someone(self):
        name = self.spare_names.pop()
        self.evening.do(name, "sit", name=name)

    def play_to_the_podium(self, places):
        """Seats change hands between rounds until that many have played."""
        while self.table.phase is not Phase.FINISHED:
            friends = list(self.browsers.values())[1:]
            for browser in friends[: max(0, places - len(list(self.table.seats)))]:
                if self.table.rounds_played:
                    self.evening.do(browser, "leave")
                    self.seat_someone()
            if self.table.rounds_played == 4:
                self._call_the_last_round()
            self._play_a_quiet_round()
        return self.evening.room

    def _play(self):
        yield "opening"
        self._bet(share=0.6)
        yield "bets"
        self._deal(self._long_hands())
        yield "dealt"
        yield from self._play_out()
        yield "result"
        if self.table.kind.name == "open" and len(self.browsers) > 2:
            self.evening.do(list(self.browsers.values())[-1], "sit-out")
        self._play_a_quiet_round()
        self.evening.do("ann", "next-bet")
        self._bet(share=0.4)
        yield "next bets"
        for _ in range(2):
            self._play_a_quiet_round()
        self._call_the_last_round()
        self._bet(share=0.5, all_in=0.6)
        self.evening.do("ann", "next-bet")
        yield "last bets"
        self._deal("" if self.table.rules.lasting_shoe else self._long_hands(), all_in=0.6)
        self._play_all_but_the_last_move()
        yield "last hands"
        self._play_to_the_end()
        yield "podium"

    def _play_out(self):
        friends = list(self.browsers.values())[1:]
        leavers = self.chance.sample(friends, min(len(friends), self.chance.choice((0, 0, 1, 4))))
        self._play_all_but_the_last_move()
        self.evening.open_page(*self.browsers.values())
        self.evening.close_page(*friends[3::4])
        yield "long hands"
        self.evening.open_page(*friends)
        for browser in leavers:
            self.evening.do(browser, "leave")
        self._play_to_the_end()

    def _call_the_last_round(self):
        if not self.table.rules.match_rounds:
            self.evening.do("ann", "last-round")

    def _play_a_quiet_round(self):
        self._deal("", all_in=0)
        self._play_to_the_end()

    def _bet(self, share, all_in=0.2):
        for name, browser in self.browsers.items():
            if self.table.allows(Rebuy(name)):
                self.evening.do(browser, "rebuy")
            bets = self.table.bets_open_to(name)
            seat = self.table.seats[name]
            if (
                seat.status is Status.SITTING_OUT
                or seat.bet
                or not bets
                or self.chance.random() > share
            ):
                continue
            if self.chance.random() < all_in:
                self.evening.do(browser, "bet", amount=bets[-1])
                continue
            index = self.chance.randrange(len(bets) // 6 + 1)
            has_spare = len(bets) > 100 and bets[index] + 2 * bets[0] <= bets[-1]
            sides = {on.value: bets[0] for on in self.table.rules_in_force.side_bets if has_spare}
            self.evening.do(browser, "bet", amount=bets[index], **sides)

    def _long_hands(self):
        hands = self.chance.sample(_FIRST_CARDS, len(self.browsers))
        dealer = self.chance.choice(("A 2", "2 3", "6 T", "T 9"))
        draws = self.chance.choices(self.chance.choice(_DRAWS).split(), k=40)
        if Move.INSURE in self.table.rules.moves.casino and len(hands) % 2:
            dealer = "A 2"
        return deck(*hands, dealer=dealer, draws=" ".join(draws))

    def _deal(self, cards, all_in=0.2):
        self._bet(share=1, all_in=all_in)
        self.evening.top_of_shoe = cards
        self.evening.do("ann", "deal")

    def _play_to_the_end(self):
        while self.table.is_in_play:
            self._move()

    def _play_all_but_the_last_move(self):
        """The felt is at its fullest then."""
        before = self.evening.room
        while self.table.is_in_play:
            before = self.evening.room
            self._move()
        self.evening.room = before

    def _move(self):
        name = self.chance.choice(self.table.waiting_for)
        self.evening.do(self.browsers[name], self._move_of(name).value)

    def _move_of(self, name):
        moves, player = legal_moves(self.table, name), self.table.round.by_name[name]
        if Move.HIT not in moves:
            return self.chance.choice(moves)
        if Move.SPLIT in moves:
            return Move.SPLIT
        if self.chance.random() < 0.15:
            return self.chance.choice(moves if len(moves) > 2 else [Move.STAND])
        hand = player.spots[player.open_index].hand
        is_low = hand.total < 18 or hand.is_soft
        return Move.HIT if is_low and len(hand.cards) < _LONGEST_HAND else Move.STAND


def _any_rules(chance, count):
    rules = chance.choice((CLASSIC, CASINO, replace(PARTY, match_rounds=5, twists=False)))
    if count > rules.seats or chance.random() < 0.2:
        rules = chance.choice(
            (replace(CASINO, seats=MAX_SEATS), *[replace(PARTY, match_rounds=5, twists=False)] * 3)
        )
    chips = chance.choice((100_000, 100_000, 100_000, 5_000_000, 1_000_000_000))
    return replace(rules, decks=8, stakes=replace(rules.stakes, starting_chips=chips))
