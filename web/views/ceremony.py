"""What stands beside a finished game's podium: the season, and how a match's last card fell."""

from collections.abc import Sequence

from msgspec.structs import replace

from blackjack_core import Name
from blackjack_core.odds.finale import Outlook
from web.history.games import GameRecord
from web.rooms.seasons import Seasons
from web.views import endings
from web.views.part import NOTHING, Parts
from web.views.season import season_view
from web.views.standings import Looks

# Only the frames of a finale have "endings" on the felt.
NO_CEREMONY: Parts = dict.fromkeys(("endings", "season-so-far", "last-card"), NOTHING)


def ceremony_parts(
    games: Sequence[GameRecord], seasons: Seasons, outlooks: Sequence[Outlook], looks: Looks
) -> Parts:
    was_contested = outlooks and outlooks[0].prospects[1:]
    return {
        **NO_CEREMONY,
        "season-so-far": season_view(games, seasons, looks),
        "last-card": endings.decided(outlooks, looks) if was_contested else NOTHING,
    }


def as_seen_by(parts: Parts, me: Name | None) -> Parts:
    season = parts["season-so-far"]
    if not me or season is NOTHING:
        return parts
    return {**parts, "season-so-far": replace(season, me=me.text)}
