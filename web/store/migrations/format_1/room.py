"""A room in format 1, rewritten in format 2."""

import secrets
from typing import Any

from web.store.migrations.format_1.events import Retelling
from web.store.migrations.format_1.games import places, record

Data = dict[str, Any]


def room_in_format_2(old: Data, rounds_played: int, rounds: list[Data]) -> Data:
    if old["format"] != 1:
        raise ValueError("not format 1")
    table, log = old["table"], old["log"]
    return {
        "format": 2,
        "table": {
            "rules": _rules(table["rules"]),
            "seats": {"everyone": [_seat(seat, old, rounds) for seat in table["seats"]]},
            "round": _round(old, rounds_played, rounds),
            "dealer_profit": table["dealer_profit"],
            "rounds_played": rounds_played,
            "game": {"first_round": old["first_round"]},
        },
        "people": _people(old),
        "shuffles": {
            "upcoming": _shuffle(old["cutting"]),
            "spare_secret": secrets.token_hex(32),
            "on_the_felt": log and _shuffle(log["cutting"]),
        },
        "options": old["options"],
        "notice": old["notice"],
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


def _seat(old: Data, room: Data, rounds: list[Data]) -> Data:
    name, table = old["name"], room["table"]
    on_the_felt = [{**table["round"], "round": room["rounds_dealt"]}] if table["round"] else []
    dealt_in = [
        round_["round"]
        for round_ in (*rounds, *on_the_felt)
        if any(each["name"] == name for each in round_["players"])
    ]
    this_game = [each for each in rounds if each["round"] >= room["first_round"]]
    rebuys = 0
    for row in places(this_game):
        if row["name"] == name:  # More chips than their last round left them is one more rebuy.
            rebuys = row["rebuys"] + 1 if old["chips"] > row["chips"] else row["rebuys"]
    return {
        "name": name,
        "bankroll": {"chips": old["chips"], "bought_in": old["bought_in"]},
        "bet": old["bet"],
        "status": old["status"],
        "last_dealt_in": max(dealt_in, default=0),
        "record": record(name, this_game),
        "rebuys": rebuys,
    }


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


def _people(old: Data) -> Data:
    removed = {browser for browser, note in old["notes"] if note == "removed"}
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
            "last_bet": each["last_bet"],
        }
        for name, each in old["members"].items()
    }
    for browser, name in _waiting(old):
        members.setdefault(name, {"browser": browser, "reads_chat_from": _last_line(old) + 1})
    return {"members": members, "host": host}


def _waiting(old: Data) -> list[tuple[str, str]]:
    """Those in the queue for a bot's seat, but for any who was about to change their name."""
    names = {each["browser"]: name for name, each in old["members"].items()}
    return [
        (browser, name)
        for browser, name in old["queue"]
        if names.get(browser) == name or (browser not in names and name not in old["members"])
    ]


def _last_line(old: Data) -> int:
    return max((line[0] for line in old["chat"]), default=0)


def _shuffle(old: Data) -> Data:
    shuffle = {"secret": old["secret"], "cut": old["cut"]}
    return {"shuffle": shuffle, "cutter": old["cutter"], "is_by_host": old["is_by_host"]}


def _door(old: Data) -> Data:
    return {
        "requests": [_named(claim, "number name browser") for claim in old["claims"]],
        "moved_from": [browser for browser, note in old["notes"] if note == "seat-moved"],
        "waiting": [name for _browser, name in _waiting(old)],
    }


def _named(values: list[object], names: str) -> Data:
    return dict(zip(names.split(), values, strict=False))
