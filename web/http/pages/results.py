"""A finished game's picture, and the page from which it is sent."""

from dataclasses import dataclass

from flask import Blueprint, Response, abort

from web.history import awards
from web.history.games import winners
from web.history.recap import Result, story_of
from web.http.pages.links import qr_code
from web.http.pages.watching import Watched, Watching
from web.runtime.worker import Worker
from web.store.history import History
from web.text.game import day, in_a_list, winner_words
from web.text.i18n import _, isolated, ngettext
from web.views.picture import as_png, undrawable
from web.views.result_layout import lay_out

ROUTES = {"share": "/share", "picture": "/result.png"}
_AWARDS_SHOWN = 2


@dataclass(frozen=True)
class ResultPages:
    history: History
    painter: Worker
    watching: Watching

    def add_to(self, pages: Blueprint) -> None:
        for page, rule in ROUTES.items():
            pages.get(rule)(getattr(self, page))

    def share(self, key: str, game: int) -> str:
        watched = self._finished(key, game)
        link = self.watching.link(watched, "recap")
        return self.watching.render("share.html", watched, link=link, qr=qr_code(link))

    def picture(self, key: str, game: int) -> Response:
        """A heading or a caption that cannot be drawn gives way to the next, which has no name."""
        watched = self._finished(key, game)
        record, title = watched.game, watched.room.options.title
        layout, dated = lay_out(record.places), [_("Game %(number)s", number=record.number)]
        dated += [day(record.played_at)] if record.played_at else []
        headings = [winner_words(winners(record.places)), _("The final places")]
        captions = ["  ·  ".join(filter(None, [each, *dated])) for each in (isolated(title), "")]
        names = [each.name for each in record.places[: len(layout.steps) + len(layout.rows)]]
        honours = self._twists_awards(watched)
        texts = [headings[0], captions[0], *names, *honours]
        svg = self.watching.render(
            "result.svg",
            watched,
            layout=layout,
            headings=headings,
            captions=captions,
            more=ngettext("and %(count)s more", "and %(count)s more", layout.not_shown),
            honours=honours,
            undrawable=self.painter.run(undrawable, texts),
        )
        return Response(self.painter.run(as_png, svg), mimetype="image/png")

    def _twists_awards(self, watched: Watched) -> list[str]:
        """Only a match has twists, and an open game may have thousands of rounds to read."""
        if not watched.game.is_match:
            return []
        rows = self.history.results(watched.room.code, watched.game, *Result._fields)
        records = story_of(map(Result._make, rows), is_match=True).records
        shown = awards.for_twists(records)[:_AWARDS_SHOWN]
        return [f"{_(each.title)}: {in_a_list(each.names)}" for each in shown]

    def _finished(self, key: str, game: int) -> Watched:
        watched = self.watching.open(key, game)
        if not watched.game.places:
            abort(404)
        return watched
