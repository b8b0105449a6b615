"""A room in format 1, rewritten in format 2."""

import secrets
from typing import Any

from web.store.migrations.format_1.events import Retelling

Data = dict[str, Any]


def room_in_format_2(old: Data, rounds_played: int, rounds: list[Data]) -> Data:
    if old["format"] != 1:
        raise ValueError("not format 1")
    table, log = old["table"], old["log"]
    return {
        "format": 2,
        "table": {
            "rules": _rules(table["rules"]),
            "seats": {"everyone": [_seat(seat) for seat in table["seats"]]},
            "round": _round(old, rounds_played, rounds),
            "dealer_profit": table["dealer_profit"],
            "rounds_played": rounds_played,
        },
        "people": _people(old, rounds),
        "shuffles": {
            "upcoming": _shuffle(old["cutting"]),
            "spare_secret": secrets.token_hex(32),
            "on_the_felt": log and _shuffle(log["cutting"]),
        },
        "options": old["options"],
        "game": {"first_round": old["first_round"], "notice": old["notice"]},
        "door": _door(old),
        "chat": {"lines": [_named(line, "number name text reaction") for line in old["chat"]]},
    }


def _rules(old: Data) -> Data:
    is_casino = bool(old["casino_moves"])
    stakes = {name: old[name] for name in ("minimum", "maximum", "starting_chips")}
    return {
        "decks": old["decks"],
        "dealer": {
            "hits_soft_17": old["hits_soft_17"],
            "peeks": is_casino,
            "always_draws": not is_casino,
        },
        "moves": {"casino": old["casino_moves"]},
        "natural_pays": old["natural_pays"],
        "stakes": {**stakes, "is_one_chip": old["minimum"] == 1},
    }


def _seat(old: Data) -> Data:
    bankroll = {"chips": old["chips"], "bought_in": old["bought_in"]}
    return {"name": old["name"], "bankroll": bankroll, "bet": old["bet"], "status": old["status"]}


def _round(room: Data, rounds_played: int, rounds: list[Data]) -> Data | None:
    old, log, number = room["table"]["round"], room["log"], room["rounds_dealt"]
    is_over, has_file = number == rounds_played, bool(rounds) and rounds[-1]["round"] == number
    if old is None or (is_over and not has_file):
        return None
    owners = rounds[-1]["players"] if is_over else room["table"]["seats"]
    retelling = Retelling(old, log, {each["name"]: each["chips"] for each in owners})
    events = list(retelling.play())
    if is_over:
        events += retelling.ending(rounds[-1]["players"])
    return {
        "number": number,
        "rules": _rules(old["rules"]),
        "shoe": {"order": f"{log['dealt']} {old['shoe']}", "drawn": len(log["dealt"].split())},
        "dealer": {"hand": {"cards": old["dealer"]}},
        "players": [{**each, "spots": list(map(_spot, each["spots"]))} for each in old["players"]],
        "events": events,
    }


def _spot(old: Data) -> Data:
    hand = {"cards": old["cards"], "was_split": old["was_split"]}
    return {"hand": hand, "bet": old["bet"], "ended_by": old["ended_by"]}


def _people(old: Data, rounds: list[Data]) -> Data:
    removed = {browser for browser, note in old["notes"] if note == "removed"}
    on_the_felt = old["table"]["round"]
    dealt = [*rounds, on_the_felt] if on_the_felt else rounds
    played = {player["name"] for round_ in dealt for player in round_["players"]}
    # Format 1 forgot the host of a table that everyone left. It goes back to whoever made it.
    people = [name for name, each in old["members"].items() if not each["is_bot"]]
    reachable = [name for name in people if old["members"][name]["browser"]]
    host = old["host"] or (reachable or people)[0]
    members = {
        name: {
            "browser": each["browser"],
            "is_bot": each["is_bot"],
            "absence": 0 if each["away_since"] is None else 1,
            "absent_since": 1,  # After everyone who is already here sat down.
            "is_removed": each["browser"] in removed and name != host,
            "has_played": name in played,
            "last_bet": each["last_bet"],
        }
        for name, each in old["members"].items()
    }
    return {"members": members, "host": host}


def _shuffle(old: Data) -> Data:
    shuffle = {"secret": old["secret"], "cut": old["cut"]}
    return {"shuffle": shuffle, "cutter": old["cutter"], "is_by_host": old["is_by_host"]}


def _door(old: Data) -> Data:
    return {
        "requests": [_named(claim, "number name browser") for claim in old["claims"]],
        "moved_from": [browser for browser, note in old["notes"] if note == "seat-moved"],
        "queue": old["queue"],
    }


def _named(values: list[object], names: str) -> Data:
    return dict(zip(names.split(), values, strict=False))
