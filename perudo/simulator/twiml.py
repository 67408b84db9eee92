"""Reading TwiML strictly. Anything that Twilio would refuse, or that is not simulated, is an error.

The SDK emits a misspelt attribute without complaint, so this is the only place short of a live call that catches one.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import quote_plus
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from perudo.simulator.errors import TwimlError
from perudo.simulator.overrides import parse_overrides
from perudo.simulator.webhooks import WebhookResponse

Check = Callable[[str], object]

XML_TYPES = ("text/xml", "application/xml", "text/html")
MAX_DOCUMENT_BYTES = 64 * 1024
MAX_HINTS, MAX_HINT = 500, 100
MAX_SAY = {"Polly": 3000, "Google": 5000}
MAX_BASIC_SAY, MAX_ENCODED_SAY = 4096, 4500


def _matching(pattern: str) -> Check:
    return re.compile(pattern, re.ASCII).fullmatch


def _is_url(value: str) -> bool:
    try:
        parse_overrides(value.partition("#")[2])
    except ValueError:
        return False
    return re.fullmatch(r"[!-~]+", value) is not None


def _are_hints(value: str) -> bool:
    hints = value.split(",")
    return len(hints) <= MAX_HINTS and all(len(hint.strip()) <= MAX_HINT for hint in hints)


BOOLEAN = _matching(r"true|false")
COUNT = _matching(r"\d+")
POSITIVE = _matching(r"[1-9]\d*")
METHOD = _matching(r"POST")
LANGUAGE = _matching(r"[a-z]{2,3}(-[A-Za-z0-9]{2,4}){0,2}")


@dataclass(frozen=True)
class Rule:
    attributes: Mapping[str, Check] = field(default_factory=dict)
    children: frozenset[str] = frozenset()
    has_text: bool = False


RULES = {
    "Say": Rule({"voice": _matching(r"man|woman|alice|(Polly|Google)\.[\w-]+"), "language": LANGUAGE}, has_text=True),
    "Play": Rule(has_text=True),
    "Pause": Rule({"length": COUNT}),
    "Gather": Rule(
        {
            "action": _is_url,
            "actionOnEmptyResult": BOOLEAN,
            "finishOnKey": _matching(r"[\d*#]?"),
            "hints": _are_hints,
            "input": _matching(r"dtmf|speech|dtmf speech|speech dtmf"),
            "language": LANGUAGE,
            "method": METHOD,
            "numDigits": POSITIVE,
            "speechTimeout": _matching(r"auto|[1-9]\d*"),
            "timeout": POSITIVE,
        },
        frozenset({"Say", "Play", "Pause"}),
    ),
    "Dial": Rule(
        {"action": _is_url, "hangupOnStar": BOOLEAN, "method": METHOD, "timeLimit": POSITIVE}, frozenset({"Conference"})
    ),
    "Conference": Rule(
        {
            "beep": _matching(r"false"),
            "jitterBufferSize": _matching(r"small|medium|large|off"),
            "waitUrl": _matching(""),
        },
        has_text=True,
    ),
    "Redirect": Rule({"method": METHOD}, has_text=True),
    "Hangup": Rule(),
    "Reject": Rule({"reason": _matching(r"rejected|busy")}),
}
VOICE = Rule(children=frozenset({"Say", "Play", "Pause", "Gather", "Dial", "Redirect", "Hangup", "Reject"}))


def read_voice(answer: WebhookResponse) -> list[Element]:
    return _read(answer, VOICE)


def require_no_reply(answer: WebhookResponse) -> None:
    """Check the answer to a text. Replies in TwiML are not simulated, so it must hold no verb."""
    if answer.body:
        _read(answer, Rule())


def text_of(element: Element) -> str:
    """The words in an element."""
    return " ".join(" ".join(element.itertext()).split())


def _read(answer: WebhookResponse, rule: Rule) -> list[Element]:
    try:
        root = _parse(answer)
        _check(root, rule)
    except TwimlError as error:
        raise TwimlError(f"{answer.url}: {error}, in {answer.body[:300]!r}") from None
    return list(root)


def _parse(answer: WebhookResponse) -> Element:
    content_type = answer.content_type.partition(";")[0].strip().lower()
    if len(answer.body.encode(errors="replace")) > MAX_DOCUMENT_BYTES:
        raise TwimlError("the document is over 64 KB")
    if content_type not in XML_TYPES:
        raise TwimlError(f"the content type {content_type!r} is not TwiML")
    try:
        root = ElementTree.fromstring(answer.body)
    except (ElementTree.ParseError, UnicodeError) as error:
        raise TwimlError(f"malformed XML ({error})") from None
    if root.tag != "Response":
        raise TwimlError(f"the root is <{root.tag}>, not <Response>")
    return root


def _check(element: Element, rule: Rule) -> None:
    for name, value in element.attrib.items():
        if name not in rule.attributes:
            raise TwimlError(f"<{element.tag}> has no attribute {name}")
        if not rule.attributes[name](value):
            raise TwimlError(f"<{element.tag}> cannot have {name}={value[:100]!r}")
    loose_text = (element.text or "") + "".join(child.tail or "" for child in element)
    if loose_text.strip() and not rule.has_text:
        raise TwimlError(f"<{element.tag}> cannot hold text")
    for child in element:
        if child.tag not in rule.children:
            raise TwimlError(f"<{element.tag}> cannot hold <{child.tag}>")
        _check(child, RULES[child.tag])
    _check_content(element)


def _check_content(element: Element) -> None:
    match element.tag:
        case "Say":
            words = text_of(element)
            limit = MAX_SAY.get(element.get("voice", "").partition(".")[0], MAX_BASIC_SAY)
            if not words:
                raise TwimlError("<Say> has nothing to say")
            if len(words) > limit or len(quote_plus(words)) > MAX_ENCODED_SAY:
                raise TwimlError(f"<Say> is over {limit} characters, or {MAX_ENCODED_SAY} once URL-encoded")
        case "Redirect" | "Play" if not _is_url(text_of(element)):
            raise TwimlError(f"<{element.tag}> needs a URL")
        case "Dial" if len(element) != 1 or not text_of(element) or "action" not in element.attrib:
            raise TwimlError("<Dial> needs an action, and one <Conference> with a name")
