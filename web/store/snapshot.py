"""The stored form of a room: one JSON document.

Released snapshots must keep opening. Give a new field a default, here and in `Member`,
`Options` and `Step`, which are stored as they are. Any other change needs a migration.
"""

from typing import Literal, Self

import msgspec
from msgspec import Struct

from blackjack_core import Shuffle
from web.rooms.room import ChatLine, Claim, Member, Note, Notice, Options, Reaction, Room
from web.rooms.round_log import Cutting, RoundLog, Step
from web.store.table_form import StoredTable, cards_as_text, cards_from, name_from


class StoredCutting(Struct):
    secret: str
    cut: str
    cutter: str | None
    is_by_host: bool

    @classmethod
    def of(cls, cutting: Cutting) -> Self:
        shuffle, cutter = cutting.shuffle, cutting.cutter.text if cutting.cutter else None
        return cls(shuffle.secret, shuffle.cut, cutter, cutting.is_by_host)

    def restore(self) -> Cutting:
        cutter = name_from(self.cutter) if self.cutter else None
        return Cutting(Shuffle(self.secret, self.cut), cutter, self.is_by_host)


class StoredLog(Struct):
    cutting: StoredCutting
    dealt: str
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, log: RoundLog) -> Self:
        return cls(StoredCutting.of(log.cutting), cards_as_text(log.dealt), log.steps)

    def restore(self) -> RoundLog:
        return RoundLog(self.cutting.restore(), cards_from(self.dealt), self.steps)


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
    notes: tuple[tuple[str, Note], ...]
    cutting: StoredCutting
    log: StoredLog | None
    first_round: int
    bots_due: float | None
    queue: list[tuple[str, str]]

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
            notes=room.notes,
            cutting=StoredCutting.of(room.cutting),
            log=StoredLog.of(room.log) if room.log else None,
            first_round=room.first_round,
            bots_due=room.bots_due,
            queue=[(browser, name.text) for browser, name in room.queue],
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
            notes=self.notes,
            cutting=self.cutting.restore(),
            log=self.log.restore() if self.log else None,
            first_round=self.first_round,
            bots_due=self.bots_due,
            queue=tuple((browser, name_from(name)) for browser, name in self.queue),
        )


def encode(room: Room) -> str:
    return msgspec.json.encode(Snapshot.of(room)).decode()


def decode(code: str, version: int, snapshot: str) -> Room:
    return msgspec.json.decode(snapshot, type=Snapshot).restore(code, version)
