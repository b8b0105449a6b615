from hypothesis import example, given
from msgspec import Struct
from msgspec.structs import fields, replace

from blackjack_core import CLASSIC, PRESETS, DealerRules
from tests.support.guests import Guest, table_of
from tests.support.strategies import any_rules
from web.rooms.house_rules import HOUSE_RULES
from web.rooms.rules_form import as_fields, read_rules

RULES = {"decks": "4", "pays": "6:5", "minimum": "2,000", "maximum": "", "chips": "50 000원"}


def printed(page):
    return [line.text for line in page.select("#print li")]


def test_the_felt_and_the_guide_state_the_tables_own_rules(server):
    host = Guest(server)
    chosen = RULES | {"h17": "on", "split": "on"}
    page = host.create(preset="casino", **{f"casino-{name}": v for name, v in chosen.items()})
    assert printed(page) == [
        *("Blackjack pays 6:5", "4 decks", "Bets from 2,000"),
        *("Dealer hits soft 17", "Split", "Dealer peeks"),
    ]
    assert page.chips == {"Ann": 50_000}
    guide = host.get(host.path + "/rules")
    assert [move.text for move in guide.select("dt")] == ["Hit", "Stand", "Split"]
    assert "pays 6:5." in guide.text


def test_the_create_page_as_it_comes_makes_each_preset(server):
    host = Guest(server)
    form = host.get("/").select_one("form.create")
    sent = {
        field["name"]: field.get("value", "on")
        for field in form.select("input:not([type]), [type=checkbox][checked]")
    } | {pick["name"]: pick.select_one("[selected]")["value"] for pick in form.select("select")}
    for preset, rules in PRESETS.items():
        host.create(**sent | {"name": "Ann", "preset": preset})
        assert server.room(host.code).table.rules == rules


def test_a_combination_that_cannot_work_is_refused_with_its_reason(server):
    chosen = RULES | {"decks": "2", "split": "on"}
    page = Guest(server).create(preset="classic", **{f"classic-{n}": v for n, v in chosen.items()})
    assert "Splitting needs 4 decks" in page.problem
    assert page.select_one("[name=classic-chips]")["value"] == "50 000원"
    assert page.select_one("[name=classic-split]").has_attr("checked")


def test_new_rules_are_announced_and_hand_back_bets_that_no_longer_fit(server):
    ann, bo = table_of(server, 2)
    ann.do("bet", amount=2_000)
    bo.do("bet", amount=1_000)
    assert "Only the host" in bo.send("rules", **RULES).problem
    ann.do("rules", **RULES)
    page = bo.get()
    assert "handed back" in page.select_one(".notice").text
    assert page.chips == {"Ann": 98_000, "Bo": 100_000}
    assert "4 decks" in printed(page)
    assert ann.do("deal").select(".notice") == []


@given(any_rules)
@example(replace(CLASSIC, dealer=DealerRules(peeks=True)))
def test_saving_the_form_as_it_comes_changes_no_rule(rules):
    assert read_rules(as_fields(rules), rules) == rules


def test_every_value_of_the_rules_has_an_entry():
    def paths(value, prefix=""):
        if not isinstance(value, Struct):
            return {prefix.removesuffix(".")}
        inner = (
            paths(getattr(value, each.name), f"{prefix}{each.name}.") for each in fields(value)
        )
        return set().union(*inner)

    assert {rule.path for rule in HOUSE_RULES} == paths(CLASSIC)
