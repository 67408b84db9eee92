"""What people put round a request: greetings, fillers, thanks and signatures."""

import itertools
import re
from collections.abc import Iterator

from perudo.sms.reading.phrases import phrases

_EITHER_END = """
    please/pls/plz/plse/pleez, por favor, thanks/thx/thanx/thnx/cheers/gracias, thank you/u, ok/okay/okey/kk,
    lol/lmao/haha/hahaha/hehe, now, then
"""
OPENERS = phrases(f"""
    {_EITHER_END}, hi/hello/hey/hiya/hola there/perudo?, yo, good morning/afternoon/evening, k, alright, all right,
    um/umm/uh/uhh/uhm/er/erm/eh/hm/hmm/ah/oh/ooh/ha/hah, well, so, and, right, fine, sure, cool, great, yes/yeah/yep/yup,
    sorry, oops, actually, just, kindly, lets, let me/us, i want/need to, i wanna, id like to, i would like to
""")
CLOSERS = phrases(f"{_EITHER_END}, thanks/thankyou a lot, thankyou, so/very much, many thanks, x/xx/xo/xoxo")

# What a phone or a car adds by itself, to the end of its line.
_DEVICE = re.compile(
    r"\b(?:sent (?:from|via|with|using|by)|get outlook for|envoy. de(?:puis)? mon|enviado d\w{1,4} m\w{1,2}|von meinem)\b.*",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"\n\s*|\s[-~|*]+(?=\s?[^\W\d])|(?<!-)--+(?=\s?[^\W\d])|\b(?:thanks|thank you|cheers|love|(?:best |kind )?regards)\b",
    re.IGNORECASE,
)
_SIGN_OFFS_TRIED = 4  # each costs another reading of the text


def without_device(text: str) -> str:
    return _DEVICE.sub("", text)


def sign_offs(text: str) -> Iterator[tuple[str, str]]:
    """The first few ways to cut the text into a message and what may be a signature."""
    for match in itertools.islice(_SIGN_OFF.finditer(text), _SIGN_OFFS_TRIED):
        yield text[: match.start()], text[match.end() :]
