"""Finds every message in the catalogue and the templates. `make messages` prints them as a `.pot` file."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

_PROJECT = Path(__file__).parents[2]
_SOURCES = {"perudo/language": ("**.py", "python"), "templates": ("**.html", "jinja2.ext:babel_extract")}
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def messages() -> Catalog:
    """Collect every message, untranslated. Variables are `{name}` in Python's, and `%(name)s` in the templates'."""
    catalog = Catalog(project="Perudo by phone", fuzzy=False)
    for folder, method in _SOURCES.items():
        found = extract_from_dir(_PROJECT / folder, [method], {"**.html": _JINJA}, comment_tags=["Translators:"])
        for path, line, message, comments, context in found:
            catalog.add(message, locations=[(f"{folder}/{path}", line)], auto_comments=comments, context=context)
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, messages(), width=120, include_lineno=False)
