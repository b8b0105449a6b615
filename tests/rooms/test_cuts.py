from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.refusals import refused
from web.rooms.cuts import next_shuffle
from web.text.reasons import WebReason

CUT = "ab" * 16
NATURAL = deck("A K", dealer="T 8")


def cutter(evening):
    return next_shuffle(evening.room).cutter.text


def commitment(evening):
    return evening.page("ann").select_one("#commitment")["data-commitment"]


def test_the_guests_cut_in_rotation_and_the_host_only_when_alone():
    assert cutter(Evening()) == "Ann"
    evening, cutters = Evening(3), []
    for _ in range(3):
        evening.deal(NATURAL, "ann")
        cutters.append(evening.room.shuffles.on_the_felt.cutter.text)
    assert cutters == ["Bo", "Cy", "Bo"]


def test_the_cut_passes_on_from_someone_who_has_gone_away():
    evening = Evening(3)
    assert cutter(evening) == "Bo"
    evening.close_page("bo")
    assert evening.page("cy").select("#bet [name=cut]")
    evening.do("cy", "bet", amount=1_000, cut=CUT)
    evening.open_page("bo")
    dealt = evening.do("ann", "deal").shuffles.on_the_felt
    assert (dealt.cutter.text, dealt.shuffle.cut) == ("Cy", CUT)


def test_a_guest_who_has_already_bet_cuts_when_the_cutter_goes_idle():
    evening = Evening(3)
    for browser in ("ann", "cy"):
        evening.do(browser, "bet", amount=1_000)
    assert not evening.page("cy").select("#late-cut")
    evening.wait(30)
    assert evening.page("cy").select("#late-cut")
    evening.do("cy", "cut", cut=CUT, commitment=commitment(evening))
    assert evening.do("ann", "deal").shuffles.on_the_felt.shuffle.cut == CUT


def test_only_the_cutters_first_cut_counts_and_it_stands_without_its_bet():
    evening = Evening(3)
    for browser, cut in (("ann", "1" * 32), ("bo", CUT), ("bo", "2" * 32), ("cy", "3" * 32)):
        evening.do(browser, "bet", amount=1_000, cut=cut)
    evening.do("bo", "leave")
    assert evening.do("ann", "deal").shuffles.on_the_felt.shuffle.cut == CUT


def test_a_page_that_would_look_for_its_cut_in_vain_is_told_at_once():
    evening = Evening(3)
    slept_through = commitment(evening)
    with refused(WebReason.MOVED_ON):
        evening.do("cy", "bet", amount=1_000, cut=CUT, commitment=slept_through)
    evening.deal(NATURAL, "ann")
    with refused(WebReason.MOVED_ON):
        evening.do("cy", "bet", amount=1_000, cut=CUT, commitment=slept_through)


def test_a_lone_hosts_cut_gives_way_to_a_new_secret_when_a_guest_arrives():
    evening = Evening()
    evening.do("ann", "bet", amount=1_000, cut=CUT)
    hosts = commitment(evening)
    evening.do("bo", "sit", name="Bo")
    guests = commitment(evening)
    assert (guests != hosts, cutter(evening)) == (True, "Bo")
    evening.do("bo", "bet", amount=1_000, cut="cd" * 16, commitment=guests)
    shuffle = evening.do("ann", "deal").shuffles.on_the_felt.shuffle
    assert (shuffle.commitment, shuffle.cut) == (guests, "cd" * 16)
