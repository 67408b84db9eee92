"""Lists, lengths of time, and sentences about a seat, which texts, speech and pages all need."""

from collections.abc import Sequence

from perudo.language.catalogue import _, ngettext
from perudo.tables.view import TableView


def name_of(view: TableView, seat: int) -> str:
    return named(view.names.get(seat))


def named(name: str | None) -> str:
    # Translators: stands for the name of a player who has had it erased.
    return name or _("Someone")


def about(view: TableView, seat: int, mine: str, theirs: str, /, **variables: object) -> str:
    """Translate one of two `N_` messages: `mine` for the viewer's own seat, or else `theirs`, which has a `{name}`."""
    return _(mine if seat == view.me else theirs, name=name_of(view, seat), **variables)


def listing(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    # Translators: the end of a list, as in "Ana, Ben and Cy".
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def sentences(*parts: str) -> str:
    """Join whole sentences, leaving out the empty ones. One that starts with a variable gets its capital here."""
    return " ".join(part[0].upper() + part[1:] for part in parts if part)


def duration(seconds: int) -> str:
    if seconds % 3600 == 0:
        return ngettext("{count} hour", "{count} hours", seconds // 3600)
    if seconds % 60 == 0:
        return ngettext("{count} minute", "{count} minutes", seconds // 60)
    return ngettext("{count} second", "{count} seconds", seconds)
