"""House rules as form fields, and back."""

from blackjack_core import PRESETS, Payout, Rules, Stakes, read_amount
from blackjack_core.rules import CASINO_MOVES, DECK_COUNTS
from web.rooms.request import Fields, choose


def read_preset(fields: Fields) -> Rules:
    """The create page has a set of house rules under each preset, named after it."""
    preset = fields.get("preset", "classic")
    rules = choose(preset, PRESETS)
    prefix = f"{preset}-"
    own = {name.removeprefix(prefix): fields[name] for name in fields if name.startswith(prefix)}
    return read_rules(own) if own and not rules.stakes.is_one_chip else rules


def read_rules(fields: Fields) -> Rules:
    maximum = fields.get("maximum", "").strip()
    return Rules(
        decks=choose(fields.get("decks", ""), {str(count): count for count in DECK_COUNTS}),
        dealer_hits_soft_17="h17" in fields,
        natural_pays=choose(fields.get("pays", ""), {payout.value: payout for payout in Payout}),
        casino_moves=frozenset(move for move in CASINO_MOVES if move.value in fields),
        stakes=Stakes(
            minimum=read_amount(fields.get("minimum", "")),
            maximum=read_amount(maximum) if maximum else None,
            starting_chips=read_amount(fields.get("chips", "")),
        ),
    )


def as_fields(rules: Rules) -> dict[str, str]:
    ticked = [move.value for move in rules.casino_moves] + ["h17"] * rules.dealer_hits_soft_17
    return dict.fromkeys(ticked, "on") | {
        "decks": str(rules.decks),
        "pays": rules.natural_pays.value,
        "minimum": f"{rules.stakes.minimum:,}",
        "maximum": f"{rules.stakes.maximum:,}" if rules.stakes.maximum else "",
        "chips": f"{rules.stakes.starting_chips:,}",
    }
