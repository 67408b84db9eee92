"""A tiny application for the simulator to talk to, which checks signatures with Twilio's own SDK."""

import flask
from twilio.http.http_client import TwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

SID, TOKEN = "AC" + "7" * 32, "test-token"
NUMBER, ANA, BEN = "+12025550100", "+12025550101", "+12025550102"
SITE = "https://app.example"


class Clock:
    def __init__(self):
        self.now = 1_000_000.0

    def __call__(self):
        return self.now


class App:
    """Answers each path from a script of verbs, statuses and exceptions, whose last entry repeats."""

    def __init__(self):
        self.scripts, self.seen, self.headers = {}, [], []
        self.flask = flask.Flask(__name__)
        self.flask.testing = True
        self.flask.add_url_rule("/<path:_>", view_func=self._view, methods=["GET", "POST"])

    def on(self, path, *answers):
        self.scripts[path] = list(answers)

    def forms(self, path):
        return [form for seen, form in self.seen if seen == path]

    @property
    def paths(self):
        return [path for path, _ in self.seen]

    def transport(self, url, form, headers):
        response = self.flask.test_client().open(url, method="POST" if form else "GET", data=form, headers=headers)
        return response.status_code, response.content_type, response.data

    def _view(self, _):
        request = flask.request
        url = SITE + request.path + (f"?{request.query_string.decode()}" if request.query_string else "")
        signature = request.headers.get("X-Twilio-Signature", "")
        if request.method == "POST" and not RequestValidator(TOKEN).validate(url, request.form, signature):
            return "", 403
        self.seen.append((request.path, request.values.to_dict()))
        self.headers.append(dict(request.headers))
        script = self.scripts.get(request.path, [""])
        answer = script.pop(0) if len(script) > 1 else script[0]
        if isinstance(answer, Exception):
            raise answer
        if isinstance(answer, int):
            return "", answer
        if isinstance(answer, str):
            return flask.Response(f"<Response>{answer}</Response>", mimetype="text/xml")
        return answer


def sdk_client(twilio, token=TOKEN):
    http = TwilioHttpClient(timeout=5)
    http.session.trust_env = False  # A proxy variable must not carry these requests off the machine.
    client = Client(SID, token, http_client=http, environment={"TWILIO_REGION": "", "TWILIO_EDGE": ""})
    client.api.base_url = client.messaging.base_url = twilio.api_url
    return client
