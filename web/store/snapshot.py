"""The stored form of a room: one JSON document.

Released snapshots must keep opening. Give a new field a default, here and in `Member` and
`Options`, which are stored as they are. Any other change needs a migration.
"""

from typing import Literal, Self

import msgspec
from msgspec import Struct

from web.rooms.room import ChatLine, Claim, Member, Notice, Options, Reaction, Room
from web.store.table_form import StoredTable, name_from


class Snapshot(Struct):
    format: Literal[1]
    table: StoredTable
    members: dict[str, Member]
    host: str | None
    stand_in: str | None
    options: Options
    decision: int
    rounds_dealt: int
    deadline: float | None
    claims: list[tuple[int, str, str, float]]
    chat: list[tuple[int, str, str, Reaction | None]]
    notice: Notice | None

    @classmethod
    def of(cls, room: Room) -> Self:
        return cls(
            format=1,
            table=StoredTable.of(room.table),
            members={name.text: member for name, member in room.members.items()},
            host=room.host.text if room.host else None,
            stand_in=room.stand_in.text if room.stand_in else None,
            options=room.options,
            decision=room.decision,
            rounds_dealt=room.rounds_dealt,
            deadline=room.deadline,
            claims=[(c.number, c.name.text, c.browser, c.expires) for c in room.claims],
            chat=[(line.number, line.name.text, line.text, line.reaction) for line in room.chat],
            notice=room.notice,
        )

    def restore(self, code: str, version: int) -> Room:
        return Room(
            code=code,
            version=version,
            table=self.table.restore(),
            members={name_from(name): member for name, member in self.members.items()},
            host=name_from(self.host) if self.host else None,
            stand_in=name_from(self.stand_in) if self.stand_in else None,
            options=self.options,
            decision=self.decision,
            rounds_dealt=self.rounds_dealt,
            deadline=self.deadline,
            claims=tuple(Claim(c[0], name_from(c[1]), c[2], c[3]) for c in self.claims),
            chat=tuple(ChatLine(c[0], name_from(c[1]), c[2], c[3]) for c in self.chat),
            notice=self.notice,
        )


def encode(room: Room) -> str:
    return msgspec.json.encode(Snapshot.of(room)).decode()


def decode(code: str, version: int, snapshot: str) -> Room:
    return msgspec.json.decode(snapshot, type=Snapshot).restore(code, version)
