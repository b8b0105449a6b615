import re

from blackjack_core import Reason, read_amount
from tests.support.catalogue import korean, messages_in_use
from web.text.game import short_amount
from web.text.i18n import LANGUAGES, speaking
from web.text.reasons import WebReason
from web.text.refusals import WORDS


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


def test_whatever_a_chip_says_can_be_typed_back():
    amounts = [first * 10**power for power in range(10) for first in (100, 500, 123)]
    for language in LANGUAGES:
        with speaking(language):
            typed_back = [read_amount(short_amount(chips)) for chips in amounts]
        assert typed_back == amounts
