"""The house rules, an entry each. The form, the felt, the flags and round files all read this."""

from collections.abc import Callable

from blackjack_core import DoubleOn, Move, Payout, Reason, Rules, SideBet
from blackjack_core.rules import (
    CASINO_MOVES,
    DECK_COUNTS,
    HAND_LIMITS,
    MATCH_LENGTHS,
    SEAT_COUNTS,
    Order,
)
from web.rooms.rule_kinds import Amount, HouseRule, Pick, Switch, Switches
from web.text.game import amount, move_name, side_bet_name
from web.text.i18n import N_, _, ngettext

_ODDS = ("odds", "edge")


def _says(words: str, when: Callable[[Rules], bool]) -> Callable[[Rules], str | None]:
    return lambda rules: _(words) if when(rules) else None


def _offers(rules: Rules, *moves: Move) -> bool:
    return all(map(rules.offers, moves))


def _decks(rules: Rules) -> str:
    if rules.lasting_shoe:
        return ngettext("%(count)s deck, lasting", "%(count)s decks, lasting", rules.decks)
    return ngettext("%(count)s deck", "%(count)s decks", rules.decks)


def _peek(rules: Rules) -> str | None:
    if rules.dealer.peeks:
        return _("Dealer peeks")
    return _("No peek") if rules.moves.casino else None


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
        commands=("edge",),
        in_brief=lambda rules: _("Blackjack pays %(ratio)s", ratio=rules.natural_pays.value),
    ),
    Pick(
        path="decks",
        key="decks",
        field="decks",
        label=N_("Decks"),
        mends=(
            Reason.SPLIT_NEEDS_DECKS,
            Reason.SEATS_NEED_DECKS,
            Reason.LASTING_SHOE_NEEDS_DECKS,
            Reason.SIDE_BETS_NEED_DECKS,
        ),
        options=dict.fromkeys(DECK_COUNTS),
        commands=_ODDS,
        in_brief=_decks,
    ),
    Pick(
        path="order",
        key="order",
        field="order",
        label=N_("Players decide"),
        options={Order.IN_TURN: N_("In turn"), Order.TOGETHER: N_("Together")},
        in_brief=_says(N_("Everyone decides at once"), lambda rules: rules.order is Order.TOGETHER),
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
            ngettext(
                "A match of %(count)s round", "A match of %(count)s rounds", rules.match_rounds
            )
            if rules.match_rounds
            else None
        ),
    ),
    Switch(
        path="twists",
        key="twists",
        field="twists",
        label=N_("Twists in a match"),
        in_brief=_says(N_("Twists"), lambda rules: bool(rules.twists and rules.match_rounds)),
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
        commands=_ODDS,
        in_brief=lambda rules: (
            _("Dealer hits soft 17") if rules.dealer.hits_soft_17 else _("Dealer stands on all 17s")
        ),
    ),
    Switch(
        path="lasting_shoe",
        key="lasting_shoe",
        field="lasting",
        label=N_("Lasting shoe"),
        mends=(Reason.LASTING_SHOE_NEEDS_DECKS,),
    ),
    Switches(
        path="side_bets",
        key="side_bets",
        label=N_("Side bets"),
        members=tuple(SideBet),
        words=side_bet_name,
        mends=(Reason.SIDE_BETS_NEED_DECKS,),
    ),
    Switches(
        path="moves.casino",
        key="casino_moves",
        label=N_("Casino moves"),
        note=N_("With these moves, a casino’s dealer peeks and does not always draw."),
        first_unticks=("no-peek", "always-draws"),
        members=CASINO_MOVES,
        words=move_name,
        in_brief=lambda rules: ", ".join(map(move_name, filter(rules.offers, CASINO_MOVES))),
    ),
    Switch(
        path="dealer.peeks",
        key="peeks",
        field="no-peek",
        label=N_("No peek"),
        when_on=False,
        mends=(Reason.SURRENDER_NEEDS_PEEK,),
        commands=_ODDS,
        in_brief=_peek,
    ),
    Switch(
        path="dealer.always_draws",
        key="always_draws",
        field="always-draws",
        label=N_("Dealer draws even with no hand to beat"),
    ),
    Pick(
        path="moves.double_on",
        key="double_on",
        field="double-on",
        flag="double",
        label=N_("Double on"),
        options={DoubleOn.ANY: N_("Any two cards"), DoubleOn.NINE_TO_ELEVEN: N_("9 to 11 only")},
        commands=_ODDS,
        in_brief=_says(
            N_("Double on 9 to 11"),
            lambda rules: rules.offers(Move.DOUBLE) and rules.moves.double_on is not DoubleOn.ANY,
        ),
    ),
    Pick(
        path="moves.max_hands",
        key="max_hands",
        field="max-hands",
        label=N_("Most hands after splits"),
        options=dict.fromkeys(HAND_LIMITS),
        commands=_ODDS,
        in_brief=lambda rules: (
            ngettext("Split to %(count)s hand", "Split to %(count)s hands", rules.moves.max_hands)
            if rules.offers(Move.SPLIT) and rules.moves.max_hands < max(HAND_LIMITS)
            else None
        ),
    ),
    Switch(
        path="moves.double_after_split",
        key="double_after_split",
        field="no-das",
        label=N_("No double after a split"),
        when_on=False,
        commands=_ODDS,
        in_brief=_says(
            N_("No double after a split"),
            lambda rules: (
                _offers(rules, Move.DOUBLE, Move.SPLIT) and not rules.moves.double_after_split
            ),
        ),
    ),
    Switch(
        path="moves.resplit_aces",
        key="resplit_aces",
        field="resplit-aces",
        label=N_("Resplit aces"),
        commands=_ODDS,
        in_brief=_says(
            N_("Resplit aces"), lambda rules: rules.offers(Move.SPLIT) and rules.moves.resplit_aces
        ),
    ),
    HouseRule(path="stakes.is_one_chip", key="one_chip"),
)


def in_brief(rules: Rules) -> list[str]:
    """A table's rules in a few words each, as printed on the felt."""
    return [words for rule in HOUSE_RULES if (words := rule.in_brief(rules))]
