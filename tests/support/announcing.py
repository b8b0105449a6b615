"""Chooses the twist of a real server's next round."""


def announce(server, code, twist):
    """`twist` is its name, or is empty for an ordinary round."""
    snapshot = "json_set(snapshot, '$.table.lineup.announced', ?)"
    change = f"UPDATE rooms SET version = version + 1, snapshot = {snapshot} WHERE code = ?"
    server.sql(change, twist, code)
