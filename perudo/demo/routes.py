"""The demo's page, and the JSON by which it works the phones. Only `perudo demo` mounts these."""

from flask import Blueprint, Response, abort, jsonify, render_template, request
from werkzeug.datastructures import Authorization
from werkzeug.exceptions import HTTPException

from perudo.demo.handset import DemoPhone
from perudo.demo.room import Room
from perudo.settings import Settings
from perudo.simulator import CallStateError
from perudo.simulator.call import KEYS
from perudo.web.headers import CONTENT_SECURITY_POLICY
from perudo.web.invitation import invite

DONE = ("", 204)


def blueprint(room: Room, settings: Settings) -> Blueprint:
    routes = Blueprint("demo", __name__, url_prefix="/demo")

    def handset(number: int) -> DemoPhone:
        return room.handsets[number] if number < len(room.handsets) else abort(404, "There is no such phone.")

    @routes.before_request
    def only_our_own_page() -> None:
        # Any site can make a browser post a form to this machine, but none can make it post JSON.
        if request.method == "POST" and not request.is_json:
            abort(415, "Send JSON.")

    @routes.before_app_request
    def sign_in_as_operator() -> None:
        """Give /admin its password, since whoever runs the demo is its operator. Its forms are guarded as ever."""
        if password := settings.admin_password:
            credentials = Authorization("basic", {"username": "demo", "password": password.get_secret_value()})
            request.environ["HTTP_AUTHORIZATION"] = credentials.to_header()

    @routes.after_app_request
    def allow_our_own_frames(response: Response) -> Response:
        """Let the demo show a seat's page beside its phones. A real server lets no page be framed."""
        policy = CONTENT_SECURITY_POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'; frame-src 'self'")
        response.headers["Content-Security-Policy"] = policy
        return response

    @routes.get("")
    def page() -> str:
        return render_template("demo.html", invitation=invite(settings))

    @routes.get("/state")
    def state() -> Response:
        response = jsonify(room.snapshot())
        response.add_etag()
        response.make_conditional(request)
        return response

    @routes.post("/phones")
    def add_phone() -> tuple[str, int]:
        return DONE if room.add_phone() else abort(409, "A table seats eight.")

    @routes.post("/phones/<int:number>/text")
    def text(number: int) -> tuple[str, int]:
        handset(number).phone.text(_field("words"))
        return DONE

    @routes.post("/phones/<int:number>/dial")
    def dial(number: int) -> tuple[str, int]:
        handset(number).dial(attested=_body().get("attested") is not False)
        return DONE

    @routes.post("/phones/<int:number>/press")
    def press(number: int) -> tuple[str, int]:
        if (key := _field("key")) not in KEYS:
            abort(400, "That is not on a keypad.")
        handset(number).press(key)
        return DONE

    @routes.post("/phones/<int:number>/hang-up")
    def hang_up(number: int) -> tuple[str, int]:
        handset(number).hang_up()
        return DONE

    @routes.errorhandler(CallStateError)
    def too_late(_: CallStateError) -> tuple[str, int]:
        # The page is always a moment behind the line. On a real phone, a key pressed too late does nothing either.
        return DONE

    @routes.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Response, int]:
        return jsonify(error=error.description), error.code or 500

    return routes


def _body() -> dict[str, object]:
    body = request.get_json()
    return body if isinstance(body, dict) else abort(400, "Send a JSON object.")


def _field(name: str) -> str:
    value = _body().get(name)
    return value if isinstance(value, str) else abort(400, f"Give {name} as a string.")
