import re

from blackjack_core import Reason, Refusal, read_amount
from tests.support.catalogue import korean, messages_in_use
from web.text.game import amount, percent, short_amount, signed
from web.text.i18n import LANGUAGES, ngettext, speaking
from web.text.reasons import WebReason
from web.text.refusals import WORDS, explain


def blanks(text):
    return set(re.findall(r"%\(\w+\)s|%", "".join(text)))


def test_every_refusal_has_words():
    assert set(WORDS) == {*Reason, *WebReason}


def test_every_message_is_translated_and_no_translation_is_left_over():
    translated = {
        message.id for message in korean() if "".join(message.string) and not message.fuzzy
    }
    assert set(messages_in_use()) == translated


def test_translations_fill_the_same_blanks():
    assert [m.id for m in korean() if blanks(m.id) != blanks(m.string)] == []


def test_no_korean_particle_depends_on_a_name_or_a_number():
    particle = re.compile(r"\)s[”’]?(은|는|이|가|을|를|과|와|로|으로|이에요|예요)(?![가-힣])")
    assert [m.string for m in korean() if particle.search("".join(m.string))] == []


def test_every_counted_message_has_a_plural():
    counted = re.compile(r"%\(count\)s|\)s (card|character|deck|hand|minute|player|round|second)s")
    without = [each for each in messages_in_use() if isinstance(each, str) and counted.search(each)]
    # A count with a decimal place, such as 1.0, is always plural, and gettext takes only integers.
    assert [each for each in without if "%(unseen)s decks" not in each] == []


def test_a_count_chooses_its_form():
    decks = [ngettext("%(count)s deck", "%(count)s decks", count) for count in (1, 1000)]
    assert decks == ["1 deck", "1,000 decks"]
    refusals = [Refusal(WebReason.SKIP_TOO_SOON, name="Bo", seconds=count) for count in (1, 2)]
    assert [explain(each) for each in refusals] == [
        "Bo can be skipped after 1 second.",
        "Bo can be skipped after 2 seconds.",
    ]


def test_numbers_follow_the_language():
    """English and Korean write them alike, so this borrows German, which needs no catalogue."""
    assert (amount(1234), signed(-1234), percent(0.125, 1)) == ("1,234", "-1,234", "12.5%")
    with speaking("de"):
        assert (amount(1234), signed(-1234), percent(0.125, 1)) == ("1.234", "-1.234", "12,5\xa0%")


def test_whatever_a_chip_or_a_field_says_can_be_typed_back():
    amounts = [first * 10**power for power in range(10) for first in (100, 500, 123)]
    for language in LANGUAGES:
        with speaking(language):
            for write in (short_amount, amount):
                assert [read_amount(write(chips)) for chips in amounts] == amounts
