"""Reads the form of /play and carries it out, within the limits on new guests, claims and wrong codes."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from flask import request

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.requests import Ask, Join, New, Request
from perudo.engine.refusal import Refused
from perudo.language.catalogue import current_language
from perudo.service.channels import page_entry, sign_ins
from perudo.service.channels.page_entry import Newcomer, Welcome
from perudo.service.context import Service
from perudo.tables.refusal import Denied
from perudo.web import rate_limits as limits
from perudo.web.rate_limits import RateLimiter, client
from perudo.web.seat.cookies import form_digest, this_browser

_WITHOUT_A_CODE: dict[str, Request] = {
    "new": New(),
    "go": Ask.SOLO,
    "learn": Ask.LEARN,
    "tournament": New(tournament=True),
}


@dataclass(frozen=True, slots=True)
class Destination:
    """The table that a request to /play names, if any."""

    named: bool  # something was given as a code, though it may have no digits
    code: str
    key: str  # that came with the code in an invitation
    welcome: Welcome | None  # only for someone who is invited: they have its key, or the television shows it
    usual_code: str  # of the table for someone who names none

    @property
    def is_old_invitation(self) -> bool:
        return bool(self.key and not self.welcome)


def destination(service: Service, usual_code: str) -> Destination:
    """Read which table this request names, and look it up if they are invited to it."""
    typed = request.form.get("code", request.args.get("code", "")).strip() or usual_code
    code = _digits(typed)
    typed_over_invitation = request.form.get("invited_to", code) != code
    key = "" if typed_over_invitation else request.values.get("key", "")
    welcome = page_entry.welcome(service, code, key or None) if key or (code and code == usual_code) else None
    return Destination(bool(typed), code, key, welcome, usual_code)


def admit(service: Service, limiter: RateLimiter, to: Destination, signed_in: bool) -> None:
    """Do what the form asks, or raise `Refused`."""
    form, browser, asker = request.form, this_browser(service), client(service)
    action = form.get("action", "join")
    if not (signed_in or service.settings.guests):
        raise Refused(PageRefusal.NO_GUESTS)
    if action == "take_back":
        sign_ins.take_back(browser, int(_digits(form.get("guest", "")) or 0))
        return
    if action not in ("join", "claim", "watch", *_WITHOUT_A_CODE):
        raise Refused(PageRefusal.MALFORMED)
    by_code = action == "watch" or (action in ("join", "claim") and to.named)
    name = form.get("name", "").strip()
    newcomer = Newcomer(browser, name, current_language(), "another" in form, form_digest(service))
    with ExitStack() as counts:
        if signed_in:
            limiter.take(limits.ENTRIES, browser.key)
        else:
            guests = limits.INVITED_GUESTS if by_code and to.welcome else limits.NEW_GUESTS
            counts.enter_context(limiter.counting_success(guests, asker))
        if action == "claim":
            counts.enter_context(limiter.counting_success(limits.CLAIMS, asker))
        if not by_code:
            _enter_with_no_code(newcomer, action, to.usual_code)
            return
        if to.is_old_invitation:
            raise Refused(PageRefusal.OLD_INVITATION)
        if not to.welcome:
            counts.enter_context(_counting_wrong_code(limiter, asker))
        _enter_by_code(newcomer, action, to.code)


def _enter_with_no_code(newcomer: Newcomer, action: str, usual_code: str) -> None:
    if action == "claim":
        page_entry.claim(newcomer, None)
    elif action in ("new", "tournament"):
        page_entry.enter(newcomer, _WITHOUT_A_CODE[action], vacant=usual_code)
    else:
        page_entry.enter(newcomer, _WITHOUT_A_CODE.get(action, Join()))


def _enter_by_code(newcomer: Newcomer, action: str, code: str) -> None:
    if not code:
        raise Refused(Denied.NO_SUCH_TABLE)
    if action == "claim":
        page_entry.claim(newcomer, code)
    elif action == "watch":
        page_entry.watch(newcomer, code)
    else:
        page_entry.enter(newcomer, Join(code, newcomer.name or None))


@contextmanager
def _counting_wrong_code(limiter: RateLimiter, asker: str) -> Iterator[None]:
    """Count a guess at a code, and give it back unless the block finds that no table has it."""
    limiter.take(limits.WRONG_CODES, asker)
    wrong = False
    try:
        yield
    except Refused as refused:
        wrong = refused.reason is Denied.NO_SUCH_TABLE
        raise
    finally:
        if not wrong:
            limiter.give_back(limits.WRONG_CODES, asker)


def _digits(code: str) -> str:
    """The code in ASCII digits, in whatever script it was typed and however it was spaced."""
    return "".join(str(int(each)) for each in code if each.isdecimal())[:12]
