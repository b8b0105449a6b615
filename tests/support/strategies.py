from hypothesis import strategies as st

from blackjack_core import CLASSIC, ONE_CHIP, Move, Payout, Rules, Stakes
from blackjack_core.rules import CASINO_MOVES, DECK_COUNTS


@st.composite
def house_rules(draw):
    moves = draw(st.just(frozenset(CASINO_MOVES)) | st.frozensets(st.sampled_from(CASINO_MOVES)))
    decks = [count for count in DECK_COUNTS if count >= 4 or Move.SPLIT not in moves]
    minimum = draw(st.sampled_from([100, 300, 1_000]))
    maximum = draw(st.sampled_from([None, minimum, minimum * 3]))
    chips = minimum * draw(st.sampled_from([1, 2, 5, 100]))
    return Rules(
        draw(st.sampled_from(decks)),
        draw(st.booleans()),
        draw(st.sampled_from(Payout)),
        moves,
        Stakes(minimum, maximum, chips),
    )


any_rules = st.one_of(house_rules(), st.sampled_from([CLASSIC, ONE_CHIP]), house_rules())
