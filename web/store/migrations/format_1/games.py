"""A table's games, from its rounds. Format 1 kept only where the current one began."""

from itertools import accumulate
from typing import Any

Round = dict[str, Any]


def first_rounds(rounds: list[Round], current: int) -> list[int]:
    """A new game shows as a player back at the starting chips, with no rebuy to explain it."""
    earlier = [each for each in rounds if each["round"] < current]
    firsts = [1]
    # Each player's last round in this game: its place in `earlier`, and their chips after it.
    last_seen: dict[str, tuple[int, int]] = {}
    for place, round_ in enumerate(earlier):
        was_reset = [
            last_seen[player["name"]][0]
            for player in round_["players"]
            if player["name"] in last_seen
            and _was_reset(player["chips"], *last_seen[player["name"]], earlier, place)
        ]
        if was_reset:
            start = _start_between(max(was_reset) + 1, place, earlier)
            firsts.append(earlier[start]["round"])
            last_seen = {name: seen for name, seen in last_seen.items() if seen[0] >= start}
        last_seen |= {each["name"]: (place, each["chips_after"]) for each in round_["players"]}
    return firsts if current == 1 else [*firsts, current]


def _was_reset(chips: int, since: int, had: int, rounds: list[Round], place: int) -> bool:
    if chips == had:
        return False
    rules = [each["rules"] for each in rounds[since : place + 1]]
    could_rebuy = had < max(each["minimum"] for each in rules)
    has_rebought = could_rebuy and any(chips == had + each["starting_chips"] for each in rules)
    return not has_rebought and any(chips == each["starting_chips"] for each in rules)


def _start_between(earliest: int, latest: int, rounds: list[Round]) -> int:
    """The latest round from which everyone's first hand is played with the starting chips."""
    first_chips: dict[str, int] = {}
    starting_chips = {each["rules"]["starting_chips"] for each in rounds[earliest - 1 : latest + 1]}
    for start in range(latest, earliest, -1):
        first_chips |= {each["name"]: each["chips"] for each in rounds[start]["players"]}
        if set(first_chips.values()) <= starting_chips:
            return start
    return earliest


def places(rounds: list[Round]) -> list[dict[str, Any]]:
    """Everyone who played these rounds of one game, placed by profit."""
    rows: dict[str, dict[str, Any]] = {}
    for player in (each for round_ in rounds for each in round_["players"]):
        first = {"name": player["name"], "chips": player["chips"], "profit": 0, "rebuys": 0}
        row = rows.setdefault(player["name"], first)
        if player["chips"] > row["chips"]:
            row["rebuys"] += 1
        row["chips"], row["profit"] = player["chips_after"], row["profit"] + player["profit"]
    profits = sorted((row["profit"] for row in rows.values()), reverse=True)
    return [{**row, "place": profits.index(row["profit"]) + 1} for row in rows.values()]


def record(name: str, rounds: list[Round]) -> dict[str, int]:
    """How one player's rounds of a game went."""
    played = [each for round_ in rounds for each in round_["players"] if each["name"] == name]
    profits = [each["profit"] for each in played]
    outcomes = [hand["outcome"] for each in played for hand in each["hands"]]
    streaks = list(accumulate(profits, lambda run, profit: run + 1 if profit > 0 else 0, initial=0))
    return {
        "wins": len([profit for profit in profits if profit > 0]),
        "pushes": profits.count(0),
        "losses": len([profit for profit in profits if profit < 0]),
        "naturals": outcomes.count("natural") + outcomes.count("both-natural"),
        "best_round": max([0, *profits]),
        "streak": streaks[-1],
        "best_streak": max(streaks),
        "profit": sum(profits),
        "lowest": min(accumulate(profits, initial=0)),
    }
