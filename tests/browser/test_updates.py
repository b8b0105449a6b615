"""A page stays right through an update that fails, or is unusually large."""

import random

from playwright.sync_api import expect

from tests.support.guests import table_of


def test_a_page_whose_update_could_not_be_rendered_reloads_and_carries_on(own_server, person):
    own_server.settings["can_fail_renders"] = True
    own_server.restart()
    host, guest = table_of(own_server, 2)
    ann = person().be(host)
    with ann.page.expect_event("load"):
        own_server.fail_next_render()
        guest.act("bet", amount=1_000)
    ann.live().sees_chips(Bo=99_000)
    assert "RuntimeError: this render was told to fail" in own_server.take_log()
    guest.act("bet", amount=2_000)
    ann.sees_chips(Bo=98_000)


def test_a_patch_over_16_kb_arrives_whole_and_so_do_those_after_it(server, person):
    (host, guest), ann, sizes = table_of(server, 2), person(), []
    ann.allowed_errors = ["WebSocket", "ERR_"]
    ann.page.on("websocket", lambda at: at.on("framereceived", lambda m: sizes.append(len(m))))
    ann.be(host).context.set_offline(True)
    expect(ann.table).to_have_attribute("data-line", "cut")
    # Rare Chinese characters, at four bytes each and in no order, hardly compress.
    chance, characters = random.Random(0), [*map(chr, range(0x20000, 0x2A000))]
    lines = ["".join(chance.choices(characters, k=190)) for _ in range(32)]
    shown = ann.page.locator("#chat-lines p > bdi")
    for line in lines[:30]:
        guest.act("say", text=line)
    ann.context.set_offline(False)
    expect(shown).to_have_text(lines[:30])
    assert max(sizes) > 16_384
    for line in lines[30:]:
        guest.act("say", text=line)
    expect(shown).to_have_text(lines[2:])
