"""What a screen shows during a finale, worked out in process."""

from msgspec.structs import replace

from blackjack_core import Hand
from blackjack_core.odds.finale import Ending, Outlook, Prospect
from web.history.games import GameRecord, places_at
from web.live.frames import frames_for
from web.live.screens import Screen
from web.views.endings import EndingsView, endings_view
from web.views.frame import Frame
from web.views.scene import Scene
from web.views.standings import looks_of


def games_up_to(room):
    """The record of a table whose only game is the one on its podium."""
    game, table = room.table.game, room.table
    rounds = game.number, game.first_round, table.rounds_played
    return [GameRecord(*rounds, is_match=game.is_match, places=places_at(room))] * bool(game.result)


def shown_between(before, after, viewer):
    """The whole page at each frame of one update. The viewer is a browser, or "tv"."""
    screen = Screen("sid", before.code, viewer, "en", is_tv=viewer == "tv")
    ((page, _cues),) = frames_for(screen, Scene(before))
    screen.caught_up_with(before)
    pages = []
    for frame, _cues in frames_for(screen, Scene(after, games=games_up_to(after))):
        page = Frame(page.parts | frame.parts, page.marks | frame.marks, frame.linger_ms)
        pages.append(page)
    return pages


def with_most_endings(page, room, count):
    """The page with this many results, which few deals give. Everyone shares the second."""
    names, ways = list(room.table.round.by_name), list(Ending)
    prospects = (
        Prospect(
            winners=tuple(names) if index == 1 else (names[index % len(names)],),
            endings=tuple(ways[index::count]),
            chance=0.001 if index else 1 - 0.001 * (count - 1),
        )
        for index in range(count)
    )
    crowd = endings_view(Outlook(Hand(), tuple(prospects)), looks_of(room.people)).prospects
    shown = {id_: part for id_, part in page.parts.items() if isinstance(part, EndingsView)}
    parts = {id_: replace(part, prospects=crowd) for id_, part in shown.items()}
    return Frame(page.parts | parts, page.marks)
