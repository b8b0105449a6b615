"""Published figures are from Eric Farmer's analyzer (possibly-wrong/blackjack 7.6)."""

from functools import cache

import pytest
from msgspec.structs import replace

from blackjack_core import (
    CASINO,
    CLASSIC,
    DECK,
    Bet,
    DealerRules,
    Hand,
    Move,
    MoveRules,
    Outcome,
    PlaceBet,
    Reason,
    Rules,
    Spot,
    Stakes,
    read_cards,
)
from blackjack_core.odds import Position, odds_at
from blackjack_core.odds.game import openings
from tests.support.decks import ANN, BO, deal, dealt, deck, play
from tests.support.refusals import refused

# Decks, soft 17, hand, up card, then stand, hit, double and split, given no dealer natural.
PUBLISHED = """
1,S17,3 2,9,-0.53295368,-0.26209586,-1.06590737,
1,S17,7 6,8,-0.53833338,-0.39437309,-0.84290801,
1,S17,7 7 7,T,0.96131226,-1.00000000,,
1,S17,9 2,5,-0.13863163,0.33982428,0.67964856,
1,S17,9 8,A,-0.45187521,-0.54460836,-1.08921672,
1,S17,A 4,9,-0.52634844,-0.11329456,-0.42178435,
1,S17,A 8,9,0.28794573,0.00501978,-0.06020742,
1,S17,A T T,A,0.92404306,-1.00000000,,
1,S17,T 5,8,-0.52423420,-0.41796520,-0.84414848,
1,S17,T 5,T,-0.53843281,-0.50109145,-1.00218290,
2,H17,5 2,4,-0.18581458,-0.02642568,-0.23619012,
2,H17,7 5,2,-0.27156134,-0.25330335,-0.50660670,
2,H17,8 4,T,-0.53614385,-0.38342969,-0.80132518,
2,H17,8 5 2,A,-0.58756902,-0.51211734,,
2,H17,9 8,A,-0.50360375,-0.57258326,-1.14516651,
2,H17,A 5,3,-0.23156543,0.00468406,-0.00965084,
2,H17,A 5 4,T,0.55694976,0.02129313,,
2,H17,A 6 4 4,2,-0.27332143,-0.44989660,,
2,H17,T 7 3,T,0.55818093,-0.84153253,,
2,H17,T 8,T,-0.16691751,-0.63563618,-1.27127235,
6,S17,2 2,2,-0.29252998,-0.11473868,-0.58505995,-0.08268525
6,S17,2 2,7,-0.47462144,-0.08882808,-0.94924288,-0.00518731
6,S17,4 4,4,-0.20210182,0.04802716,-0.04934614,0.00870375
6,S17,4 4,A,-0.66495849,-0.19874437,-0.80783968,-0.51254700
6,S17,5 5,8,-0.51332497,0.19953708,0.29303336,-0.35351762
6,S17,7 7,A,-0.66134329,-0.44870029,-0.94741546,-0.61915341
6,S17,7 7,T,-0.53558580,-0.47406377,-0.95361126,-0.62763715
6,S17,8 8,5,-0.16652086,-0.44993251,-0.89986502,0.23887602
6,S17,8 8,6,-0.15749513,-0.42548551,-0.85097102,0.32786366
6,S17,8 8,8,-0.51750907,-0.45340098,-0.90680197,-0.08487548
6,S17,9 3,8,-0.51071506,-0.27864680,-0.62964910,
6,S17,9 3,T,-0.53969930,-0.38234030,-0.80078811,
6,S17,9 8,T,-0.41503552,-0.58027641,-1.16055282,
6,S17,9 9,A,-0.09307096,-0.62609540,-1.25219080,-0.12188790
6,S17,A 5 5,6,0.90587065,0.34779176,,
6,S17,A 6,5,-0.03727622,0.09889406,0.19778812,
6,S17,A A,2,-0.28986966,0.08384184,-0.06303947,0.48586988
6,S17,A A,9,-0.53808516,-0.00033251,-0.45088082,0.23775367
6,S17,A A,A,-0.66645825,-0.02220570,-0.62023852,0.12714380
6,S17,T 5,2,-0.29314409,-0.41969422,-0.83938844,
6,S17,T 8,5,0.20006684,-0.61136995,-1.22273990,
""".strip().splitlines()


def house(decks, *moves, hits_soft_17=False, peeks=True):
    return Rules(decks, DealerRules(hits_soft_17, peeks), MoveRules(frozenset(moves), max_hands=2))


def cards(ranks):
    return read_cards(" ".join(rank + "S" for rank in ranks.split()))


@pytest.mark.parametrize("row", PUBLISHED)
def test_the_odds_agree_with_the_published_figures(row):
    decks, soft_17, hand, up, *figures = row.split(",")
    moves = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT)
    expected = {move: float(figure) for move, figure in zip(moves, figures, strict=True) if figure}
    position = Position(
        house(int(decks), Move.DOUBLE, hits_soft_17=soft_17 == "H17"), Hand(cards(hand)), *cards(up)
    )
    assert position.odds(expected).values == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("pair", "up", "split"),
    [
        ("A", "A", 0.12714380),
        ("A", "8", 0.35970782),
        ("2", "5", 0.17410547),
        ("3", "2", -0.13328135),
        ("3", "9", -0.43120642),
        ("4", "6", 0.16759295),
        ("5", "3", -0.19263024),
        ("5", "T", -0.72897222),
        ("6", "7", -0.25272458),
        ("7", "4", 0.07212175),
        ("8", "A", -0.36425155),
        ("8", "8", -0.02906450),
        ("9", "5", 0.39389922),
        ("T", "2", 0.11861423),
        ("T", "9", -0.21596360),
    ],
)
def test_a_split_counts_resplitting_to_four_hands(pair, up, split):
    position = Position(CASINO, Hand(cards(f"{pair} {pair}")), *cards(up))
    assert position.odds().values[Move.SPLIT] == pytest.approx(split, abs=1e-6)


def by_brute_force(position):
    """Deals every hole card and every draw in the order of a real round, and settles each."""
    rules, up, kinds = position.rules, position.up, DECK[:10]

    def each_draw(shoe):
        for kind, count in enumerate(shoe):
            if count:
                yield kinds[kind], count / sum(shoe), (*shoe[:kind], count - 1, *shoe[kind + 1 :])

    def grown(hand, card):
        return Hand(tuple(sorted((*hand.cards, card), key=str)), hand.was_split)

    @cache
    def settle(hand, dealer, shoe):
        if not hand.is_bust and rules.dealer.draws_to(dealer):
            return sum(
                p * settle(hand, grown(dealer, card), rest) for card, p, rest in each_draw(shoe)
            )
        return float(Outcome.of(Spot(hand, Bet(1)), dealer).odds(rules.natural_pays))

    # A world is one hole card, its weight and the shoe behind it. The player cannot tell which.
    def stand(hand, worlds):
        return sum(weight * settle(hand, dealer, shoe) for dealer, weight, shoe in worlds)

    def draw(hand, worlds, then):
        by_card = {}
        for dealer, weight, shoe in worlds:
            for card, chance, rest in each_draw(shoe):
                by_card.setdefault(card, []).append((dealer, weight * chance, rest))
        return sum(then(grown(hand, card), after) for card, after in by_card.items())

    def best(hand, worlds):
        return max(stand(hand, worlds), draw(hand, worlds, best) if hand.total < 21 else -9)

    def best_after_split(hand, worlds):
        doubles = rules.offers(Move.DOUBLE) and hand.total < 21
        return max(best(hand, worlds), 2 * draw(hand, worlds, stand) if doubles else -9)

    worlds = [(Hand((up, hole)), p, rest) for hole, p, rest in each_draw(tuple(position.unseen))]
    worlds = [world for world in worlds if not (rules.dealer.peeks and world[0].is_natural)]
    hand, whole = position.hand, sum(weight for _dealer, weight, _shoe in worlds)
    values = {
        Move.STAND: lambda: stand(hand, worlds),
        Move.HIT: lambda: draw(hand, worlds, best),
        Move.DOUBLE: lambda: 2 * draw(hand, worlds, stand),
        Move.SPLIT: lambda: 2 * draw(hand.halves()[0], worlds, best_after_split),
        Move.SURRENDER: lambda: -whole / 2,
    }
    return {move: values[move]() / whole for move in position.odds().values}


@pytest.mark.parametrize(
    ("rules", "hand", "up", "seen"),
    [
        (CLASSIC, "T 5", "A", "2 2 2 3 3 3 3 A A K"),
        (CLASSIC, "9 4 3", "T", "A A 5 5 5 5 2"),
        (
            house(1, Move.DOUBLE, Move.SURRENDER, hits_soft_17=True),
            "A 7",
            "A",
            "2 2 2 2 3 3 3 3 4 4 A",
        ),
        (house(4, Move.SPLIT), "9 9", "T", "2 3 4 " * 16 + "A " * 13),
        (house(4, Move.SPLIT, Move.DOUBLE, peeks=False), "6 6", "T", "2 3 4 " * 16 + "A " * 9),
    ],
)
def test_other_rules_and_part_dealt_shoes_agree_with_brute_force(rules, hand, up, seen):
    position = Position(rules, Hand(cards(hand)), *cards(up), cards(seen))
    assert position.odds().values == pytest.approx(by_brute_force(position), abs=1e-9)


@pytest.mark.parametrize("peeks", [True, False])
def test_the_openings_of_a_whole_game_are_valued_as_each_is_alone(peeks):
    rules = house(1, Move.DOUBLE, hits_soft_17=True, peeks=peeks)
    assert sum(each.chance for each in openings(rules)) == pytest.approx(1)
    for each in openings(rules):
        if not each.hand.is_natural:
            alone = Position(rules, each.hand, each.up)
            assert each.values == pytest.approx(alone.odds().values, abs=1e-12)
            assert each.natural == pytest.approx(alone.natural_chance)


def test_the_odds_at_a_table_use_every_face_up_card_and_no_other():
    tables = [dealt("T 6", "5 5", dealer=f"9 {hole}", draws=top) for hole, top in ("2K", "K5")]
    seen = Position(CLASSIC, Hand(cards("T 6")), *cards("9"), cards("5 5"))
    assert odds_at(tables[0], ANN) == odds_at(tables[1], ANN) == seen.odds()
    assert seen.odds().bust_chance == pytest.approx(29 / 47)
    with refused(Reason.NOT_YOUR_TURN):
        odds_at(tables[0], BO)


def test_the_odds_count_the_discards_and_the_hands_already_split():
    first = play(dealt("5 5", dealer="6 4", draws="3 2 6", rules=CASINO), "hit stand")
    table = deal(first.apply(PlaceBet(ANN, 1_000)), deck("8 8", dealer="7 T", draws="8D 9"))
    to_three = replace(CASINO, moves=replace(CASINO.moves, max_hands=3))
    position = Position(to_three, Hand(cards("8 8"), True), *cards("7"), cards("5 5 6 4 3 2 6 8 9"))
    assert odds_at(play(table, "split"), ANN) == position.odds()


def test_a_split_is_valued_with_no_more_bets_than_the_player_has():
    short = replace(CASINO, stakes=Stakes(starting_chips=2_000))
    once = replace(CASINO, moves=replace(CASINO.moves, max_hands=2, double_after_split=False))
    found = odds_at(dealt("8 8", dealer="7 T", rules=short), ANN)
    assert found == Position(once, Hand(cards("8 8")), *cards("7")).odds()


def test_the_best_move_is_one_that_the_player_can_afford():
    assert odds_at(dealt("5 6", dealer="6 T", rules=CASINO), ANN).best is Move.DOUBLE
    short = replace(CASINO, stakes=Stakes(starting_chips=1_500))
    assert odds_at(dealt("5 6", dealer="6 T", rules=short), ANN).best is Move.HIT


def test_insurance_is_valued_by_the_tens_that_are_left():
    rules = house(1, Move.INSURE)
    odds = odds_at(dealt("2 3", "4 5", dealer="A 9", rules=rules), ANN)
    assert odds.values == pytest.approx({Move.DECLINE: 0, Move.INSURE: (2 * 16 - 31) / 47 / 2})
    assert odds.best is Move.INSURE


@pytest.mark.parametrize(
    ("hand", "seen", "reason"),
    [
        ("A K", "", Reason.NOTHING_TO_DECIDE),
        ("T T 5", "", Reason.NOTHING_TO_DECIDE),
        ("5 5", "5 5 5", Reason.CARD_NOT_IN_SHOE),
        ("2 2", "T " * 16 + "9 8 7 6 " * 4, Reason.TOO_FEW_CARDS),
    ],
)
def test_a_position_that_cannot_be_is_refused(hand, seen, reason):
    with refused(reason):
        Position(CLASSIC, Hand(cards(hand)), *cards("3"), cards(seen))
