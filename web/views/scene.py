"""A room as the parts of its page, for each viewer. It hands each view the values that it shows."""

from collections.abc import Sequence

from propcache import cached_property

from blackjack_core import Name, Phase, SeenRound
from blackjack_core.odds.finale import Outlook, outlooks
from web.history.games import GameRecord
from web.rooms.finale import is_finale
from web.rooms.people import Role
from web.rooms.room import Room
from web.views import (
    ceremony,
    controls,
    door,
    felt,
    game,
    learning,
    race,
    setting,
    standings,
    status,
)
from web.views.dealers_turn import card_by_card, for_the_page_of
from web.views.felt_parts import felt_parts
from web.views.frame import SEAT_IDS, Frame, seating
from web.views.memory import Memory
from web.views.outcome import outcome_view
from web.views.part import NOTHING, Marks, Part, Parts, yes_or_no
from web.views.payoff import payoff_view
from web.views.shuffle import shuffle_parts
from web.views.side_bets import side_bet_parts
from web.views.twist import twist_parts
from web.views.viewer import Viewer

_LAST_RESULT_MS = 3_000
_NO_OUTCOME_OR_RACE: Parts = {"outcome": NOTHING, **race.NO_RUNNERS}


class Scene:
    """What all viewers share is built at once. `before` lends the views that are still right.

    `games` are the table's games, from which a podium shows the season.
    """

    def __init__(
        self, room: Room, before: "Scene | None" = None, games: Sequence[GameRecord] = ()
    ) -> None:
        self.room, self.games, table = room, games, room.table
        self.remember: Memory = Memory(before.remember if before else None)
        names = (seat.name for seat in table.occupied)
        self.seat_ids: dict[Name | None, str] = dict(zip(names, SEAT_IDS, strict=False))
        self._seen_by_all = table.round_seen_by(None)
        self._shuffles, self._cutter = shuffle_parts(room, self.remember)
        self._order = self._order_at_deal() if table.is_in_play else race.Order.now(table)
        self._felt = felt_parts(room, None, self._seen_by_all, self._order, self.remember)
        self._terms = self.remember.same(controls.Terms.of(room))
        self._statuses, self._news = status.status_for_each(room), status.news_for_each(room)
        self._setting = self.remember.same(setting.Setting.of(room, self._order, self.remember))
        self._marks: Marks = {
            "version": room.version,
            "round": table.latest_round,
            "phase": table.phase.value,
            "podium": yes_or_no(table.phase is Phase.FINISHED),
            "finale": "no",
            "season": yes_or_no(self._ceremony["season-so-far"] is not NOTHING),
            "deciding": " ".join([self.seat_ids[name] for name in table.waiting_for]),
            "game": table.kind.name,
            "twist": table.twist.text,
            "games": table.game.number,
            "hints": "on" if room.options.hints else "off",
            "vacancy": "open" if door.has_vacancy(room) else "none",
        }

    def frame(self, browser: str) -> Frame:
        room, viewer = self.room, Viewer.of(self.room, browser)
        me, seen = viewer.name, room.table.round_seen_by(viewer.name)
        dock = self._dock(browser, viewer, seen)
        seat_id, is_at_result = self.seat_ids.get(me, ""), dock.marks["result"] == "yes"
        around = self.remember(
            browser, setting.around, self._setting, viewer, seat_id, is_at_result
        )
        mine = dock.parts["controls"]
        parts = {
            **self._felt_as_seen(viewer, seen),
            **self._shuffles,
            **around.parts,
            **ceremony.as_seen_by(self._ceremony, me),
            **self._outcome_or_race(viewer, is_at_result),
            **side_bet_parts(room, me),
            **twist_parts(room, me, viewer.role, dock.marks),
            **learning.count_parts(room, viewer),
            "payoff": self._payoff(me, seen, is_at_result),
            "controls": mine,
            "status": self._statuses.get(me) or self._statuses[None],
            "news": self._news.get(me, NOTHING),
            "prompt": door.prompt_view(room, browser, viewer.old_seat),
            "people": door.returning_view(room) if isinstance(mine, door.JoinView) else NOTHING,
        }
        coached = learning.move_to_coach(room, viewer)
        marks = {**self._marks, **around.marks, **dock.marks, "coached": coached}
        return Frame(parts, marks, seen=seen)

    @cached_property
    def tv_frame(self) -> Frame:
        """What a watcher sees of the felt, with the standings and no controls."""
        shown = self._terms.marks_for(None)
        parts: Parts = {
            **self._felt,
            "twist": twist_parts(self.room, None, Role.WATCHER, shown)["twist"],
            **game.stage_parts(self._setting.stage, None, self.room.shows_result),
            **self._ceremony,
            "payoff": self._payoff(None, self._seen_by_all, self.room.shows_result),
            "status": self._statuses[None],
            "leaderboard": standings.leaderboard(self.room.table, self._setting.menu.players),
        }
        marks = self._marks | seating(len(self.seat_ids)) | shown
        return Frame(parts, {**marks, "mine": ""}, seen=self._seen_by_all)

    def dealers_turn(self, me: Name | None, last: Frame) -> list[Frame]:
        """The frames that lead up to `last`, for a viewer who saw the round being played."""
        table, (first, *drawn) = self.room.table, self._dealers_cards_for(me)
        bar = race.progress_view(race.Progress.of(table, self._order_at_deal()), me, True)
        first = Frame({**first.parts, "progress": bar}, first.marks)
        frames = [for_the_page_of(last, first), *drawn]
        if table.game.result:  # The podium would cover the last round's result at once.
            result = {
                **self._felt,
                **self._shuffles,
                "progress": race.progress_view(race.Progress.of(table, self._order), me, True),
                "outcome": self._outcome(me),
                "status": status.StatusView("counting"),
            }
            frames.append(for_the_page_of(last, Frame(result, {"result": "yes"}, _LAST_RESULT_MS)))
        return frames

    @cached_property
    def outlooks(self) -> tuple[Outlook, ...]:
        """How a finished match stood at each of the dealer's last cards."""
        table = self.room.table
        return (
            self.remember(None, outlooks, table) if table.game.result and is_finale(table) else ()
        )

    @property
    def looks(self) -> standings.Looks:
        return self._setting.looks

    @cached_property
    def _ceremony(self) -> Parts:
        if not self.room.table.game.result:
            return ceremony.NO_CEREMONY
        shown = self.games, self.room.seasons, self.outlooks, self.looks
        return self.remember(None, ceremony.ceremony_parts, *shown)

    def _dealers_cards_for(self, me: Name | None) -> list[Frame]:
        """A twist's cards are still face down in these, as they were for this viewer in play."""
        assert self._seen_by_all
        if not self._seen_by_all.twist:
            return self._dealers_cards
        seen = self._seen_by_all.hidden_from(me)
        first, *drawn = card_by_card(self.room, seen, self._felt)
        payoff = payoff_view(seen, self.room.people, me, is_over=False)
        return [Frame({**first.parts, "payoff": payoff}, first.marks), *drawn]

    @cached_property
    def _dealers_cards(self) -> list[Frame]:
        assert self._seen_by_all
        return card_by_card(self.room, self._seen_by_all, self._felt)

    def _order_at_deal(self) -> race.Order:
        """Side bets are paid at the deal, but places change only with the round's result."""
        table = self.room.table
        assert table.round
        then = self.room.places_at_deal, table.seats, table.round.chips_at_deal
        return self.remember(None, race.Order.of, *then, table.kind.ranks_by_chips)

    def _outcome_or_race(self, viewer: Viewer, is_at_result: bool) -> Parts:
        table, seat = self.room.table, viewer.seat
        if is_at_result:
            return {**race.NO_RUNNERS, "outcome": self._outcome(viewer.name)}
        if table.is_in_play or not table.kind.is_racing:
            return _NO_OUTCOME_OR_RACE
        if not (seat and (mine := self._runners.get(seat.name))):
            return self._race
        id_, row = mine
        return {**self._race, id_: race.as_mine(row, table.purse_of(seat, seat.name))}

    @cached_property
    def _race(self) -> Parts:
        return {**_NO_OUTCOME_OR_RACE, **dict(self._runners.values())}

    @cached_property
    def _runners(self) -> dict[Name, tuple[str, race.RunnerView]]:
        return race.runners(self.room)

    def _outcome(self, me: Name | None) -> Part:
        if not (me and self._seen_by_all):
            return NOTHING
        place, gained = self.room.table.places.get(me, 0), race.places_gained(self.room, me)
        return outcome_view(self._felt[self.seat_ids[me]], self._seen_by_all, me, place, gained)

    def _payoff(self, me: Name | None, seen: SeenRound | None, is_at_result: bool) -> Part:
        if not (seen and seen.twist) or (seen.settlement and not is_at_result):
            return NOTHING
        return payoff_view(seen, self.room.people, me, is_at_result)

    def _dock(self, browser: str, viewer: Viewer, seen: SeenRound | None) -> Frame:
        seat, member, role = viewer.seat, viewer.member, viewer.role
        if not (seat and member):
            return controls.watchers_dock(self._terms, door.watcher_controls(self.room, browser))
        turn = controls.Turn.of(self.room, seat, role, seen, self._cutter)
        return self.remember(browser, controls.dock, self._terms, turn, seat, member, role)

    def _felt_as_seen(self, viewer: Viewer, seen: SeenRound | None) -> Parts:
        """Viewers who are in on no secret share one felt."""
        has_secret = viewer.seat and viewer.seat.bet and self.room.table.bets_are_secret
        if has_secret or not felt.is_alike(seen, self._seen_by_all):
            return felt_parts(self.room, viewer.name, seen, self._order, self.remember)
        return self._felt
