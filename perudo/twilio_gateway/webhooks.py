"""The routes that Twilio calls. Each reads a form, hands it to the service, and writes the answer."""

import logging
from collections.abc import Callable
from dataclasses import asdict

from flask import Blueprint, Response, abort, request
from twilio.twiml.messaging_response import MessagingResponse

from perudo.dialogue.requests import Aside
from perudo.language.catalogue import LANGUAGES, speaking
from perudo.service.addresses import on_whatsapp
from perudo.service.channels import calls, texts
from perudo.service.context import Service
from perudo.service.delivery import receipts
from perudo.service.gateway import Receipt, Verdict
from perudo.service.operator import fingerprint
from perudo.service.play.call_session import Answer
from perudo.store.database import Unavailable
from perudo.twilio_gateway import twiml, urls
from perudo.twilio_gateway.error_codes import NEVER_BILLED, error_code, failure
from perudo.twilio_gateway.signatures import Complaints, is_signed

log = logging.getLogger(__name__)

LONGEST_BODY = 1600
_NO_REPLY = str(MessagingResponse())
_ANSWERED = {"STOP": Aside.STOP, "START": Aside.RESUME, "HELP": Aside.NOISE}
_STOP_WORDS = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT")
_FULLY_ATTESTED = "TN-Validation-Passed-A"
_NEVER_CONNECTED = ("busy", "failed", "no-answer", "canceled")
_CALL_OVER = ("completed", *_NEVER_CONNECTED)


def blueprint(service: Service) -> Blueprint:
    routes, settings = Blueprint("twilio", __name__), service.settings
    complaints = Complaints(settings)

    @routes.before_request
    def require_signature() -> None:
        if not is_signed(request, settings):
            complaints.note(request, service.clock())
            abort(403)

    @routes.post(urls.SMS)
    def text() -> Response:
        form = request.form
        incoming = texts.IncomingText(
            sid=_required("MessageSid"),
            sender=_required("From"),
            recipient=_required("To"),
            body=form.get("Body", "")[:LONGEST_BODY],
            segments=min(max(1, _number(form.get("NumSegments"))), 25),
            media=bool(_number(form.get("NumMedia"))),
            answered=_keyword_answered(),
        )
        texts.receive(service, incoming)
        return _xml(_NO_REPLY)

    @routes.post(urls.SMS_STATUS)
    def text_status() -> Response:
        receipts.settle(service, _number(request.args.get("id")), _read_receipt(), by_callback=True)
        return Response(status=204)

    @routes.post(urls.VOICE)
    def call() -> Response:
        outbound = _outbound()
        phone = request.form.get("To" if outbound else "From", "")
        incoming = calls.IncomingCall(_required("CallSid"), phone, _attested(), outbound, "pin" in request.args)
        return answer_call(lambda: calls.begin(service, incoming))

    @routes.post(urls.VOICE_STEP)
    def call_step() -> Response:
        form, sid, step = request.form, _required("CallSid"), _number(request.args.get("step"))
        if form.get("CallStatus") in _CALL_OVER:  # a hang-up ends a Dial too, and nothing that we say will be heard
            return _xml(_NO_REPLY)
        digits, speech = form.get("Digits", ""), form.get("SpeechResult", "")
        join_failed = form.get("DialCallStatus") in _NEVER_CONNECTED
        finished = form.get("FinishedOnKey") == "#" or digits.endswith("#")
        return answer_call(lambda: calls.proceed(service, sid, step, digits, finished, speech, join_failed))

    @routes.post(urls.VOICE_STATUS)
    def call_status() -> Response:
        if request.form.get("CallStatus") in _CALL_OVER:
            calls.hang_up(service, _required("CallSid"), min(_number(request.form.get("CallDuration")), 86400))
        return Response(status=204)

    @routes.post(urls.VOICE_FALLBACK)
    def apologise() -> Response:
        """Apologise for a fault and go back to the start of the call, which repeats its last answer if it has one."""
        faults = _number(request.args.get("faults")) + 1
        kept = {"attested": 1} if _attested() else {"pin": 1} if "pin" in request.args else {}
        # The database may be what failed, so the call's language comes along in the URL.
        language = asked if (asked := request.args.get("language")) in LANGUAGES else settings.language
        retry = urls.webhook(settings, urls.VOICE, faults=faults, language=language, **kept)
        with speaking(language):
            return _xml(twiml.apology(retry, faults))

    @routes.post(urls.PROBE)
    def probe() -> dict[str, object]:
        return asdict(fingerprint.take(service, _required("Challenge")))

    def answer_call(answer: Callable[[], Answer]) -> Response:
        """Run a step of a call and write its prompt as TwiML. Any fault becomes a spoken apology."""
        try:
            prompt, step = answer()
        except Unavailable as error:
            log.warning("The database is unavailable: %s", error)
            return apologise()
        except Exception:
            log.exception("A call met a fault")
            return apologise()
        action = urls.step(settings, step, prompt.language)
        return _xml(twiml.render(prompt, action, sounds=settings.public_url + urls.SOUNDS))

    return routes


def _read_receipt() -> Receipt:
    status, sid, to = request.form.get("MessageStatus"), _required("MessageSid"), request.form.get("To")
    if status in ("failed", "undelivered", "canceled"):
        code = error_code(request.form.get("ErrorCode"))
        return Receipt(
            failure(code).verdict, code, sid, to, billed=status == "undelivered" and code not in NEVER_BILLED
        )
    return Receipt(Verdict.DELIVERED if status in ("delivered", "read") else Verdict.ACCEPTED, sid=sid, to=to)


def _outbound() -> bool:
    return request.form.get("Direction", "").startswith("outbound")


def _attested() -> bool:
    """Whether the carrier vouches for the caller.

    Only a call's first request carries the attestation, so a retry brings it along in our own signed URL.
    """
    return request.form.get("StirVerstat") == _FULLY_ATTESTED or "attested" in request.args


def _keyword_answered() -> Aside | None:
    """The keyword that Twilio has already answered itself, if this text is one.

    Twilio always answers its stop words by SMS, but says that it did only with Advanced Opt-Out turned on.
    """
    form = request.form
    by_default = form.get("Body", "").strip().upper() in _STOP_WORDS and not on_whatsapp(form.get("From", ""))
    return Aside.STOP if by_default else _ANSWERED.get(form.get("OptOutType", "").upper())


def _required(name: str) -> str:
    value = request.form.get(name, "")
    if not value.isprintable() or not 0 < len(value) <= 200:
        abort(400, f"{name} is missing or malformed")
    return value


def _number(value: str | None) -> int:
    """Read a whole number, or return 0 for anything else."""
    return int(value) if value and value.isascii() and value.isdigit() and len(value) < 16 else 0


def _xml(document: str) -> Response:
    return Response(document, mimetype="text/xml")
