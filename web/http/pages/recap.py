"""A game's recap: its story, standings, awards and grades."""

from dataclasses import dataclass

from flask import Blueprint

from blackjack_core import MAX_SEATS
from web.history import awards
from web.history.chart import HEIGHT, WIDTH, chart
from web.history.recap import Result, Story, grades_of, story_of
from web.http.pages.watching import Watched, Watching
from web.runtime.grader import Grader
from web.runtime.turns import in_turns
from web.store.history import History
from web.views import standings

ROUTES = {"recap": "/recap"}
_MISTAKES_SHOWN = 5
# How long a recap waits for its grades. If they take longer, the page fetches them afterwards.
# A match is short enough to wait for, but an open game may have thousands of rounds.
_MATCH_PATIENCE_SECONDS, _PATIENCE_SECONDS = 3, 0.25


@dataclass(frozen=True)
class RecapPages:
    history: History
    grader: Grader
    watching: Watching

    def add_to(self, pages: Blueprint) -> None:
        pages.get(ROUTES["recap"])(self.recap)

    def recap(self, key: str, game: int) -> str:
        watched = self.watching.open(key, game)
        room, record = watched.room, watched.game
        patience = _MATCH_PATIENCE_SECONDS if record.is_match else _PATIENCE_SECONDS
        is_graded = self.grader.catch_up(room.code, record.rounds, patience)
        rows = self.history.results(room.code, record, *Result._fields)
        results = [Result(*row) for row in in_turns(rows)]
        story = story_of(in_turns(results), record.is_match)
        grades = grades_of(in_turns(results)) if is_graded else {}
        me = self.watching.reader_of(room)
        bots = {name.text for name, member in room.people.members.items() if member.is_bot}
        table = _standings(watched, story, bots)
        names = [row.name for row in table.rows if row.name in story.records]
        profits = (
            (record.round_of_game(each.number), each.name, each.profit)
            for each in in_turns(results)
        )
        return self.watching.render(
            "recap.html",
            watched,
            season=room.seasons.of_game(record.number),
            story=story,
            standings=table,
            names=names,
            grades=grades,
            is_graded=is_graded,
            mistakes=self.grader.store.costliest(room.code, me, record.rounds, _MISTAKES_SHOWN),
            bots=bots,
            awards=[
                *awards.for_play(story.records),
                *awards.for_twists(story.records),
                *awards.for_grades(story.records, grades, bots),
            ],
            chart=chart(_charted(names, me), len(record.rounds), profits) if names else None,
            size=(WIDTH, HEIGHT),
        )


def _charted(names: list[str], me: str) -> list[str]:
    """The best-placed, and the reader. More lines than a table has seats cannot be told apart."""
    return [name for place, name in enumerate(names) if place < MAX_SEATS or name == me]


def _standings(watched: Watched, story: Story, bots: set[str]) -> standings.PlayersView:
    looks = standings.looks_by_name(watched.room)
    if watched.game.places:
        return standings.of_finished_game(watched.game.places, looks)
    if watched.is_current:
        return standings.players_view(standings.Company.of(watched.room))
    return standings.of_abandoned_match(story, bots, looks)
