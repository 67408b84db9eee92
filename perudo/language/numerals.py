"""Numbers as words."""

from perudo.language.catalogue import N_, _, pgettext

# Up to twenty-nine, since some languages write each of the twenties as a word of its own.
_SMALL = (
    N_("zero"), N_("one"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight"),
    N_("nine"), N_("ten"), N_("eleven"), N_("twelve"), N_("thirteen"), N_("fourteen"), N_("fifteen"), N_("sixteen"),
    N_("seventeen"), N_("eighteen"), N_("nineteen"), N_("twenty"), N_("twenty-one"), N_("twenty-two"),
    N_("twenty-three"), N_("twenty-four"), N_("twenty-five"), N_("twenty-six"), N_("twenty-seven"),
    N_("twenty-eight"), N_("twenty-nine"),
)  # fmt: skip
_TENS = (N_("thirty"), N_("forty"), N_("fifty"), N_("sixty"), N_("seventy"), N_("eighty"), N_("ninety"))


class Numeral(str):
    """A number in words.

    A translator writes `{number:m}` or `{number:f}` for the form that goes before a noun of that gender.
    """

    n: int

    def __format__(self, gender: str) -> str:
        return _spell(self.n, gender)


def word(n: int) -> Numeral:
    """Spell a number, from "zero" to "ninety-nine"."""
    if not 0 <= n <= 99:
        raise ValueError(f"no word for {n}")
    numeral = Numeral(_spell(n, ""))
    numeral.n = n
    return numeral


def _spell(n: int, gender: str) -> str:
    match n, gender:
        case 1, "m":
            return pgettext("before a masculine noun", "one")
        case 1, "f":
            return pgettext("before a feminine noun", "one")
        case 21, "m":
            return pgettext("before a masculine noun", "twenty-one")
        case 21, "f":
            return pgettext("before a feminine noun", "twenty-one")
    if n < len(_SMALL):
        return _(_SMALL[n])
    tens, units = _(_TENS[n // 10 - 3]), n % 10
    # Translators: a number above thirty, as in "thirty-one".
    return _("{tens}-{units}", tens=tens, units=_spell(units, gender)) if units else tens
