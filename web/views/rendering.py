"""Sets up Jinja, and turns a part into HTML."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from typing import Any

from babel.lists import format_list
from flask import Flask
from flask.templating import Environment as FlaskEnvironment
from jinja2 import Environment, StrictUndefined, pass_context
from markupsafe import Markup, escape

from blackjack_core import PRESETS, TWISTS, Aim, Hand, Move, PayLine, SideBet, Status, read_cards
from web.config import assets
from web.history.games import medallists, winners
from web.rooms import house_rules, rules_form
from web.rooms.actions import may
from web.rooms.chat import Reaction
from web.rooms.codes import spaced
from web.rooms.dealing import OwnBet
from web.rooms.learning import Counting
from web.rooms.looks import PEOPLES_FACES, Colour, Look
from web.rooms.room import CLOCK_CHOICES
from web.text import game, i18n
from web.text.advice import finer_point
from web.text.looks import picture_words
from web.text.widths import width_in_ems
from web.views import chips
from web.views.part import Part
from web.views.picture import size_to_fit
from web.views.twist_templates import twist_template

# How many answers a macro keeps. One that draws a person keeps enough for a full server's.
_ANSWERS, _PEOPLE = 512, 4096
# The blanks in a message that people's names fill.
_NAME_BLANKS = ("name", "other")


class Templates(FlaskEnvironment):
    def __init__(self, app: Flask, **options: Any) -> None:
        super().__init__(app, **options, cache_size=-1)  # A plain dict, with no lock.
        _set_up(self)

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Indentation is for the reader, and is not sent."""
        return re.sub(r"(?m)^ +", "", source)


def _set_up(jinja: Environment) -> None:
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined = StrictUndefined
    _add_filters(
        jinja,
        *(game.amount, game.short_amount, game.felt_amount, game.percent, game.ordinal, game.day),
        *(game.card_name, game.move_name, game.side_bet_name, game.side_bet_label),
        *(game.pay_line_name, game.edge_words, game.outcome_words, game.tally_words, picture_words),
        finer_point,
        *(house_rules.in_brief, rules_form.as_fields, medallists, size_to_fit, spaced),
        width_in_ems,
        *(_cached, _name, _fitted_name, _names, _plain, _avatar, _stack, _signed),
        as_id=lambda text: str(text).encode().hex(),
        chip_colour=chips.colour_of,
        moment=lambda seconds: datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds"),
        words_for_winners=game.winner_words,
        winner_words=lambda places: game.winner_words(winners(places)),
    )
    jinja.globals.update(
        language=i18n.current_language.get,
        _=_translated,
        ngettext=_counted,
        may=may,
        assets=assets.fingerprint(),
        LANGUAGES=i18n.LANGUAGES,
        PRESETS=PRESETS,
        TWISTS=TWISTS,
        HOUSE_RULES=house_rules.HOUSE_RULES,
        CLOCK_CHOICES=CLOCK_CHOICES,
        FACES=PEOPLES_FACES,
        built=assets.text_of,
        Aim=Aim,
        Colour=Colour,
        Counting=Counting,
        Hand=Hand,
        Move=Move,
        OwnBet=OwnBet,
        PayLine=PayLine,
        Reaction=Reaction,
        SideBet=SideBet,
        Status=Status,
        read_cards=read_cards,
        twist_template=partial(twist_template, jinja),
    )


def _add_filters(jinja: Environment, *by_own_name: Any, **filters: Callable[..., Any]) -> None:
    filters |= {each.__name__.lstrip("_"): each for each in by_own_name}
    jinja.filters.update({name: _run_at_each_render(each) for name, each in filters.items()})


def _run_at_each_render(filter_: Callable[..., Any]) -> Callable[..., Any]:
    """Jinja works out a filter on a constant once, in whichever language is current when the
    template is compiled. It leaves alone a filter that asks for the context."""
    return pass_context(lambda _context, *arguments, **named: filter_(*arguments, **named))


def _cached(macro: Callable[..., Markup], per_person: bool = False) -> Callable[..., Markup]:
    """A macro that remembers its answers. Pass a `Name` as text: "Bo" and "BO" are equal names."""

    @lru_cache(_PEOPLE if per_person else _ANSWERS, typed=True)
    def in_language(_language: str, *arguments: object, **named: object) -> Markup:
        return macro(*arguments, **named)

    return lambda *arguments, **named: in_language(i18n.current_language.get(), *arguments, **named)


def _translated(message: str, **values: object) -> Markup:
    words = _as_markup(message, i18n.current_language.get())
    return _filled(words, values) if values else words


def _counted(singular: str, plural: str, count: int, **values: object) -> Markup:
    words = i18n.plural_form(singular, plural, count)
    return _filled(words, {"count": game.amount(count), **values})


def _filled(words: str, values: Mapping[str, object]) -> Markup:
    """The message is ours, and is trusted. What fills it is escaped."""
    filled = {key: (_name if key in _NAME_BLANKS else escape)(values[key]) for key in values}
    return Markup(str(words) % filled)


def _name(name: object) -> Markup:
    """Apart from the direction of the text around it, and from the browser's translator."""
    return Markup(f'<bdi translate="no">{escape(name)}</bdi>')


@lru_cache(_PEOPLE)
def _fitted_name(name: str) -> Markup:
    """With its width, by which css/felt/names.css narrows it where it would not fit."""
    return Markup(f'<bdi translate="no" data-ems="{width_in_ems(name):g}">{escape(name)}</bdi>')


def _names(names: Iterable[object]) -> Markup:
    return Markup(format_list([_name(each) for each in names], locale=i18n.current_language.get()))


def _plain(html: str) -> str:
    """For a title or an attribute, where a name has no element to keep it apart."""
    names_apart = re.sub(r"<bdi.*?>(.*?)</bdi>", lambda name: i18n.isolated(name[1]), html)
    return Markup(names_apart).unescape()


@cache
def _avatar(look: Look | None) -> Markup:
    """Someone who was only ever in an old record has no look."""
    if look is None:
        return Markup('<span class="avatar"></span>')
    return Markup(
        f'<span class="avatar" data-emoji="{look.face}" data-colour="{look.colour}"></span>'
    )


@lru_cache(256)
def _stack(amount: int) -> Markup:
    discs = "".join(f'<i class="{colour}"></i>' for colour in chips.stack_of(amount))
    return Markup(f'<span class="chip-stack">{discs}</span>')


@cache
def _as_markup(message: str, _language: str) -> Markup:
    return Markup(i18n.gettext(message))


def _signed(profit: int, is_brief: bool = False) -> str:
    words = game.signed(profit, game.felt_amount if is_brief else game.amount)
    return words.replace("-", "\N{MINUS SIGN}")


def render_part(
    jinja: Environment,
    element_id: str,
    part: Part,
    typed: Mapping[str, str],
    marks: Mapping[str, object],
    at_fault: tuple[str, ...] = (),
) -> str:
    """`typed` is a refused form, whose fields come back as they were sent. `marks` say which seat
    is mine and which are deciding. An update leaves those to the page, and so sends fewer seats."""
    return jinja.get_template(part.template).render(
        id=element_id, view=part, typed=typed, marks=marks, at_fault=at_fault
    )


def load_everything(jinja: Environment) -> None:
    """Otherwise every table would wait while the first to want a template had it compiled."""
    for name in jinja.list_templates():
        # The globals are final by now, and every render reads a plain copy faster than Jinja's own.
        jinja.get_template(name).globals = dict(jinja.globals)
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            i18n.gettext("Deal")  # Any message loads the catalogue.
