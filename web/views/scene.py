"""A room as the parts of its page, for each viewer. It hands each view the values that it shows."""

from functools import cached_property

from blackjack_core import Name, Phase, Seat, SeenPlayer
from web.rooms.cuts import last_revealed, next_shuffle
from web.rooms.room import Room
from web.views import controls, door, felt, game, learning, panels, shuffle, standings, status
from web.views.frame import SEAT_IDS, Frame, seating
from web.views.memory import Memory
from web.views.part import NOTHING, Marks, Parts, yes_or_no
from web.views.side_bets import side_bet_parts

_LAST_RESULT_MS = 3_000
# The latest to leave. The recap has everyone.
_LEAVERS_IN_THE_MENU = 8


class Scene:
    def __init__(self, room: Room, before: "Scene | None" = None) -> None:
        self.room, table = room, room.table
        self._remember: Memory = Memory(before._remember if before else None)
        names = (seat.name for seat in table.occupied)
        self.seat_ids: dict[Name | None, str] = dict(zip(names, SEAT_IDS, strict=False))
        self._next_shuffle = next_shuffle(room)
        self._seen_by_all = table.round_seen_by(None)
        self._marks: Marks = {
            "version": room.version,
            "round": table.latest_round,
            "phase": table.phase.value,
            "podium": yes_or_no(table.phase is Phase.FINISHED),
            "deciding": " ".join([self.seat_ids[name] for name in table.waiting_for]),
            "game": table.kind.name,
            "games": table.game.number,
            "hints": "on" if room.options.hints else "off",
            "vacancy": "open" if door.has_vacancy(room) else "none",
        }

    def frame(self, browser: str) -> Frame:
        room, me = self.room, self.room.seated_browsers.get(browser)
        table, role, seen = room.table, room.role_of(browser), room.table.round_seen_by(me)
        if me:
            mine = controls.player_controls(room, me, role, seen, self._next_shuffle)
        else:
            mine = door.watcher_controls(room, browser)
        sees_as_all_do = not table.bets_are_secret and felt.is_alike(seen, self._seen_by_all)
        is_asked = me and (not table.is_in_play or me in table.decisions)
        parts = {
            **(self._felt if sees_as_all_do else self._felt_for(me)),
            **self._shuffles,
            **self._panels(browser),
            **self._story(me),
            **side_bet_parts(room, me),
            **learning.count_parts(room, me),
            "controls": mine,
            "status": status.status_view(room, me) if is_asked else self._onlookers_status,
            "news": status.news_view(room, me),
            "prompt": door.prompt_view(room, browser),
            "people": door.returning_view(room) if isinstance(mine, door.JoinView) else NOTHING,
        }
        marks = {
            **self._marks,
            **seating(len(self.seat_ids) - 1 if me else len(self.seat_ids)),
            "mine": self.seat_ids.get(me, ""),
            "viewer": "player" if me else "watcher",
            "chats": yes_or_no(parts["chat-lines"] is not NOTHING),
            "coached": learning.move_to_coach(room, me),
            "dock": controls.dock_layout(room, me, mine),
            "swept": yes_or_no(controls.is_swept(room, me)),
            "called": yes_or_no(isinstance(mine, controls.MovesView)),
            "resplit": yes_or_no(felt.has_resplit(seen, me)),
        }
        return Frame(parts, marks)

    @cached_property
    def tv_frame(self) -> Frame:
        """What a watcher sees of the felt, with the standings and no controls."""
        parts: Parts = {
            **self._felt,
            **self._story(None),
            "status": self._onlookers_status,
            "leaderboard": standings.leaderboard(self.room.table, self._players),
        }
        swept = yes_or_no(controls.is_swept(self.room, None))
        marks = self._marks | seating(len(self.seat_ids))
        return Frame(parts, {**marks, "mine": "", "swept": swept})

    @cached_property
    def dealers_turn(self) -> list[Frame]:
        """The end of the round card by card, so that no result shows before the card behind it."""
        room, round_ = self.room, self._seen_by_all
        assert round_
        still = {**self._felt, "status": status.StatusView("dealer"), "controls": NOTHING}
        for seat in room.table.occupied:
            id_, played = self.seat_ids[seat.name], round_.players.get(seat.name)
            was_leading = room.places_at_deal.get(seat.name) == 1
            still[id_] = felt.before_payout(still[id_], played, round_.rules, was_leading)
        for later in ("print", "tray", "notice", "lobby"):
            del still[later]
        marks: Marks = {
            "phase": Phase.PLAYING.value,
            "round": round_.number,
            "game": self._marks["game"],  # A match's first round can end at its deal.
            "deciding": "",
            "dock": "free" if len(self.seat_ids) > 1 else "busy",
            **dict.fromkeys(("swept", "called", "podium"), "no"),
        }
        first, *drawn = felt.dealer_by_card(round_)
        frames = [Frame({**still, "dealer": first}, marks)]
        frames += (Frame({"dealer": each}, {}) for each in drawn)
        if room.table.game.result:  # The podium would cover the last round's result at once.
            result = {**self._felt, **self._shuffles, "status": status.StatusView("counting")}
            frames.append(Frame(result, {}, _LAST_RESULT_MS))
        return frames

    @cached_property
    def _felt(self) -> Parts:
        return self._felt_for(None)

    def _felt_for(self, viewer: Name | None) -> Parts:
        room, table, seen = self.room, self.room.table, self.room.table.round_seen_by(viewer)
        players, dealer_total = (seen.players, seen.dealer.total) if seen else ({}, 0)
        return {
            "print": self._remember(None, felt.print_view, table.rules, table.stakes),
            "tray": felt.tray_view(table),
            "notice": game.notice_view(table, room.notice),
            "lobby": game.lobby_view(table, room.options.title),
            "dealer": felt.dealer_view(seen, table.seats),
            **dict.fromkeys(SEAT_IDS, NOTHING),
            **{
                id_: self._seat(seat, viewer, players.get(seat.name), dealer_total)
                for id_, seat in zip(SEAT_IDS, table.occupied, strict=False)
            },
        }

    def _seat(
        self, seat: Seat, viewer: Name | None, played: SeenPlayer | None, dealer_total: int
    ) -> felt.SeatView:
        room, table, name = self.room, self.room.table, seat.name
        badges = felt.Badges(
            is_yet_to_bet=table.phase is Phase.BETTING and name in room.yet_to_bet,
            is_host=name == room.acting_host,
            is_leading=table.places.get(name) == 1,
        )
        shown = seat, room.people[name], table.purse_of(seat, viewer), played, dealer_total, badges
        return self._remember((name, viewer), felt.seat_view, *shown, table.rules.stakes)

    @cached_property
    def _shuffles(self) -> Parts:
        room, table = self.room, self.room.table
        in_play = room.shuffles.on_the_felt if table.is_in_play else None
        discards = self._remember(None, shuffle.hash_of, table.discards)
        return {
            "commitment": shuffle.commitment_view(table, in_play or self._next_shuffle, discards),
            "reveal": self._remember(None, shuffle.reveal_view, last_revealed(room)),
        }

    def _story(self, me: Name | None) -> Parts:
        room = self.room
        return {
            "progress": game.progress_view(room.table, room.options.title, room.places_at_deal, me),
            "podium": game.podium_view(room.table, room.people, me),
        }

    def _panels(self, browser: str) -> Parts:
        room, remember = self.room, self._remember
        me, speaker = room.seated_browsers.get(browser), room.seated_or_waiting(browser)
        role = room.role_of(browser)
        parts = {
            "players": remember(role, standings.players_for, self._players, role),
            "hosting": panels.hosting_view(room.table, room.options, role),
            "my-seat": panels.my_seat_view(room, browser),
            "learning": learning.learning_view(room, me),
            "my-look": NOTHING,
            "chat-lines": NOTHING,
        }
        if speaker:
            since = room.people[speaker].reads_chat_from
            parts["my-look"] = panels.LookView(self._looks[speaker])
            parts["chat-lines"] = remember(since, panels.chat_view, room.chat, since, self._looks)
        return parts

    @cached_property
    def _looks(self) -> standings.Looks:
        return self._remember(None, standings.looks_of, self.room.people)

    @cached_property
    def _players(self) -> standings.PlayersView:
        company = standings.Company.of(self.room)
        return self._remember(None, standings.players_view, company, _LEAVERS_IN_THE_MENU)

    @cached_property
    def _onlookers_status(self) -> status.StatusView:
        return status.status_view(self.room, None)
