"""What every command has in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from blackjack_core import Refusal
from web.text.refusals import explain

Function = TypeVar("Function", bound=Callable[..., Any])


@contextmanager
def refusals_as_usage_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.UsageError(explain(refusal)) from None
