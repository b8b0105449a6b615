"""Who wins a match for each ending, against what the engine really pays."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    CLASSIC,
    PARTY,
    Deal,
    Dealer,
    Hand,
    Leave,
    MakeMove,
    Move,
    PlaceBet,
    Sit,
    legal_moves,
    read_cards,
)
from blackjack_core.events import DealerPeeked
from blackjack_core.odds.finale import Ending, outlooks
from tests.support.decks import ANN, BO, CY, any_shoe, deal, deck, play, seated

NO_PEEK = replace(
    CASINO,
    dealer=replace(CASINO.dealer, peeks=False, hits_soft_17=True),
    moves=replace(CASINO.moves, casino=CASINO.moves.casino - {Move.SURRENDER}),
)
RULES = [replace(each, match_rounds=5) for each in (CLASSIC, PARTY, CASINO, NO_PEEK)]
MATCH = RULES[1]
TOTALS = dict(zip(range(17, 22), list(Ending)[1:], strict=False))


def before_the_last_round(players, rules=MATCH):
    """All are level, on 100,000."""
    table = seated(players, rules)
    for pair in ("T", "J", "Q", "K"):
        cards = deck(*[f"{pair} 9"] * players, dealer=f"{pair} 9")
        table = play(deal(table, cards), "stand " * players)
    return table


def last_round(bets, *hands, dealer, draws="", rules=MATCH):
    table = before_the_last_round(len(hands), rules)
    for name, bet in zip((ANN, BO, CY), bets, strict=False):
        table = table.apply(PlaceBet(name, bet))
    return deal(table, deck(*hands, dealer=dealer, draws=draws))


def winners_of(table):
    return tuple(each.name for each in table.game.result if each.place == 1)


def ending_of(hand):
    if hand.is_natural:
        return Ending.NATURAL
    return Ending.BUST if hand.is_bust else TOTALS.get(hand.total)


def results(outlook):
    return {each.winners: [way.name for way in each.endings] for each in outlook.prospects}


def any_match(seed):
    """The table before its last command, and that command. Some leave, and many bet alike."""
    chance = random.Random(seed)
    table = seated(chance.randint(2, 6), RULES[seed % len(RULES)])
    while True:
        if table.is_in_play:
            name = chance.choice(table.waiting_for)
            command = MakeMove(name, chance.choice(legal_moves(table, name)))
        else:
            for name in table.seats.taken:
                bets = table.bets_open_to(name)
                sides = dict.fromkeys(table.rules.side_bets, 100) if bets[1:] else {}
                amount = chance.choice((bets[0], bets[0], bets[-1], chance.choice(bets)))
                table = table.apply(PlaceBet(name, amount, sides if amount < bets[-2:][0] else {}))
            command = Deal(any_shoe(chance, table))
        if table.has_started and len(table.seats.taken) > 1 and chance.random() < 0.03:
            command = Leave(chance.choice(list(table.seats.taken)))
        if table.apply(command).game.result:
            return table, command
        table = table.apply(command)


def with_other_unseen_cards(table, chance):
    """The hole card goes back into the shoe, which is shuffled, and another is taken."""
    round_ = table.round
    shoe, hole = round_.shoe, round_.dealer.hole_card
    fresh = len(shoe.order) - shoe.discarded
    unseen = [hole, *shoe.order[shoe.drawn : fresh]]
    chance.shuffle(unseen)
    hand = Hand((round_.dealer.up_card, unseen[0]))
    if hand.is_natural and DealerPeeked() in round_.events:
        return with_other_unseen_cards(table, chance)
    dealt = list(shoe.order[: shoe.drawn])
    dealt[dealt.index(hole)] = unseen[0]
    shoe = replace(shoe, order=(*dealt, *unseen[1:], *shoe.order[fresh:]))
    return replace(table, round=replace(round_, shoe=shoe, dealer=Dealer(hand)))


@pytest.mark.parametrize("seed", range(60))
def test_whatever_the_dealer_makes_the_winners_are_those_foretold(seed):
    before, command = any_match(seed)
    finished, chance = before.apply(command), random.Random(seed)
    first, *_later, last = outlooks(finished) * 2
    assert [each.winners for each in last.prospects if each.chance] == [winners_of(finished)]
    for outlook in outlooks(finished):
        assert sum(each.chance for each in outlook.prospects) == pytest.approx(1)
    if not before.is_in_play or before.phase.value == "insurance":  # The peek was still to come.
        return
    for _ in range(12):
        other = with_other_unseen_cards(before, chance).apply(command)
        if other.game.result and other.round.players == finished.round.players:
            assert outlooks(other)[0] == first
            ending = ending_of(other.round.dealer.hand) or Ending.SEVENTEEN
            foretold = [each.winners for each in first.prospects if ending in each.endings]
            assert foretold == [winners_of(other)]


def exact_chances(hand, unseen, rules, has_peeked):
    """By trying every card in turn."""
    if hand.cards[1:] and not rules.draws_to(hand):
        return Counter({ending_of(hand): Fraction(1)})
    cards = +Counter(
        {c: n for c, n in unseen.items() if not (has_peeked and hand.take(c).is_natural)}
    )
    chances = Counter()
    for card, copies in cards.items():
        after = exact_chances(hand.take(card), unseen - Counter([card]), rules, False)
        for ending, chance in after.items():
            chances[ending] += chance * copies / cards.total()
    return chances


@pytest.mark.parametrize("rules", RULES, ids=["one deck", "peek", "lasting shoe", "hits soft 17"])
@pytest.mark.parametrize(("dealer", "draws"), [("T 3", "2 4"), ("A 6", "9 3"), ("7 A", "")])
def test_each_chance_is_exact_for_the_cards_that_were_face_up(rules, dealer, draws):
    table = last_round([20_000, 30_000], "T 9", "T 8", dealer=dealer, draws=draws, rules=rules)
    while table.is_in_play:
        table = play(table, "decline" if table.phase.value == "insurance" else "stand")
    by_points = {card.rank.points: card for card in table.round.shoe.order}
    hands = read_cards("TS 9S TH 8S")
    assert bool(table.round.discards) == rules.lasting_shoe
    for outlook in outlooks(table):
        out = (*table.round.discards, *hands, *outlook.dealer.cards)
        unseen = Counter(by_points[card.rank.points] for card in table.round.shoe.order)
        unseen -= Counter(by_points[card.rank.points] for card in out)
        exact = exact_chances(outlook.dealer, unseen, rules.dealer, rules.dealer.peeks)
        for each in outlook.prospects:
            assert each.chance == pytest.approx(sum(exact[way] for way in each.endings))


def test_each_result_lists_its_endings_and_a_tie_is_shared():
    table = play(last_round([20_000, 20_000], "T 9", "T 8", dealer="T 7"), "stand stand")
    assert results(outlooks(table)[0]) == {
        (ANN, BO): ["BUST", "SEVENTEEN", "TWENTY", "TWENTY_ONE"],
        (ANN,): ["EIGHTEEN", "NINETEEN"],
    }


def test_equal_chips_go_by_the_chips_before_the_last_round():
    table = seated(2, MATCH).apply(PlaceBet(BO, 10_000))
    table = play(deal(table, deck("T 9", "T T", dealer="T 9")), "stand stand")
    for _ in range(3):
        table = play(deal(table, deck("T 9", "T 9", dealer="T 9")), "stand stand")
    table = deal(table.apply(PlaceBet(ANN, 20_000)), deck("T 8", "T 8", dealer="6 T", draws="T"))
    table = play(table, "stand stand")
    assert [each.chips for each in table.game.result] == [120_000, 120_000]
    assert list(results(outlooks(table)[0])) == [(BO,)]


def test_a_dealer_who_need_not_draw_decides_only_insurance_and_naturals():
    table = last_round([20_000] * 2, "T 6", "T 6", dealer="A 2", draws="T T", rules=RULES[3])
    table = play(table, "insure decline hit hit")
    first, last = outlooks(table)
    assert results(first)[ANN,] == ["NATURAL"]
    assert (len(last.dealer.cards), [each.chance for each in last.prospects]) == (2, [1, 0])


def test_a_peek_that_finds_a_natural_leaves_one_result():
    (outlook,) = outlooks(last_round([20_000, 30_000], "T 9", "T T", dealer="A K"))
    assert results(outlook) == {(ANN,): ["NATURAL"]}


def test_a_leaver_cannot_win_and_coming_or_going_afterwards_changes_nothing():
    table = last_round([90_000, 10_000], "T T", "T 7", dealer="9 9")
    table = play(table.apply(Leave(ANN)), "stand")
    assert list(results(outlooks(table)[0])) == [(BO,)]
    assert outlooks(table.apply(Sit(ANN)).apply(Leave(BO)).apply(Sit(CY))) == outlooks(table)
