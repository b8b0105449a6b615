"""Reaches a twist's words and pictures, which are the macros of `templates/twists/NAME.html`.

In a template: `twist_template(name).title()`. In Python: `twist_template(jinja, name).title()`.
"""

from typing import Any

from jinja2 import Environment


def twist_template(jinja: Environment, name: str) -> Any:
    """`name` is the twist's text. The macros speak the language that is current at their call."""
    return jinja.get_template(f"twists/{name}.html").module
