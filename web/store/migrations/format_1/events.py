"""A round's events, from the cards and moves that format 1 logged."""

from collections.abc import Iterator
from typing import Any

Data = dict[str, Any]

_CARDS_DRAWN = {"hit": 1, "double": 1, "split": 2}


class Retelling:
    """Follows whose turn it was, because format 1 did not say whom a skip was for."""

    def __init__(self, round_: Data, log: Data, chips: dict[str, int]) -> None:
        self._round, self._steps, self._chips = round_, log["steps"], chips
        self._cards = log["dealt"].split()
        self._up, self._moves = round_["dealer"].split()[0], round_["rules"]["casino_moves"]
        self._open_hands: dict[str, list[list[str]]] = {}
        self._asked_to_insure: list[str] = []
        self._is_to_peek = bool(self._moves) and self._up[0] in "ATJQK"

    def play(self) -> Iterator[Data]:
        yield from self._deal()
        for step in self._steps:
            yield from self._peek()
            yield from self._step(step["player"], step["move"])
        yield from self._peek()

    def ending(self, players: list[Data]) -> Iterator[Data]:
        """`players` are as the round's file has them."""
        _up, hole, *drawn = self._round["dealer"].split()
        yield _event("HoleCardTurned", card=hole)
        yield from (_event("DealerDrew", card=card) for card in drawn)
        for each in players:
            wagers = [(hand["bet"], hand["profit"], hand["outcome"]) for hand in each["hands"]]
            if each["insurance_profit"]:
                wagers.append((each["bet"] // 2, each["insurance_profit"], None))
            for stake, profit, outcome in wagers:
                wager = {"stake": stake, "profit": profit, "outcome": outcome}
                yield _event("WagerSettled", player=each["name"], **wager)
        yield _event("RoundEnded")

    def _deal(self) -> Iterator[Data]:
        bets = {each["name"]: each["bet"] for each in self._round["players"]}
        hands: dict[str, list[str]] = {name: [] for name in bets}
        for name, bet in bets.items():
            yield _event("DealtIn", player=name, bet=bet, chips=self._chips[name])
        for to_the_dealer in (_event("DealerDrew", card=self._up), _event("HoleCardDealt")):
            for name, hand in hands.items():
                hand.append(self._cards.pop(0))
                yield _event("CardDealt", player=name, card=hand[-1])
            self._cards.pop(0)
            yield to_the_dealer
        self._open_hands = {name: _still_open([hand]) for name, hand in hands.items()}
        if "insure" in self._moves and self._up[0] == "A":
            self._asked_to_insure = [n for n in bets if self._chips[n] >= bets[n] * 3 // 2]

    def _peek(self) -> Iterator[Data]:
        if self._is_to_peek and not self._asked_to_insure:
            self._is_to_peek = False
            yield _event("DealerPeeked")

    def _step(self, name: str, move: str) -> Iterator[Data]:
        if move == "skip":
            yield from self._skip()
        elif move == "leave":
            if self._open_hands[name] or name in self._asked_to_insure:
                yield _event("WalkedAway", player=name)
            self._open_hands[name] = []
        else:
            yield from self._move(name, move)
        self._asked_to_insure = [each for each in self._asked_to_insure if each != name]

    def _skip(self) -> Iterator[Data]:
        if self._asked_to_insure:
            while self._asked_to_insure:
                yield _event("MoveForced", player=self._asked_to_insure.pop(0), move="decline")
            return
        in_turn = [name for name, hands in self._open_hands.items() if hands]
        self._open_hands[in_turn[0]].pop(0)
        yield _event("MoveForced", player=in_turn[0], move="stand")

    def _move(self, name: str, move: str) -> Iterator[Data]:
        drawn = [self._cards.pop(0) for _ in range(_CARDS_DRAWN.get(move, 0))]
        yield _event("MoveMade", player=name, move=move)
        yield from (_event("CardDealt", player=name, card=card) for card in drawn)
        if move in ("insure", "decline"):
            return
        hand, *later = self._open_hands[name]
        if move == "hit":
            later = [[*hand, *drawn], *later]
        if move == "split" and hand[0][0] != "A":
            later = [*map(list, zip(hand, drawn, strict=True)), *later]
        self._open_hands[name] = _still_open(later)


def _still_open(hands: list[list[str]]) -> list[list[str]]:
    def is_open(hand: list[str]) -> bool:
        points = [min("A23456789TJQK".index(card[0]) + 1, 10) for card in hand]
        is_soft_21 = 1 in points and sum(points) == 11
        return sum(points) < 21 and not is_soft_21

    return list(filter(is_open, hands))


def _event(kind: str, **fields: object) -> Data:
    return {"_type": kind, **fields}
