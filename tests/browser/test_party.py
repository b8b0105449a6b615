from playwright.sync_api import expect

from tests.support.decks import deck
from tests.support.guests import deal, table_of
from tests.support.waiting import until, until_timers_bring


def test_two_friends_play_a_match_from_the_lobby_to_a_rematch(server, person):
    ann = person()
    ann.page.goto(ann.site)
    ann.page.fill("#name", "Ann")
    ann.page.check("[name=preset][value=party]")
    ann.page.locator("summary:visible").click()
    ann.page.select_option("[name=party-rounds]", "5")
    ann.page.uncheck("[name=party-twists]")
    ann.tap("create")
    assert ann.page.locator(".poster .qr svg").bounding_box()["height"] >= 180
    bo = person(locale="ko").join(ann.code, "Bo")
    expect(ann.seat("Bo")).to_be_visible()
    expect(ann.page.get_by_role("link", name="Invite friends")).to_have_id("open-invite")
    server.stack(deck("A K", "A Q", dealer="T 8"))
    bo.bet(3_000)
    ann.tap("deal")
    for played in range(1, 5):
        expect(ann.page.locator("#progress")).to_contain_text(f"Round {played} of 5")
        expect(ann.page.locator("#outcome")).to_be_visible()
        until_timers_bring(server, ann.code, lambda room: not room.shows_result)
        expect(ann.page.locator("#progress")).to_contain_text(f"Round {played + 1} of 5")
        if played == 2:
            bo.page.reload()
        for each in (ann, bo):
            each.tap("bet")
    expect(ann.page.locator("#status")).to_have_text("That was the last round")
    expect(ann.seat("Ann").locator("[data-profit]")).to_be_visible()
    for each in (ann, bo):
        each.sees_phase("finished")
        expect(each.page.locator('[data-place="1"]')).to_have_attribute("data-name", "Bo")
    ann.tap("rematch")
    bo.sees_chips(Ann=100_000, Bo=100_000)


def test_someone_on_the_waiting_list_chats_and_is_seated(server, person):
    host, *_others, last = table_of(server, 7)
    hal = person().open(host.code)
    hal.page.fill("#name", "Hal")
    hal.tap("sit")
    hal.page.click("#open-chat")
    hal.page.locator("#chat-luck").click()
    until(lambda: "Hal Good luck" in host.get().select_one("#chat-lines").text)
    last.do("leave")
    hal.bet(1_000)


def test_the_picture_goes_to_the_share_sheet(server, person):
    (host,) = table_of(server, 1)
    host.do("last-round")
    deal([host], deck("A K", dealer="T 8"))
    ann = person()
    ann.context.add_init_script(
        "navigator.canShare = () => true; navigator.share = async (data) => { window.sent = data }"
    )
    ann.be(host).page.get_by_role("link", name="Share").click()
    ann.page.get_by_role("button", name="Send the picture").click()
    assert ann.page.evaluate("[sent.files[0].type, sent.files[0].size > 9999]") == [
        "image/png",
        True,
    ]
