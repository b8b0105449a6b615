"""Finished games, and the seasons that they add up to."""

import pytest
from msgspec.structs import replace

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from web.history.games import GameRecord, Place
from web.history.recap import Result, story_of
from web.history.season import season_of
from web.rooms.seasons import Seasons


def game(*places):
    """Each place is a string of names, and a bot's is in capitals."""
    ahead, rows = 0, []
    for names in map(str.split, places):
        rows += [Place(name, ahead + 1, 500, 100, 0, False, name.isupper()) for name in names]
        ahead += len(names)
    return GameRecord(1, 1, 1, places=tuple(rows))


def scored(*games):
    numbered = [replace(each, number=number) for number, each in enumerate(games, 1)]
    return season_of(numbered, Seasons(), 1)


def rows(page):
    return [
        [cell.text for cell in row.select("bdi, td")] for row in page.select(".season tbody tr")
    ]


def test_a_point_for_each_person_beaten_and_double_for_the_best_with_bots_left_out():
    season = scored(game("BOT", "Ann Bo", "Cy", "ROBO", "Di"), game("Cy", "Di"), game())
    table = [(p.place, p.name, p.points, p.wins, p.games, p.best_place) for p in season.people]
    assert table == [
        (1, "Ann", 4, 1, 1, 1),
        (1, "Bo", 4, 1, 1, 1),
        (3, "Cy", 3, 1, 2, 1),
        (4, "Di", 0, 0, 2, 2),
    ]
    assert season.champions == ["Cy"]


@pytest.mark.parametrize(("is_match", "points"), [(True, 0), (False, 1)])
def test_a_match_that_is_ended_with_no_chips_gives_no_points(is_match, points):
    ann, *rest = game("Ann", "Bo", "Cy").places
    broke = GameRecord(
        1, 1, 1, is_match=is_match, places=(ann, *(replace(p, chips=0) for p in rest))
    )
    assert [each.points for each in scored(broke).people] == [4, points, 0]


@pytest.mark.parametrize(
    ("places", "champions"), [(["Bo"], []), (["BOT", "Bo"], []), (["Bo", "BOT"], ["Bo"])]
)
def test_someone_alone_becomes_champion_only_by_beating_bots_before_friends_have_played(
    places, champions
):
    assert scored(game(*places)).champions == champions
    with_friends = game("Ann", "Cy", "Bo")
    after = scored(with_friends, game(*places))
    assert (after.people, after.champions) == (scored(with_friends).people, ["Ann"])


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
    assert "No game counts" in ann.get(ann.path + "/season").text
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
    assert rows(season) == [["Bo", "2", "2", "2", "+3,000"], ["Ann", "0", "1", "2", "+500"]]
    outcomes = [each.text for each in season.select(".season-games .outcome")]
    assert outcomes == [
        "Still being played",
        "Not finished",
        "Bo wins!",
        "Ann and Bo share the win!",
    ]
    assert {ann.get(link["href"]).status for link in season.select(".season-games a")} == {200}
    assert bo.get("/").select_one(".my-tables b").text == bo.get().title.text == "<Friday> night"


def test_the_host_strikes_a_game_and_starts_a_new_season_and_both_are_kept(own_server):
    ann, bo = guests = table_of(own_server, 2)
    for hands in (("A K", "T 7"), ("T 7", "A K")):
        deal(guests, deck(*hands, dealer="T 8"))
        guests[hands.index("T 7")].act("stand")
        ann.act("new-game")
    path = ann.get(ann.path + "/season").url.removeprefix(own_server.url)
    strike = {"command": "strike", **ann.get(path).form_of("strike")}
    assert (bo.get(path).commands, bo.post(path, strike).status) == (set(), 403)
    assert Guest(own_server).post(path, {"command": "sit", "name": "Eve"}).status == 400

    page = ann.post(path, strike)
    assert [row[:2] for row in rows(page)] == [["Ann", "2"], ["Bo", "0"]]
    assert ("champion: Ann" in page.text, "Struck from the season" in page.text) == (True, True)
    for _double_tap in range(2):
        page = ann.post(path, {"command": "new-season"})
    own_server.restart()
    assert (bo.get(path).h1.text, rows(bo.get(path))) == ("Season 2", [])
    restored = ann.post(path + "/1", strike | {"to": "off"})
    assert [row[:2] for row in rows(restored)] == [["Ann", "2"], ["Bo", "2"]]
    assert [ann.get(path + odd).status for odd in ("/0", "/3")] == [404, 404]


def test_joint_champions_who_are_written_right_to_left_are_each_kept_apart(server):
    host = Guest(server)
    host.create("דנה")
    (guest := Guest(server, host.code)).act("sit", name="لاله")
    host.act("last-round", to="on")
    deal([host, guest], deck("A K", "A Q", dealer="T 8"))
    champion = host.get(host.path + "/season").select_one(".champion")
    assert sorted(name.text for name in champion.select("bdi")) == ["דנה", "لاله"]
