"""How many segments a carrier bills for a text."""

GSM_BASIC = frozenset(
    "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
    "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà"
)
GSM_ESCAPED = frozenset("\f^{}\\[~]|€")
GSM = GSM_BASIC | GSM_ESCAPED


def count_segments(body: str) -> int:
    """Count in GSM-7 if every character allows it, and otherwise in UCS-2."""
    if GSM.issuperset(body):
        return _pack([2 if character in GSM_ESCAPED else 1 for character in body], whole=160, part=153)
    return _pack([2 if ord(character) > 0xFFFF else 1 for character in body], whole=70, part=67)


def _pack(widths: list[int], whole: int, part: int) -> int:
    if sum(widths) <= whole:
        return 1
    # Dividing would undercount: the two halves of an escape or a surrogate pair must travel together.
    segments, used = 1, 0
    for width in widths:
        if used + width > part:
            segments, used = segments + 1, 0
        used += width
    return segments
