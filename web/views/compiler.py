"""Jinja's compiler, without the indirection that these templates do not need.

That is a third of the cost of rendering a part. No function that a template calls can take
Jinja's context, and `view` is always an object, never a mapping.
"""

from functools import lru_cache

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

# A refused form comes back as it was typed, and text of that size must not stay in memory.
_LONGEST_CACHED = 100
_escape_cached = lru_cache(2048)(escape)


def as_html(value: object) -> str:
    """
    >>> [str(as_html(each)) for each in ("<b>", Markup("<b>"), 7, ["<b>"])]
    ['&lt;b&gt;', '<b>', '7', '[&#39;&lt;b&gt;&#39;]']
    """
    if type(value) is str:
        return _escape_cached(value) if len(value) <= _LONGEST_CACHED else escape(value)
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


class Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        # The generated module escapes by calling `escape`, and this import replaces Jinja's.
        self.writeline(f"from {__name__} import as_html as escape")
        self.writeline("from operator import call")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        if isinstance(node.node, nodes.Name) and node.node.name == "view":
            self.visit(node.node, frame)
            self.write(f".{node.attr}")
        else:
            super().visit_Getattr(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")
