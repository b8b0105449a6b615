from hypothesis import strategies as st

from blackjack_core import (
    CASINO,
    CLASSIC,
    ONE_CHIP,
    DealerRules,
    DoubleOn,
    Move,
    MoveRules,
    Payout,
    Rules,
    SideBet,
    Stakes,
)
from blackjack_core.rules import CASINO_MOVES, DECK_COUNTS, HAND_LIMITS, Order


@st.composite
def house_rules(draw):
    moves = draw(st.just(frozenset(CASINO_MOVES)) | st.frozensets(st.sampled_from(CASINO_MOVES)))
    decks = [count for count in DECK_COUNTS if count >= 4 or Move.SPLIT not in moves]
    minimum = draw(st.sampled_from([100, 300, 1_000]))
    maximum = draw(st.sampled_from([None, minimum, minimum * 3]))
    chips = minimum * draw(st.sampled_from([1, 2, 5, 100]))
    seats = draw(st.sampled_from([7, 12]))
    decks = [count for count in decks if count >= 6 or seats == 7]
    peeks = Move.SURRENDER in moves or draw(st.booleans())
    deck_count = draw(st.sampled_from(decks))
    return Rules(
        decks=deck_count,
        dealer=DealerRules(draw(st.booleans()), peeks, always_draws=draw(st.booleans())),
        moves=MoveRules(
            moves,
            double_on=draw(st.sampled_from(DoubleOn)),
            double_after_split=draw(st.booleans()),
            max_hands=draw(st.sampled_from(HAND_LIMITS)),
            resplit_aces=draw(st.booleans()),
        ),
        natural_pays=draw(st.sampled_from(Payout)),
        stakes=Stakes(minimum, maximum, chips),
        order=draw(st.sampled_from(Order)),
        seats=seats,
        match_rounds=draw(st.sampled_from([None, 5])),
        twists=draw(st.sampled_from([True, True, False])),
        lasting_shoe=deck_count >= 4 and draw(st.booleans()),
        side_bets=draw(
            st.frozensets(st.sampled_from(SideBet), max_size=2 if deck_count >= 4 else 0)
        ),
    )


any_rules = st.one_of(house_rules(), st.sampled_from([CASINO, CLASSIC, ONE_CHIP]), house_rules())
