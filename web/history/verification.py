"""Redoes a round's shuffle, replays its moves, and names what differs from its file."""

from collections.abc import Iterator
from itertools import zip_longest

import msgspec

from blackjack_core import Refusal, Shoe, Shuffle
from blackjack_core.shoe import is_spent
from web.history.recording import record
from web.history.replay import composed, replay, rules_of, shoe_of
from web.history.round_file import RoundFile
from web.rooms.shuffles import RoundShuffle
from web.text.refusals import explain


def differences(file: RoundFile) -> Iterator[str]:
    shuffle = Shuffle(file.shuffle.secret, file.shuffle.cut)
    if shuffle.commitment != file.shuffle.commitment:
        yield "The secret does not match the commitment."
    try:
        shoe = shoe_of(file).shuffled(shuffle)
        yield from _first_wrong_card(file, shoe)
        round_ = replay(file, shoe)[-1]
    except (Refusal, ValueError) as error:
        why = explain(error) if isinstance(error, Refusal) else error
        yield f"The round cannot be replayed: {why}"
        return
    if not round_.is_over:
        yield "The moves end before the round does."
        return
    yield from _wrong_in_itself(file)
    replayed = record(round_, RoundShuffle(shuffle), file.game or 1)
    yield from _compare("twist", file.twist, replayed.twist)
    yield from _compare("cards dealt", len(file.dealt.split()), len(replayed.dealt.split()))
    for pair in zip(file.players, replayed.players, strict=True):
        yield from _compare(pair[0].name, *msgspec.to_builtins(pair))
    yield from _compare("Dealer", *msgspec.to_builtins((file.dealer, replayed.dealer)))


def breaks_in_the_shoe(before: RoundFile, file: RoundFile) -> Iterator[str]:
    """For two rounds in a row that each check out: whether the second went on with the shoe."""
    was, rules, played = (
        rules_of(before),
        rules_of(file),
        f"{before.discards} {before.dealt}".split(),
    )
    if (file.game or 0) < (before.game or 0):
        yield f"Its game is an earlier one than that of {before.title}."
    is_same_shoe = was.lasting_shoe and (before.game, was.decks) == (file.game, rules.decks)
    goes_on = is_same_shoe and rules.lasting_shoe and not is_spent(rules.decks, len(played))
    if sorted(file.discards.split()) == sorted(played if goes_on else []):
        return
    if not goes_on:
        yield f"It has discards, but the shoe was due to be whole after {before.title}."
    elif not file.discards:
        yield f"The shoe was reshuffled early, after {before.title}."
    else:
        yield f"Its discards are not the cards that were played up to {before.title}."


def _wrong_in_itself(file: RoundFile) -> Iterator[str]:
    if file.format >= 3 and (file.game or 0) < 1:
        yield "It does not say which game it is from."
    if file.twist and file.format < 4:
        yield "It has a twist, which its format did not have."
    if is_spent(rules_of(file).decks, len(file.discards.split())):
        yield "Too few cards were left: the shoe should have been reshuffled."


def _first_wrong_card(file: RoundFile, shoe: Shoe) -> Iterator[str]:
    pairs = zip(file.dealt.split(), shoe.cards, strict=False)
    for place, (recorded, shuffled) in enumerate(pairs, 1):
        if recorded != str(shuffled):
            yield f"Card {place} is {recorded!r} in the file, but the shuffle gives '{shuffled}'."
            return


def _compare(what: str, recorded: object, replayed: object) -> Iterator[str]:
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        for field in replayed | recorded:
            yield from _compare(f"{what} {field}", recorded.get(field), replayed.get(field))
    elif isinstance(recorded, list) and isinstance(replayed, list):
        for number, pair in enumerate(zip_longest(recorded, replayed), 1):
            yield from _compare(f"{what} {number}", *pair)
    elif (composed(recorded) if isinstance(recorded, str) else recorded) != replayed:
        yield f"{what}: {recorded!r} in the file, but {replayed!r} in the replay."
