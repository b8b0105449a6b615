"""The question that a round puts to one player."""

from blackjack_core.names import Name
from blackjack_core.rules import Move
from blackjack_core.value import Value


class Decision(Value, frozen=True):
    """Its id is unique at the table, and changes only when this player's own question does.

    So an answer that quotes the id counts once, whatever anyone else has done meanwhile.
    """

    player: Name
    id: int
    moves: tuple[Move, ...]
    # What is done for a player who does not answer. It never costs chips.
    default: Move | str
    # A twist's question has these in place of moves.
    choices: tuple[str, ...] = ()
