"""What a text costs: the GSM-7 alphabet, and how many segments a text in it takes."""

from anyascii import anyascii

_BASIC = frozenset(
    "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
    "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà"
)
_EXTENSION = frozenset("\f^{}\\[~]|€")
_ALPHABET = _BASIC | _EXTENSION

SINGLE = 160
PART = 152  # most numbers split at 153, but toll-free ones here


def is_gsm(text: str) -> bool:
    """Whether the text is all in GSM-7. One other character would send it as UCS-2, at over twice the price."""
    return _ALPHABET.issuperset(text)


def fold(text: str) -> str:
    """Respell a text in GSM-7, which has é and ñ but not á, í, ó or ú."""
    return text if is_gsm(text) else "".join(each if each in _ALPHABET else anyascii(each) for each in text)


def segments(text: str) -> int:
    """How many segments a GSM-7 text is billed as."""
    if len(text) + sum(map(text.count, _EXTENSION)) <= SINGLE:
        return 1
    parts, room = 1, PART
    for character in text:
        # An extension character is an escape and a code, which must travel in the same part.
        width = 2 if character in _EXTENSION else 1
        if width > room:
            parts, room = parts + 1, PART
        room -= width
    return parts
