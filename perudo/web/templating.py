"""Sets Jinja up: translation, and the names that every template can use.

Templates mark their words with `{% trans %}` or `_()`, whose variables are written `%(name)s` in a `.po` file.
A message is trusted as HTML, and its variables are escaped.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment

import perudo
from perudo.engine.odds import as_percent
from perudo.language import awards, club, commentary, review, tournament
from perudo.language.catalogue import current_language, translations
from perudo.language.grammar import listing, name_of, named, sentences
from perudo.language.seat import house, table
from perudo.settings import Settings
from perudo.tables import length, pacing
from perudo.tables.reactions import Gesture
from perudo.web.invitation import written_number

_RIGHT_TO_LEFT = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"  # Hebrew, Arabic and their neighbours
_END_OF_RIGHT_TO_LEFT = re.compile(rf"{_RIGHT_TO_LEFT}(?![ '’-]?{_RIGHT_TO_LEFT}|\N{{LEFT-TO-RIGHT MARK}})")


def folder() -> Path:
    """Find the templates: inside the package when installed from a wheel, and beside it in a clone."""
    package = Path(perudo.__file__).parent
    return package / "templates" if (package / "templates").is_dir() else package.parent / "templates"


def set_up(jinja: Environment, settings: Settings) -> None:
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.finalize = _keep_in_order
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda message: translations().gettext(message),
        ngettext=lambda one, many, count: translations().ngettext(one, many, count),
        pgettext=lambda context, message: translations().pgettext(context, message),
        newstyle=True,
    )
    jinja.filters.update(named=named, sentence=sentences)
    jinja.globals.update(
        # The server
        settings.model_dump(include={"phones", "texts", "guests", "phone_number"}),
        written_number=written_number(settings),
        # Sentences: `commentary` is for anyone who looks on, and `say` is for the player at a seat.
        commentary=commentary,
        say=table,
        of_award=awards,
        of_club=club,
        of_review=review,
        of_tournament=tournament,
        house_choices=house.choices,
        name_of=name_of,
        named=named,
        listing=listing,
        current_language=current_language,
        # The game
        as_percent=as_percent,
        gestures=Gesture,
        length=length,
        pacing=pacing,
        cached=_cached,
    )
    # Jinja would give each template a ChainMap of them, and walking it at every import is a tenth of a page's cost.
    jinja.make_globals = lambda d: jinja.globals  # type: ignore[method-assign]


def _keep_in_order(shown: object) -> object:
    """Put an invisible mark after each right-to-left name, or a number or name that follows would be drawn first."""
    if not isinstance(shown, str) or shown.isascii():
        return shown
    return type(shown)(_END_OF_RIGHT_TO_LEFT.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", shown))


def _cached(macro: Callable[..., str]) -> Callable[..., str]:
    """Cache a macro whose HTML depends only on its arguments and the language."""
    drawn = lru_cache(maxsize=1024)(lambda language, *arguments: macro(*arguments))

    def draw(*arguments: object) -> str:
        return drawn(current_language(), *(tuple(each) if isinstance(each, list) else each for each in arguments))

    return draw
