"""The house rules, an entry each. The form, the felt, the flags and round files all read this."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from blackjack_core import CASINO, CLASSIC, PRESETS, Payout, Reason, Refusal, Rules, require
from blackjack_core.rules import CASINO_MOVES, DECK_COUNTS, MATCH_LENGTHS, SEAT_COUNTS, Order
from web.rooms.form import Fields, choose
from web.rooms.rule_kinds import Amount, HouseRule, MoveSwitches, Pick, Switch
from web.text.game import amount, move_name
from web.text.i18n import N_, _, ngettext
from web.text.reasons import WebReason


def _bet_range(rules: Rules) -> str:
    low, high = rules.stakes.minimum, rules.stakes.maximum
    if high is None:
        return _("Bets from %(low)s", low=amount(low))
    if high == low:
        return _("Every bet is %(low)s", low=amount(low))
    return _("Bets %(low)s to %(high)s", low=amount(low), high=amount(high))


HOUSE_RULES = (
    Pick(
        path="natural_pays",
        key="natural_pays",
        field="pays",
        label=N_("Blackjack pays"),
        options=dict.fromkeys(Payout),
        in_brief=lambda rules: _("Blackjack pays %(ratio)s", ratio=rules.natural_pays.value),
    ),
    Pick(
        path="decks",
        key="decks",
        field="decks",
        label=N_("Decks"),
        mends=(Reason.SPLIT_NEEDS_DECKS, Reason.SEATS_NEED_DECKS),
        options=dict.fromkeys(DECK_COUNTS),
        commands=("odds",),
        in_brief=lambda rules: (
            ngettext("%(num)s deck", "%(num)s decks", rules.decks) % {"num": rules.decks}
        ),
    ),
    Pick(
        path="order",
        key="order",
        field="order",
        label=N_("Players decide"),
        options={Order.IN_TURN: N_("In turn"), Order.TOGETHER: N_("Together")},
        in_brief=lambda rules: (
            _("Everyone decides at once") if rules.order is Order.TOGETHER else None
        ),
    ),
    Pick(
        path="seats",
        key="seats",
        field="seats",
        label=N_("Seats"),
        mends=(Reason.SEATS_NEED_DECKS, Reason.TOO_MANY_SEATED),
        options=dict.fromkeys(SEAT_COUNTS),
    ),
    Pick(
        path="match_rounds",
        key="match_rounds",
        field="rounds",
        label=N_("Rounds in a match"),
        mends=(Reason.GAME_IS_RUNNING,),
        options={None: N_("Open game"), **dict.fromkeys(MATCH_LENGTHS)},
        commands=("play",),
        in_brief=lambda rules: (
            _("A match of %(count)s rounds", count=rules.match_rounds)
            if rules.match_rounds
            else None
        ),
    ),
    Amount(
        path="stakes.minimum",
        key="minimum",
        field="minimum",
        label=N_("Minimum bet"),
        mends=(Reason.MINIMUM_OVER_MAXIMUM, Reason.MINIMUM_OVER_CHIPS),
        in_brief=_bet_range,
    ),
    Amount(
        path="stakes.maximum",
        key="maximum",
        field="maximum",
        label=N_("Maximum bet"),
        mends=(Reason.MINIMUM_OVER_MAXIMUM,),
        if_empty=N_("No limit"),
    ),
    Amount(
        path="stakes.starting_chips",
        key="starting_chips",
        field="chips",
        label=N_("Starting chips"),
        mends=(Reason.MINIMUM_OVER_CHIPS,),
        commands=("play",),
    ),
    Switch(
        path="dealer.hits_soft_17",
        key="hits_soft_17",
        field="h17",
        label=N_("Dealer hits soft 17"),
        commands=("odds",),
        in_brief=lambda rules: (
            _("Dealer hits soft 17") if rules.dealer.hits_soft_17 else _("Dealer stands on all 17s")
        ),
    ),
    MoveSwitches(
        path="moves.casino",
        key="casino_moves",
        moves=CASINO_MOVES,
        in_brief=lambda rules: ", ".join(map(move_name, filter(rules.offers, CASINO_MOVES))),
    ),
    HouseRule(
        path="dealer.peeks",
        key="peeks",
        in_brief=lambda rules: _("Dealer peeks") if rules.dealer.peeks else None,
    ),
    HouseRule(path="dealer.always_draws", key="always_draws"),
    HouseRule(path="stakes.is_one_chip", key="one_chip"),
)


def in_brief(rules: Rules) -> list[str]:
    """A table's rules in a few words each, as printed on the felt."""
    return [words for rule in HOUSE_RULES if (words := rule.in_brief(rules))]


def as_fields(rules: Rules) -> dict[str, str]:
    filled = (rule.as_fields(rule.of(rules)) for rule in HOUSE_RULES)
    return {field: text for fields in filled for field, text in fields.items()}


def read_rules(fields: Fields, current: Rules) -> Rules:
    # A switch that is off sends nothing, so one other field must show that this is the form.
    require("decks" in fields, WebReason.BAD_REQUEST)
    values = {rule.path: rule.read(fields, rule.of(current)) for rule in HOUSE_RULES}
    if bool(values["moves.casino"]) != bool(current.moves.casino):
        # The first casino move brings the casino's way of dealing, and the last takes it away.
        dealer = (CASINO if values["moves.casino"] else CLASSIC).dealer
        values |= {"dealer.peeks": dealer.peeks, "dealer.always_draws": dealer.always_draws}
    return with_values(current, values)


def fields_at_fault(refusal: Refusal) -> tuple[str, ...]:
    """The fields of the house rules' form that a refusal is about."""
    if "field" in refusal.details:
        return (str(refusal.details["field"]),)
    return tuple(rule.field for rule in HOUSE_RULES if refusal.reason in rule.mends)


def read_preset(fields: Fields) -> Rules:
    """The create page has a set of house rules under each preset, named after it."""
    preset = fields.get("preset", "classic")
    rules = choose(preset, PRESETS)
    prefix = f"{preset}-"
    own = {name.removeprefix(prefix): fields[name] for name in fields if name.startswith(prefix)}
    return read_rules(own, rules) if own and not rules.stakes.is_one_chip else rules


def with_values(rules: Rules, values: Mapping[str, Any]) -> Rules:
    """With values by their paths, all at once: one change may be valid only beside another."""
    changes = {}
    for name, value in grouped(values).items():
        changes[name] = replace(getattr(rules, name), **value) if isinstance(value, dict) else value
    return replace(rules, **changes)


def grouped(values: Mapping[str, Any]) -> dict[str, Any]:
    """
    >>> grouped({"decks": 6, "dealer.peeks": True})
    {'decks': 6, 'dealer': {'peeks': True}}
    """
    groups: dict[str, Any] = {}
    for path, value in values.items():
        group, _dot, name = path.rpartition(".")
        (groups.setdefault(group, {}) if group else groups)[name] = value
    return groups
