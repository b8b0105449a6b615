"""A room beside the text that it is stored as, so that neither is worked out twice."""

from dataclasses import dataclass, field, replace

from web.rooms.room import Room
from web.store import codec
from web.store.roster import Roster, only_the_seated


@dataclass(frozen=True)
class StoredRoom:
    room: Room
    snapshot: str
    roster: Roster = field(default_factory=Roster)
    roster_text: str | None = None

    @classmethod
    def read(
        cls, version: int, snapshot: str, roster_text: str | None, known: "StoredRoom | None" = None
    ) -> "StoredRoom":
        """`known` is an earlier version, whose roster may still be the one that is stored."""
        room = replace(codec.decode(snapshot), version=version)
        if roster_text is None:
            return cls(room, snapshot)
        if known and known.roster_text == roster_text:
            roster = known.roster
        else:
            roster = codec.decode_roster(roster_text)
        return cls(roster.under(room), snapshot, roster, roster_text)

    def changed_to(self, room: Room) -> "StoredRoom":
        seated = only_the_seated(room)
        if self.roster.completes(seated, room):
            return StoredRoom(room, codec.encode(seated), self.roster, self.roster_text)
        roster = Roster.of(room)
        return StoredRoom(room, codec.encode(seated), roster, codec.encode_roster(roster))
