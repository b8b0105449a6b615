"""Brings screens up to date with changes that other processes made."""

from blackjack_core import Refusal
from web.live.screens import Screens
from web.runtime.manager import RoomManager
from web.text.reasons import WebReason


class CatchUp:
    def __init__(self, manager: RoomManager, screens: Screens) -> None:
        self._manager = manager
        self._screens = screens

    def table(self, code: str) -> None:
        if code not in self._screens.codes:
            return
        try:
            self._manager.announce(code, self._manager.store.load(code))
        except Refusal as refusal:
            if refusal.reason is WebReason.NO_SUCH_TABLE:
                self._manager.announce(code, None)

    def all_tables(self) -> None:
        """Redis drops messages silently, and `blackjack prune` sends none."""
        codes = list(self._screens.codes)
        versions = self._manager.store.versions(codes) if codes else {}
        for code in codes:
            if any(screen.version != versions.get(code) for screen in self._screens.at(code)):
                self.table(code)
