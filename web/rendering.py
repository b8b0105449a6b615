"""Sets up Jinja, and turns a part into HTML."""

from collections.abc import Mapping

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from blackjack_core import PRESETS, Move, Payout, Status
from blackjack_core.rules import CASINO_MOVES, DECK_COUNTS
from web import assets, i18n
from web.rooms import house_rules
from web.rooms.actions import may
from web.rooms.codes import spaced
from web.rooms.room import CLOCK_CHOICES, Reaction
from web.views.part import Part
from web.wording import game, rules


def set_up(jinja: Environment) -> None:
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined = StrictUndefined
    jinja.add_extension("jinja2.ext.i18n")
    jinja.install_gettext_callables(i18n.gettext, i18n.ngettext, newstyle=True)  # type: ignore[attr-defined]
    jinja.filters.update(
        amount=game.amount,
        short_amount=game.short_amount,
        as_id=lambda text: str(text).encode().hex(),
        felt_amount=game.felt_amount,
        signed=_signed,
        card_name=game.card_name,
        move_name=game.move_name,
        outcome_words=game.outcome_words,
        tally_words=game.tally_words,
        in_brief=rules.rules_in_brief,
        bet_range=rules.bet_range,
        as_fields=house_rules.as_fields,
        spaced=spaced,
    )
    jinja.globals.update(
        language=i18n.current_language.get,
        may=may,
        assets=assets.fingerprint(),
        LANGUAGES=i18n.LANGUAGES,
        PRESETS=PRESETS,
        DECK_COUNTS=DECK_COUNTS,
        CASINO_MOVES=CASINO_MOVES,
        CLOCK_CHOICES=CLOCK_CHOICES,
        Move=Move,
        Payout=Payout,
        Reaction=Reaction,
        Status=Status,
    )


def _signed(profit: int, is_brief: bool = False) -> str:
    words = game.signed(profit, game.felt_amount if is_brief else game.amount)
    return words.replace("-", "\N{MINUS SIGN}")


def render_part(
    jinja: Environment, element_id: str, part: Part, typed: Mapping[str, str]
) -> Markup:
    """`typed` is a refused form, so that its fields come back as they were sent."""
    return Markup(jinja.get_template(part.template).render(id=element_id, view=part, typed=typed))
