"""Round files of format 1 do not say whom a skip was for. The recorded hands show it."""

from collections.abc import Iterator

from web.history.round_file import LEAVE, SKIP, MoveRecord, PlayerRecord, RoundFile


def moves_with_players(file: RoundFile) -> Iterator[MoveRecord]:
    """The moves as later formats record them, with a skip for each player who was skipped."""
    to_insure = _asked_to_insure(file)
    stands_left = {player.name: _hands_stood(player) for player in file.players}
    for move in file.moves:
        players = [move.player] if move.player else to_insure
        players = players or [name for name, left in stands_left.items() if left][:1]
        for name in players:
            yield MoveRecord(name, move.move)
            if move.move == LEAVE:
                stands_left[name] = 0
            if move.move in ("stand", SKIP) and not to_insure:
                stands_left[name] -= 1
        to_insure = [name for name in to_insure if name not in players]


def _asked_to_insure(file: RoundFile) -> list[str]:
    if not ("insure" in file.rules["casino_moves"] and file.dealer.cards.startswith("A")):
        return []
    return [each.name for each in file.players if each.chips >= each.bet + each.bet // 2]


def _hands_stood(player: PlayerRecord) -> int:
    """The hands that did not end by themselves, by a double or by a surrender."""
    if len(player.hands) > 1 and player.hands[0].cards.startswith("A"):
        return 0
    undoubled = [hand for hand in player.hands if hand.bet == player.bet]
    return len([hand for hand in undoubled if hand.total < 21 and hand.outcome != "surrendered"])
