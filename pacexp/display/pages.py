"""Fills in the templates of HTML pages. All text that goes in is escaped."""

import functools
import re
from base64 import b64encode
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:
    import jinja2

_JOINTS = re.compile(r"(?<=[=,])|(?<=[a-z]\.)")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


def _breakable(text: str, longest: int) -> Markup:
    """Let words of over `longest` characters break after a key's dot, an equals sign or a comma."""
    words = (_JOINTS.split(word) if len(word) > longest else [word] for word in text.split(" "))
    return Markup(" ").join(Markup("<wbr>").join(parts) for parts in words)


@functools.cache
def _environment() -> "jinja2.Environment":
    import jinja2  # it is slow to import

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("pacexp.display"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["png"] = lambda data: f"data:image/png;base64,{b64encode(data).decode()}"
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["breakable"] = _breakable
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
