"""Redoes a round's shuffle, replays its moves, and names what differs from its record."""

from collections.abc import Iterator
from itertools import zip_longest

import msgspec

from blackjack_core import Phase, Refusal, Shoe, Shuffle
from web.history.replay import replay
from web.history.round_record import RoundRecord, ending_of
from web.rooms.round_log import drawn
from web.text.refusals import explain


def differences(record: RoundRecord) -> Iterator[str]:
    shuffle = Shuffle(record.shuffle.secret, record.shuffle.cut)
    if shuffle.commitment != record.shuffle.commitment:
        yield "The secret does not match the commitment."
    try:
        shoe = Shoe.of(record.rules.restore().decks).shuffled(shuffle)
        yield from _first_wrong_card(record, shoe)
        table = replay(record, shoe)[-1]
    except (Refusal, ValueError) as error:
        why = explain(error) if isinstance(error, Refusal) else error
        yield f"The round cannot be replayed: {why}"
        return
    if table.phase is not Phase.BETTING or table.round is None:
        yield "The moves end before the round does."
        return
    yield from _compare(
        "cards dealt", len(record.dealt.split()), len(drawn(shoe, table.round.shoe))
    )
    players, dealer = msgspec.to_builtins(ending_of(table))
    for recorded, replayed in zip(msgspec.to_builtins(record.players), players, strict=True):
        yield from _compare(replayed["name"], recorded, replayed)
    yield from _compare("Dealer", msgspec.to_builtins(record.dealer), dealer)


def _first_wrong_card(record: RoundRecord, shoe: Shoe) -> Iterator[str]:
    for place, (recorded, shuffled) in enumerate(
        zip(record.dealt.split(), shoe.cards, strict=False), 1
    ):
        if recorded != str(shuffled):
            yield f"Card {place} is {recorded!r} in the file, but the shuffle gives '{shuffled}'."
            return


def _compare(what: str, recorded: object, replayed: object) -> Iterator[str]:
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        for field in replayed:
            yield from _compare(f"{what} {field}", recorded[field], replayed[field])
    elif isinstance(recorded, list) and isinstance(replayed, list):
        for number, pair in enumerate(zip_longest(recorded, replayed), 1):
            yield from _compare(f"{what} {number}", *pair)
    elif recorded != replayed:
        yield f"{what}: {recorded!r} in the file, but {replayed!r} in the replay."
