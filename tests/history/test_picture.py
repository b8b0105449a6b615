"""A finished game's picture."""

import struct

import pytest

from tests.history.test_season import game
from tests.support.decks import deck
from tests.support.guests import Guest, deal
from web.history.games import medallists
from web.views.picture import as_png, undrawable
from web.views.result_layout import lay_out

SHORT_PARTY = {"preset": "party", "party-decks": "6", "party-rounds": "5", "party-split": "on"}
# No system has a font for this.
NO_LETTER = "\U0010fffd"


def test_a_match_is_played_without_javascript_and_its_picture_previews_its_recap(server):
    ann = Guest(server)
    ann.create("<A&n\uffff>", **SHORT_PARTY)
    assert ann.get("/").select_one("[name=preset][checked]")["value"] == "party"
    server.stack(deck("A K", dealer="T 8"))
    assert ann.get(ann.path + "/result.png").status == 404
    ann.do("deal", **ann.get().form_of("deal"))
    for _ in range(4):
        page = ann.do("bet", amount=ann.get().select_one("#amount")["value"])
        page = ann.do("deal", **page.form_of("deal"))
    assert page.select_one("[data-place]")["data-chips"] == "133000"
    assert "rematch" in page.commands

    reader = Guest(server)
    recap = reader.get(ann.get(ann.path + "/share").select_one("#link")["value"][len(server.url) :])
    pictures = [
        reader.http.get(recap.select_one('[property="og:image"]')["content"], headers=language)
        for language in ({"Accept-Language": "en"}, {"Accept-Language": "ko"})
    ]
    assert {each.headers["Content-Type"] for each in pictures} == {"image/png"}
    assert struct.unpack(">II", pictures[0].content[16:24]) == (1200, 630)
    assert pictures[0].content != pictures[1].content
    assert ann.code not in str(recap)


@pytest.mark.parametrize("pair", ["AB", "철수", "🎉🐯"])
def test_the_picture_has_letters_for_these_names(pair):
    """A missing letter would be drawn as the same box, whichever it was."""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50">{}</svg>'
    text = '<text y="40" font-size="40" font-family="Gothic A1">{}</text>'
    assert len({as_png(svg.format(text.format(letter))) for letter in (*pair, NO_LETTER)}) == 3


def test_a_name_with_a_letter_that_no_font_has_is_found():
    names = ["Ann", "철수", "Zoë", "Їжак", "さくら", "🐯", NO_LETTER, f"<Bo{NO_LETTER}>"]
    assert undrawable(names) == {NO_LETTER, f"<Bo{NO_LETTER}>"}


def test_such_a_name_or_title_is_left_out_and_not_drawn_as_boxes(server):
    def picture_with(letters):
        host = Guest(server)
        host.create(letters)
        host.act("look", face="fox", colour="blue")
        host.act("title", title=letters)
        host.act("last-round", to="on")
        deal([host], deck("A K", dealer="T 8"))
        return host.http.get(f"{server.url}{host.path}/result.png").content

    assert picture_with(NO_LETTER) == picture_with(NO_LETTER * 3) != picture_with("Ann")


@pytest.mark.parametrize(
    ("places", "steps"),
    [
        (["A", "B", "C D E F G H"], "AB"),
        (["A", "B C", "D"], "ABC"),
        (["A B C D"], ""),
        (["A"], "A"),
    ],
)
def test_those_who_share_a_place_all_get_its_medal_or_none_does(places, steps):
    assert "".join(each.name for each in medallists(game(*places).places)) == steps


@pytest.mark.parametrize("count", [1, 3, 4, 12, 13, 16, 27, 39, 40, 200])
def test_everyone_is_in_the_picture_or_is_counted_and_inside_a_crop_of_two_to_one(count):
    layout = lay_out(game(*map(str, range(count))).places)
    listed = [row for row in layout.rows if row.place]
    assert len(layout.steps) + len(listed) + layout.not_shown == count
    assert bool(layout.not_shown) == (count > 39)
    assert len({(row.x, row.y) for row in layout.rows}) == len(layout.rows)
    for row in layout.rows:
        assert 15 < row.y - layout.row_height / 2 < row.y + layout.row_height / 2 < 615
        assert layout.podium_x + 350 * layout.podium_scale < row.x <= 1170 - layout.row_width
