"""Finished games: the season that they add up to, and the picture of each."""

import struct

import pytest

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from web.history.games import GameRecord, Place
from web.history.recap import Result, story_of
from web.history.season import season_of
from web.views.picture import as_png

SHORT_PARTY = {"preset": "party", "party-decks": "6", "party-rounds": "5", "party-split": "on"}


def game(*places):
    """Each place is a string of names, and a bot's is in capitals."""
    ahead, rows = 0, []
    for names in map(str.split, places):
        rows += [Place(name, ahead + 1, 0, 100, 0, False, name.isupper()) for name in names]
        ahead += len(names)
    return GameRecord(1, 1, 1, places=tuple(rows))


def rows(page):
    return [
        [cell.text for cell in row.select("bdi, td")] for row in page.select(".season tbody tr")
    ]


def test_a_point_for_each_person_beaten_with_bots_left_out():
    games = [game("BOT", "Ann Bo", "Cy", "ROBO", "Di"), game("Cy", "Di"), game()]
    season = season_of(games)
    table = [(p.place, p.name, p.points, p.wins, p.games, p.best_place) for p in season.people]
    assert table == [
        (1, "Ann", 2, 1, 1, 1),
        (1, "Bo", 2, 1, 1, 1),
        (1, "Cy", 2, 1, 2, 1),
        (4, "Di", 0, 0, 2, 2),
    ]
    assert season.champions == ["Cy"]
    ranked = season_of([*games, game("Bo", "Ann"), game("Cy", "BOT")]).people
    assert [(each.place, each.name) for each in ranked] == [
        (1, "Bo"),
        (2, "Cy"),
        (3, "Ann"),
        (4, "Di"),
    ]


@pytest.mark.parametrize(
    ("places", "champion", "best"),
    [(["Bo"], "Ann", 3), (["BOT", "Bo"], "Ann", 2), (["Bo", "BOT"], "Bo", 1)],
)
def test_someone_alone_becomes_champion_only_by_beating_bots(places, champion, best):
    season = season_of([game("Ann", "Cy", "Bo"), game(*places)])
    assert (season.champions, season.people[-1].best_place) == ([champion], best)


def test_the_story_follows_the_lead_among_those_still_in_a_match_and_names_no_tied_best_round():
    chips = {"Ann": 90, "Bo": 80, "Cy": 120}
    results = [Result(1, name, 20, 0, each) for name, each in chips.items()]
    results += [Result(number, "Ann", 5, 0, 80 + 10 * number) for number in range(2, 6)]
    story = story_of(results, is_match=True)
    assert (story.leader, story.leader_since, len(story.best_rounds)) == ("Ann", 2, 3)


def test_a_named_table_keeps_each_game_however_it_ended(server):
    ann, bo = guests = table_of(server, 2)
    assert "30 characters" in ann.send("title", title="x" * 31).problem
    ann.do("title", title=" <Friday>\n night ")
    assert "No game has been finished" in ann.get(ann.path + "/season").text
    ann.do("last-round", to="on")
    assert deal(guests, deck("A K", "A Q", dealer="T 8"), amount=1_000).phase == "finished"
    ann.do("rematch")
    deal(guests, deck("T 7", "A K", dealer="T 8"))
    ann.do("stand")
    ann.do("new-game")
    ann.do("rules", decks="1", rounds="5")
    deal(guests, deck("A K", "A Q", dealer="T 8"))
    ann.do("new-game")
    deal(guests, deck("A K", "A Q", dealer="T 8"))

    season = Guest(server).get(ann.get(ann.path + "/season").url.removeprefix(server.url))
    assert (season.h1.text, season.select_one(".champion").text[-4:]) == ("<Friday> night", ": Bo")
    assert rows(season) == [["Bo", "1", "2", "2", "+3,000"], ["Ann", "0", "1", "2", "+500"]]
    outcomes = [each.p.contents[-1].text.strip() for each in season.select(".season-games li")]
    assert outcomes == [
        "Still being played",
        "Not finished",
        "Bo wins!",
        "Ann and Bo share the win!",
    ]
    assert {ann.get(link["href"]).status for link in season.select(".season-games a")} == {200}
    assert bo.get("/").select_one(".my-tables b").text == bo.get().title.text == "<Friday> night"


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
    assert len({as_png(svg.format(text.format(letter))) for letter in (*pair, "\U0010fffd")}) == 3
