"""A whole set of house rules, read from a form or put in one."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from blackjack_core import PRESETS, Refusal, Rules, SideBet, require
from web.rooms.fields import Fields, choose
from web.rooms.house_rules import HOUSE_RULES
from web.text.reasons import WebReason


def as_fields(rules: Rules) -> dict[str, str]:
    filled = (rule.as_fields(rule.of(rules)) for rule in HOUSE_RULES)
    return {field: text for fields in filled for field, text in fields.items()}


def read_rules(fields: Fields, current: Rules) -> Rules:
    # A switch that is off sends nothing, so one other field must show that this is the form.
    require("decks" in fields, WebReason.BAD_REQUEST)
    return with_values(current, {rule.path: rule.read(fields, current) for rule in HOUSE_RULES})


def fields_at_fault(refusal: Refusal) -> tuple[str, ...]:
    """The fields that a refusal is about, in a form that has several."""
    if isinstance(side_bet := refusal.details.get("bet"), SideBet):
        return (side_bet.value,)
    if "field" in refusal.details:
        return (str(refusal.details["field"]),)
    mending = (rule for rule in HOUSE_RULES if refusal.reason in rule.mends)
    return tuple(field for rule in mending for field in rule.fields)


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
