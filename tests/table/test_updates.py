import random

from tests.support.decks import deck
from tests.support.forms import next_form
from tests.support.guests import Page, deal, table_of


def test_a_move_sends_only_what_it_changed(server):
    ann, bo, _cy = guests = table_of(server, 3)
    ann.do("clock", to="off")
    deal(guests, deck("2 3", "T 7", "9 9", dealer="T 8", draws="4"))
    line = bo.connect()
    ann.do("hit")
    (frame,) = line.catch_up()[-1]["frames"]
    assert list(frame["parts"]) == ["seat-0"]
    ann.do("stand")
    (frame,) = line.catch_up()[-1]["frames"]
    assert (list(frame["parts"]), frame["marks"]["deciding"]) == (["controls", "status"], "seat-1")


def test_the_end_of_a_round_arrives_card_by_card_with_the_chips_last(server):
    (ann,) = table_of(server, 1)
    deal([ann], deck("T 9", dealer="2 3", draws="4 9"))
    line = ann.connect()
    ann.do("stand")
    frames = [
        Page("".join(f["parts"].values()), "html.parser") for f in line.catch_up()[-1]["frames"]
    ]
    assert [len(frame.select("[data-dealer] [data-card]")) for frame in frames] == [0, 2, 3, 4, 4]
    assert [frame.chips.get("Ann") for frame in frames] == [None] * 4 + [101_000]
    assert [bool(frame.select("[data-profit]")) for frame in frames] == [False] * 4 + [True]


def test_two_people_at_one_table_each_read_their_own_language(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, deck("T 9", "T 7", dealer="T 8"))
    english, korean = ann.connect(), bo.connect(header={"Accept-Language": "ko-KR,en;q=0.5"})
    assert korean.send("hit")["refusal"] == "아직 내 차례가 아니에요."
    ann.do("stand")
    assert "Waiting for Bo" in Page(str(english.catch_up()[-1]), "html.parser").text
    assert "내 차례예요" in str(korean.catch_up()[-1])


def cues_of(line):
    return [frame.get("cues", []) for frame in line.catch_up()[-1]["frames"]]


def test_each_frame_has_the_cues_of_its_own_events(server):
    ann, bo = guests = table_of(server, 2, preset="casino")
    line = bo.connect()
    deal(guests, deck("5H 6H", "TC 9C", dealer="2D 3D", draws="KS 4S 9S"))
    assert [" ".join(cue[1:]) for cue in cues_of(line)[0]] == [
        *("seat-0 5H", "seat-1 TC", "dealer 2D", "seat-0 6H", "seat-1 9C", "dealer back")
    ]
    ann.do("double")
    assert cues_of(line) == [[["stake", "seat-0", "double"], ["card", "seat-0", "KS"]]]
    bo.do("stand")
    assert cues_of(line) == [
        [],
        [["turn", "dealer", "3D"]],
        [["card", "dealer", "4S"]],
        [["card", "dealer", "9S"]],
        [["pay", "seat-0", 2_000], ["pay", "seat-1", 1_000]],
    ]
    ann.do("react", reaction="fire")
    assert cues_of(line) == [[["react", "seat-0", "fire"]]]
    assert cues_of(bo.connect()) == [[]]


def test_a_games_last_round_is_paid_on_the_felt_and_then_comes_the_podium(server):
    (ann,) = table_of(server, 1)
    ann.do("last-round")
    line = ann.connect()
    deal([ann], deck("A K", dealer="T 8"))
    *_cards, result, podium = line.catch_up()[-1]["frames"]
    assert (result["cues"], podium["marks"]["phase"]) == ([["pay", "seat-0", 1_500]], "finished")


def test_patches_add_up_to_the_page_whatever_a_name_or_a_line_holds(server):
    ann, *_friends = guests = table_of(server, 3, preset="casino", name="😀 data-<")
    line, chance = ann.connect(), random.Random(0)
    ann.act("say", text="a data-x <b> \x00 𝒳")
    by_browser = {guest.browser: guest for guest in guests}
    for _ in range(30):
        name, fields = next_form(room := server.room(ann.code), chance)
        by_browser[room.people[name].browser].act(**fields)
    frames = [frame for update in line.catch_up() for frame in update["frames"]]
    patched = {id_: html for frame in frames for id_, html in frame["parts"].items()}
    assert patched == ann.connect().catch_up()[0]["frames"][0]["parts"]


def test_a_page_that_is_current_is_not_sent_again_until_it_changes(server):
    (ann,) = table_of(server, 1)
    version = ann.get().version

    def first_parts(showing):
        line = ann.connect(hello={"table": ann.code, "showing": showing})
        return line, line.catch_up()[0]["frames"][0]["parts"]

    assert all("seat-0" in first_parts(each)[1] for each in ([version - 1, "en"], [version, "ko"]))
    line, parts = first_parts([version, "en"])
    ann.act("bet", amount=1_000)
    assert parts == {}
    assert 'data-chips="99000"' in line.catch_up()[-1]["frames"][0]["parts"]["seat-0"]
