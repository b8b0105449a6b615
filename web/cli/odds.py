"""`blackjack odds`."""

import json
import re
from itertools import groupby
from typing import TYPE_CHECKING, Any

import click

from blackjack_core import Card, Hand, Rules, read_cards
from web.cli.rule_options import odds_options, rules_for_odds
from web.cli.usage import refusals_as_usage_errors
from web.rooms.house_rules import in_brief
from web.text.keyboard import as_latin_keys

if TYPE_CHECKING:
    from blackjack_core.odds import Odds, Position


class _CardsStayWithTheirOption(click.Command):
    """Click would add the second card of `--seen 5 5` to the hand, wherever that stands."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        runs = self._runs_of_cards(args)
        # Cards that follow no `--seen` are the hand. Failing those, one quoted word can be.
        hands = [cards for option, cards in runs if option != "--seen"]
        after_seen = [cards for option, cards in runs if option == "--seen"]
        if not hands and [len(cards) for cards in after_seen] == [1]:
            hands, after_seen = after_seen, []
        if len(hands) > 1 or (after_seen and not hands):
            advice = 'Give the hand first, in quotes: blackjack odds "T 6" --up T --seen "5 5"'
            raise click.UsageError(f"It is not clear which cards are the hand. {advice}", ctx)
        seen = [place for cards in after_seen for place in cards]
        mended = [f"--seen={arg}" if place in seen else arg for place, arg in enumerate(args)]
        return super().parse_args(ctx, mended)

    def _runs_of_cards(self, args: list[str]) -> list[tuple[str, list[int]]]:
        """The places of the bare words, in runs, each run with the option that it follows."""
        options = (each for each in self.params if isinstance(each, click.Option))
        take_values = {name for each in options if not each.is_flag for name in each.opts}
        words, option_place = [], -1
        for place, arg in enumerate(args):
            if arg.startswith("-"):
                option_place = place
            elif not (place and args[place - 1] in take_values):
                words.append((option_place, place))
        return [
            (args[before].partition("=")[0] if before >= 0 else "", [place for _, place in run])
            for before, run in groupby(words, key=lambda word: word[0])
        ]


@click.command(cls=_CardsStayWithTheirOption)
@click.argument("hand", nargs=-1, required=True)
@click.option(
    "--up", required=True, multiple=True, metavar="CARD", help="The dealer's face-up card."
)
@odds_options("odds")
@click.option("--seen", multiple=True, metavar="CARDS", help="Other cards that are face up.")
@click.option("--json", "as_json", is_flag=True, help="One object, from each move to its value.")
def odds(
    hand: tuple[str, ...],
    up: tuple[str, ...],
    seen: tuple[str, ...],
    as_json: bool,
    preset: Rules,
    **house_rules: Any,
) -> None:
    """The expected profit of each move on HAND, such as "T 6", per unit bet."""
    from blackjack_core.odds import Position

    with refusals_as_usage_errors():
        if len(shown := _read_ranks(up)) != 1:
            raise click.UsageError("--up takes one card.")
        rules = rules_for_odds(preset, house_rules)
        position = Position(rules, Hand(_read_ranks(hand)), shown[0], _read_ranks(seen))
        found = position.odds()
    if as_json:
        click.echo(json.dumps({move.value: value for move, value in found.values.items()}))
    else:
        _print(position, found)


def _read_ranks(words: tuple[str, ...]) -> tuple[Card, ...]:
    """Suits make no difference to the odds, so they may be left out."""
    typed = as_latin_keys(" ".join(words))
    return read_cards(re.sub(r"(?<![^\s,])(10|[2-9atjqk])(?![^\s,])", r"\1s", typed))


def _print(position: "Position", found: "Odds") -> None:
    for move in sorted(found.values, key=found.cost_of):
        mark = "  best" if move is found.best else ""
        click.echo(f"{move.value:<10}{found.values[move]:+z.6f}{mark}")
    click.echo(f"\nA hit busts {found.bust_chance:.1%} of the time.")
    click.echo(f"The dealer busts {found.dealer_bust_chance:.1%} of the time.")
    hand, seen = _ranks(position.hand.cards), _ranks(position.seen) or "none"
    click.echo(
        f"\nHand: {hand} ({position.hand.total}). Up: {position.up.rank.code}. Seen: {seen}."
    )
    click.echo(" · ".join(in_brief(position.rules)))


def _ranks(cards: tuple[Card, ...]) -> str:
    return " ".join(card.rank.code for card in cards)
