"""Reading TwiML: which verbs, attributes, values, nestings and lengths Twilio accepts.

The SDK emits a misspelt attribute without complaint, so this is the only place short of a live call that catches one.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import quote_plus
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from perudo.simulator.errors import TwimlError
from perudo.simulator.outbound_texts import MAX_BODY
from perudo.simulator.overrides import parse_overrides
from perudo.simulator.webhooks import Answer

Check = Callable[[str], object]

XML_TYPES = ("text/xml", "application/xml", "text/html")
MAX_DOCUMENT_BYTES = 64 * 1024
MAX_REPLIES = 10
MAX_HINTS, MAX_HINT = 500, 100
MAX_SAY = {"Polly": 3000, "Google": 5000}
MAX_BASIC_SAY, MAX_ENCODED_SAY = 4096, 4500
SSML = frozenset({"break", "emphasis", "lang", "p", "phoneme", "prosody", "s", "say-as", "sub", "w"})
NOT_SIMULATED = frozenset(
    {"Connect", "Dial", "Echo", "Enqueue", "Leave", "Pay", "Record", "Refer", "Sms", "Start", "Stop"}
)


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


ANYTHING = _matching(r".+")
BOOLEAN = _matching(r"true|false")
COUNT = _matching(r"\d+")
POSITIVE = _matching(r"[1-9]\d*")
METHOD = _matching(r"GET|POST")
LANGUAGE = _matching(r"[a-z]{2,3}(-[A-Za-z0-9]{2,4}){0,2}")


@dataclass(frozen=True)
class Rule:
    attributes: Mapping[str, Check] = field(default_factory=dict)
    children: frozenset[str] = frozenset()
    has_text: bool = False


RULES = {
    "Say": Rule(
        {"voice": _matching(r"man|woman|alice|(Polly|Google)\.[\w-]+"), "language": LANGUAGE, "loop": COUNT},
        SSML,
        has_text=True,
    ),
    "Play": Rule({"loop": COUNT, "digits": _matching(r"[\d*#wW]+")}, has_text=True),
    "Pause": Rule({"length": COUNT}),
    "Gather": Rule(
        {
            "action": _is_url,
            "actionOnEmptyResult": BOOLEAN,
            "bargeIn": BOOLEAN,
            "enhanced": BOOLEAN,
            "finishOnKey": _matching(r"[\d*#]?"),
            "hints": _are_hints,
            "input": _matching(r"dtmf|speech|dtmf speech|speech dtmf"),
            "language": LANGUAGE,
            "maxSpeechTime": POSITIVE,
            "method": METHOD,
            "numDigits": POSITIVE,
            "partialResultCallback": _is_url,
            "partialResultCallbackMethod": METHOD,
            "profanityFilter": BOOLEAN,
            "speechModel": ANYTHING,
            "speechTimeout": _matching(r"auto|[1-9]\d*"),
            "timeout": POSITIVE,
        },
        frozenset({"Say", "Play", "Pause"}),
    ),
    "Redirect": Rule({"method": METHOD}, has_text=True),
    "Hangup": Rule(),
    "Reject": Rule({"reason": _matching(r"rejected|busy")}),
    "Message": Rule(
        {"to": ANYTHING, "from": ANYTHING, "action": _is_url, "statusCallback": _is_url, "method": METHOD},
        frozenset({"Body", "Media"}),
        has_text=True,
    ),
    "Body": Rule(has_text=True),
    "Media": Rule(has_text=True),
}
VOICE = Rule(children=frozenset({"Say", "Play", "Pause", "Gather", "Redirect", "Hangup", "Reject"}))
MESSAGING = Rule(children=frozenset({"Message", "Redirect"}))


def read_voice(answer: Answer) -> list[Element]:
    return _read(answer, VOICE, plain_text_verb="Say")


def read_messaging(answer: Answer) -> list[Element]:
    verbs = _read(answer, MESSAGING, plain_text_verb="Message") if answer.body else []
    if sum(verb.tag == "Message" for verb in verbs) > MAX_REPLIES:
        raise TwimlError(f"{answer.url}: one text may get {MAX_REPLIES} replies at most")
    return verbs


def text_of(element: Element) -> str:
    """The words in an element, without its markup."""
    return " ".join(" ".join(element.itertext()).split())


def _read(answer: Answer, rule: Rule, plain_text_verb: str) -> list[Element]:
    try:
        root = _parse(answer, plain_text_verb)
        _check(root, rule)
    except TwimlError as error:
        raise TwimlError(f"{answer.url}: {error}, in {answer.body[:300]!r}") from None
    return list(root)


def _parse(answer: Answer, plain_text_verb: str) -> Element:
    content_type = answer.content_type.partition(";")[0].strip().lower()
    if len(answer.body.encode(errors="replace")) > MAX_DOCUMENT_BYTES:
        raise TwimlError("the document is over 64 KB")
    if content_type == "text/plain":
        root = Element("Response")
        ElementTree.SubElement(root, plain_text_verb).text = answer.body
        return root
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
        if child.tag in NOT_SIMULATED:
            raise TwimlError(f"the simulator does not run <{child.tag}>")
        if child.tag not in rule.children:
            raise TwimlError(f"<{element.tag}> cannot hold <{child.tag}>")
        # SSML's own attributes differ from voice to voice, so only its tags are checked.
        _check(child, RULES.get(child.tag) or Rule(dict.fromkeys(child.attrib, ANYTHING), SSML, has_text=True))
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
        case "Message" if not 0 < len("".join(element.itertext())) <= MAX_BODY:
            raise TwimlError(f"<Message> must have 1 to {MAX_BODY} characters")
        case "Redirect" if not _is_url(text_of(element)):
            raise TwimlError("<Redirect> needs a URL")
        case "Gather" if element.get("speechTimeout") == "auto" and "speechModel" in element.attrib:
            raise TwimlError("<Gather> cannot have speechTimeout=auto with a speechModel")
