from hypothesis import strategies as st

from blackjack_core import CLASSIC, ONE_CHIP, DealerRules, Move, MoveRules, Payout, Rules, Stakes
from blackjack_core.rules import CASINO_MOVES, DECK_COUNTS, Order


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
    return Rules(
        decks=draw(st.sampled_from(decks)),
        dealer=DealerRules(draw(st.booleans()), peeks, always_draws=draw(st.booleans())),
        moves=MoveRules(moves),
        natural_pays=draw(st.sampled_from(Payout)),
        stakes=Stakes(minimum, maximum, chips),
        order=draw(st.sampled_from(Order)),
        seats=seats,
        match_rounds=draw(st.sampled_from([None, 5])),
    )


any_rules = st.one_of(house_rules(), st.sampled_from([CLASSIC, ONE_CHIP]), house_rules())
