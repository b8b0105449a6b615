"""A checker of round files, written from docs/fairness.md and the rules that it links to.

It uses none of the project's code. It knows all that a twist's round can have, so not insurance or
side bets.
"""

import struct
from fractions import Fraction
from hashlib import sha256
from itertools import count

POINTS = dict(zip("A23456789TJQK", (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))


def shoe_by_the_docs(file):
    cards = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * file["rules"]["decks"]
    marked = set()
    for discard in file.get("discards", "").split():
        marked.add(
            next(at for at, card in enumerate(cards) if card == discard and at not in marked)
        )
    places = sorted(range(len(cards)), key=marked.__contains__)
    secret, cut = file["shuffle"]["secret"], file["shuffle"]["cut"]
    blocks = (sha256(f"{secret}:{cut}:{k}".encode()).digest() for k in count())
    words = (word for block in blocks for word in struct.unpack(">8I", block))
    for i in range(len(places) - 1, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        places[i], places[j] = places[j], places[i]
    return [cards[at] for at in sorted(places, key=marked.__contains__)]


class Hand:
    def __init__(self, cards, bet=0, was_split=False):
        self.cards, self.bet, self.was_split, self.ended_by = list(cards), bet, was_split, None

    @property
    def is_soft(self):
        points = [POINTS[card[0]] for card in self.cards]
        return 1 in points and sum(points) <= 11

    @property
    def total(self):
        return sum(POINTS[card[0]] for card in self.cards) + 10 * self.is_soft

    @property
    def is_natural(self):
        return len(self.cards) == 2 and self.total == 21 and not self.was_split

    @property
    def strength(self):
        if self.total > 21 or self.ended_by == "surrender":
            return 0
        return 22 if self.is_natural else self.total


class Round:
    """Plays a file's round from its shuffle, bets, choices and moves."""

    def __init__(self, file):
        self.rules, self.twist = file["rules"], file.get("twist")
        self.shoe, self.dealt = iter(shoe_by_the_docs(file)), []
        names = [each["name"] for each in file["players"]]
        self.next = dict(zip(names, names[1:] + names[:1], strict=True))
        self.given = dict(zip(names, file["players"], strict=True))
        self.more = {name: {} for name in names}
        self.deal(names)
        if self.twist == "pass-it-on":
            self.pass_cards()
        self.began = {name: Hand(hands[0].cards) for name, hands in self.hands.items()}
        if not (self.rules["peeks"] and self.dealer.is_natural):
            self.ask()
            for each in file["moves"]:
                self.move(each["player"], each["move"])
            assert not any(map(self.open_hands, names))
            self.play_dealer()

    def draw(self):
        self.dealt.append(next(self.shoe))
        return self.dealt[-1]

    def deal(self, names):
        self.hands = {name: [Hand([], self.given[name]["bet"])] for name in names}
        self.dealer = Hand([])
        for hand in [*(hands[0] for hands in self.hands.values()), self.dealer] * 2:
            hand.cards.append(self.draw())

    def choice_of(self, name, choices):
        assert self.given[name]["choice"] in choices
        return self.more[name].setdefault("choice", self.given[name]["choice"])

    def pass_cards(self):
        places = {
            name: int(self.choice_of(name, ("first", "second")) == "second") for name in self.next
        }
        cards = {name: self.hands[name][0].cards[place] for name, place in places.items()}
        for name, to in self.next.items():
            self.hands[to][0].cards[places[to]] = cards[name]
            self.more[name]["passed"] = {"card": cards[name], "to": to}

    def ask(self):
        for name, to in self.next.items():
            friends = [it for it, hand in self.began.items() if it != name and not hand.is_natural]
            if self.twist == "back-a-friend" and friends:
                self.choice_of(name, (*friends, ""))
            if self.twist == "forehead":
                advice, hand = self.choice_of(name, ("hit", "stand", "")), self.began[to]
                is_made = hand.total >= 17 and not (hand.is_soft and hand.total <= 18)
                if (advice == "stand" and hand.total <= 11) or (advice == "hit" and is_made):
                    self.more[name]["lied_to"] = to

    def open_hands(self, name):
        most = 21 if self.twist == "forehead" else 20
        return [hand for hand in self.hands[name] if not hand.ended_by and hand.total <= most]

    def move(self, name, move):
        if move == "leave":
            for hand in self.open_hands(name):
                hand.ended_by = move
            return
        hand = self.open_hands(name)[0]
        assert move in ("hit", "stand", "skip", *self.rules["casino_moves"])
        if move == "split":
            at = self.hands[name].index(hand)
            halves = [Hand([card, self.draw()], hand.bet, was_split=True) for card in hand.cards]
            self.hands[name][at : at + 1] = halves
            for half in halves:
                half.ended_by = "split" if half.cards[0][0] == "A" else None
            return
        if move in ("hit", "double"):
            hand.cards.append(self.draw())
        hand.bet *= 2 if move == "double" else 1
        hand.ended_by = None if move == "hit" else move

    def play_dealer(self):
        strengths = {hand.strength for hands in self.hands.values() for hand in hands}
        dealer, hits_soft_17 = self.dealer, self.rules["hits_soft_17"]
        if self.rules["always_draws"] or strengths - {0, 22}:
            while dealer.total < 17 or (hits_soft_17 and dealer.total == 17 and dealer.is_soft):
                dealer.cards.append(self.draw())

    def settled(self, hand):
        dealer, pays = self.dealer, Fraction(self.rules["natural_pays"].replace(":", "/"))
        cases = (
            (hand.ended_by == "surrender", "surrendered", Fraction(-1, 2)),
            (hand.total > 21, "bust", -1),
            (hand.is_natural and dealer.is_natural, "both-natural", 0),
            (hand.is_natural, "natural", pays),
            (dealer.is_natural, "dealer-natural", -1),
            (dealer.total > 21, "dealer-bust", 1),
            (hand.total > dealer.total, "higher", 1),
            (hand.total == dealer.total, "equal", 0),
            (True, "lower", -1),
        )
        outcome, share = next(rest for fits, *rest in cases if fits)
        facts = {"cards": " ".join(hand.cards), "total": hand.total, "bet": hand.bet}
        return facts | {"outcome": outcome, "profit": int(share * hand.bet)}

    def won(self, name):
        return sum(self.settled(hand)["profit"] for hand in self.hands[name])

    def moved_by_twist(self):
        stake = -(-self.rules["starting_chips"] // 2_000) * 100
        has = {name: each["chips"] + self.won(name) for name, each in self.given.items()}
        strength = {name: max(it.strength for it in hands) for name, hands in self.hands.items()}
        if self.twist == "showdown":
            best = [name for name in has if strength[name] == max(strength.values()) > 0]
            return shared({name: min(stake, chips) for name, chips in has.items()}, best)
        if self.twist == "bounty":
            leader = max(has, key=lambda name: self.given[name]["chips"])
            stronger = [name for name in has if strength[name] > strength[leader]]
            return shared({leader: has[leader] // 5}, stronger)
        if self.twist == "back-a-friend":
            backed = {
                name: more["choice"] for name, more in self.more.items() if more.get("choice")
            }
            long_shots = {
                name for name, it in self.began.items() if 12 <= it.total <= 16 and not it.is_soft
            }
            return {
                name: stake * (4 if friend in long_shots else 2)
                for name, friend in backed.items()
                if self.won(friend) > 0
            }
        return {}

    def results(self):
        """What the file must have as `dealt`, `players` and `dealer`."""
        moved, players = self.moved_by_twist(), []
        for name, given in self.given.items():
            player = {field: given[field] for field in ("name", "chips", "bet")} | self.more[name]
            player |= {"hands": list(map(self.settled, self.hands[name])), "insurance_profit": 0}
            player |= {"twist_profit": moved[name]} if moved.get(name) else {}
            players.append(player | {"profit": self.won(name) + moved.get(name, 0)})
        dealer = {"cards": " ".join(self.dealer.cards), "total": self.dealer.total}
        dealer["profit"] = -sum(each["profit"] for each in players)
        return {"dealt": " ".join(self.dealt), "players": players, "dealer": dealer}


def shared(paid, winners):
    if not winners:
        return {}
    share = sum(paid.values()) // len(winners)
    return {name: share * (name in winners) - paid.get(name, 0) for name in (*paid, *winners)}
