"""Twilio's error codes: what we do about each, and what the operator is told."""

from perudo.service.gateway import Failure, Verdict

NO_CONNECTION = 0
"""Our own code, for when Twilio could not be reached at all."""

NEVER_BILLED = (30032, 30034)
"""The codes of sends that cost nothing. Twilio stops these itself, whatever status it reports."""

_HEALS = "Nothing: it is sent again by itself."
_AWAY = "Nothing: the player is marked away until they write or call."
_SLOWER = "If it keeps happening, lower PERUDO_SEGMENTS_PER_SECOND."
_SENDER = "Check TWILIO_PHONE_NUMBER with perudo doctor."
_PROFILE = "Have a Primary Compliance Profile approved. perudo doctor checks it."
_REGISTERING = "Wait a day after registering, and then ask Twilio's support."

_FAILURES = {
    NO_CONNECTION: Failure(
        Verdict.BUSY, "Twilio could not be reached", "Check this server's network. Sending resumes by itself."
    ),
    10004: Failure(
        Verdict.BUSY,
        "The account may carry no more calls at once",
        "Have a business profile approved in Twilio's Trust Hub.",
    ),
    14107: Failure(Verdict.LOOP_GUARD, "Twilio took a brisk game for a loop", _HEALS),
    20003: Failure(
        Verdict.ACCOUNT,
        "Twilio refused our credentials or our account",
        "Run perudo doctor: it checks the token, the balance and the compliance profile.",
    ),
    20429: Failure(Verdict.BUSY, "Too many requests at once", _HEALS),
    21210: Failure(Verdict.ACCOUNT, "Our number may not place calls", _SENDER),
    21211: Failure(Verdict.UNREACHABLE, "The player's number is malformed", _AWAY),
    21212: Failure(Verdict.ACCOUNT, "Our number is not a valid sender", _SENDER),
    21215: Failure(
        Verdict.UNREACHABLE, "Calls to that country are off", "Allow it in Twilio's voice geographic permissions."
    ),
    21216: Failure(Verdict.ACCOUNT, "Twilio refuses to place the call", _PROFILE),
    21408: Failure(
        Verdict.UNREACHABLE, "Texts to that country are off", "Allow it in Twilio's messaging geographic permissions."
    ),
    21606: Failure(Verdict.ACCOUNT, "Our number cannot send texts", _SENDER),
    21608: Failure(
        Verdict.ACCOUNT, "The account may text only verified numbers", f"Upgrade it if it is a trial. {_PROFILE}"
    ),
    21609: Failure(
        Verdict.ACCOUNT,
        "Twilio will not take our callback URL",
        "Check PERUDO_PUBLIC_URL: its host may have no underscore.",
    ),
    21610: Failure(Verdict.OPTED_OUT, "The player has opted out", "Nothing: only they can undo it, by texting START."),
    21611: Failure(Verdict.BUSY, "Twilio's queue for our number is full", _SLOWER),
    21612: Failure(Verdict.UNREACHABLE, "Our number cannot reach theirs", "Use a number in the player's country."),
    21614: Failure(Verdict.UNREACHABLE, "Not a mobile number", "Nothing: they can play by calling."),
    21659: Failure(Verdict.ACCOUNT, "Our number is not a Twilio number", _SENDER),
    21660: Failure(Verdict.ACCOUNT, "Our number belongs to another account", _SENDER),
    30001: Failure(Verdict.BUSY, "Twilio's queue overflowed", _SLOWER),
    30002: Failure(Verdict.ACCOUNT, "The Twilio account is suspended", "Sign in to Twilio and check the balance."),
    30003: Failure(Verdict.BOUNCED, "The handset is off or out of reach", "Nothing: it is tried once more."),
    30004: Failure(Verdict.UNREACHABLE, "The player's phone blocks us", _AWAY),
    30005: Failure(Verdict.UNREACHABLE, "The number does not exist", _AWAY),
    30006: Failure(Verdict.UNREACHABLE, "A landline, or a carrier out of reach", "Nothing: they can play by calling."),
    30007: Failure(
        Verdict.UNREACHABLE, "The carrier filtered the text", "Check that the number's registration is approved."
    ),
    30022: Failure(Verdict.BUSY, "The carrier's rate was exceeded", _SLOWER),
    30023: Failure(
        Verdict.ACCOUNT, "The carrier's daily cap was reached", "Lower PERUDO_DAILY_SEGMENTS. It lifts within a day."
    ),
    30024: Failure(Verdict.ACCOUNT, "A carrier has not yet set our number up", _REGISTERING),
    30027: Failure(
        Verdict.ACCOUNT, "T-Mobile's daily cap was reached", "Lower PERUDO_DAILY_SEGMENTS. It lifts within a day."
    ),
    30032: Failure(Verdict.ACCOUNT, "The toll-free number is not verified", "Finish its verification with Twilio."),
    30033: Failure(Verdict.ACCOUNT, "The 10DLC campaign is suspended", "Ask Twilio's support why."),
    30034: Failure(
        Verdict.ACCOUNT, "The number is not registered for 10DLC", "Register it: perudo setup prints the answers."
    ),
    30035: Failure(Verdict.ACCOUNT, "The number's registration is still being set up", _REGISTERING),
    30036: Failure(Verdict.BUSY, "The text waited too long in Twilio's queue", _SLOWER),
    30037: Failure(Verdict.ACCOUNT, "Sending is turned off for the account", "Ask Twilio's support why."),
    30450: Failure(
        Verdict.UNREACHABLE, "Twilio suspected fraud", "Check PERUDO_COUNTRIES, and block the number if need be."
    ),
    63007: Failure(Verdict.ACCOUNT, "Our number is not a WhatsApp sender", "Register it as one in the Twilio Console."),
    63016: Failure(Verdict.UNREACHABLE, "WhatsApp's 24 hours since they last wrote are over", _AWAY),
    63018: Failure(Verdict.ACCOUNT, "WhatsApp's rate limit was reached", _HEALS),
    63038: Failure(
        Verdict.ACCOUNT, "The account's daily limit was reached", "Ask Twilio to raise it. It lifts within a day."
    ),
}


def error_code(given: object) -> int | None:
    """Read an error code, or return None for anything that could not be one of Twilio's."""
    text = str(given)
    return int(text) or None if text.isascii() and text.isdigit() and len(text) <= 6 else None


def failure(code: int | None) -> Failure:
    """Look up what an error code means. A send that fails with an unknown one gets one more try."""
    if code in _FAILURES:
        return _FAILURES[code]
    if code is not None and code % 1000 >= 500 and code // 1000 in (0, 20):
        return Failure(Verdict.BUSY, "Twilio had a fault", _HEALS)
    if code is not None and code < 500:
        return Failure(Verdict.BUSY, "Something other than Twilio answered", "Check this server's proxy and firewall.")
    return Failure(
        Verdict.BOUNCED, "The text failed", "Look the code up in Twilio's error dictionary. It is tried once more."
    )
