"""Self-contained HTML pages. Whatever goes into one is escaped."""

import base64
import functools
import re
from typing import Any

import jinja2
from markupsafe import Markup


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


def _breakable(text: str) -> Markup:
    """A line may end after a key's dot, its equals sign or a comma, and so not within a word."""
    return Markup("<wbr>").join(re.split(r"(?<=[=,])|(?<=[a-z]\.)", text))


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("pacexp.display"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["png"] = lambda data: (
        f"data:image/png;base64,{base64.b64encode(data).decode()}"
    )
    environment.filters["breakable"] = _breakable
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
