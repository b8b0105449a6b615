from tests.support.decks import deck
from tests.support.guests import Page, deal, table_of


def test_a_move_sends_only_what_it_changed(server):
    ann, bo, _cy = guests = table_of(server, 3)
    ann.do("clock", to="off")
    deal(guests, deck("2 3", "T 7", "9 9", dealer="T 8", draws="4"))
    line = bo.connect()
    ann.do("hit")
    (frame,) = line.catch_up()[-1]["frames"]
    assert list(frame["parts"]) == ["seat-0"]


def test_the_end_of_a_round_arrives_card_by_card_with_the_chips_last(server):
    (ann,) = table_of(server, 1)
    deal([ann], deck("T 9", dealer="2 3", draws="4 9"))
    line = ann.connect()
    ann.do("stand")
    frames = [
        Page("".join(f["parts"].values()), "html.parser") for f in line.catch_up()[-1]["frames"]
    ]
    assert [len(frame.select("[data-dealer] [data-card]")) for frame in frames] == [0, 2, 3, 4, 4]
    assert [frame.chips.get("Ann") for frame in frames] == [99_000, None, None, None, 101_000]
    assert [bool(frame.select("[data-profit]")) for frame in frames] == [False] * 4 + [True]


def test_two_people_at_one_table_each_read_their_own_language(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, deck("T 9", "T 7", dealer="T 8"))
    english, korean = ann.connect(), bo.connect(header={"Accept-Language": "ko-KR,en;q=0.5"})
    assert korean.send("hit")["refusal"] == "아직 내 차례가 아니에요."
    ann.do("stand")
    assert "Waiting for Bo" in str(english.catch_up()[-1])
    assert "내 차례예요" in str(korean.catch_up()[-1])
