from contextlib import contextmanager

import pytest

from blackjack_core import Refusal


@contextmanager
def refused(reason, **details):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason
    assert details.items() <= caught.value.details.items()
