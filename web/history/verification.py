"""Redoes a round's shuffle, replays its moves, and names what differs from its file."""

from collections.abc import Iterator
from itertools import zip_longest

import msgspec

from blackjack_core import Refusal, Shoe, Shuffle
from web.history.recording import record
from web.history.replay import replay, rules_of
from web.history.round_file import RoundFile
from web.rooms.shuffles import RoundShuffle
from web.text.refusals import explain


def differences(file: RoundFile) -> Iterator[str]:
    shuffle = Shuffle(file.shuffle.secret, file.shuffle.cut)
    if shuffle.commitment != file.shuffle.commitment:
        yield "The secret does not match the commitment."
    try:
        shoe = Shoe.of(rules_of(file).decks).shuffled(shuffle)
        yield from _first_wrong_card(file, shoe)
        round_ = replay(file, shoe).end.round
    except (Refusal, ValueError) as error:
        why = explain(error) if isinstance(error, Refusal) else error
        yield f"The round cannot be replayed: {why}"
        return
    if round_ is None or not round_.is_over:
        yield "The moves end before the round does."
        return
    replayed = record(round_, RoundShuffle(shuffle))
    yield from _compare("cards dealt", len(file.dealt.split()), len(replayed.dealt.split()))
    for pair in zip(file.players, replayed.players, strict=True):
        yield from _compare(pair[0].name, *msgspec.to_builtins(pair))
    yield from _compare("Dealer", *msgspec.to_builtins((file.dealer, replayed.dealer)))


def _first_wrong_card(file: RoundFile, shoe: Shoe) -> Iterator[str]:
    pairs = zip(file.dealt.split(), shoe.cards, strict=False)
    for place, (recorded, shuffled) in enumerate(pairs, 1):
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
