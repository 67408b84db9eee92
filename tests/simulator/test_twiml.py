import re

import pytest

from perudo.simulator import TwimlError

BAD = [
    ("<Say>unclosed", "malformed XML"),
    ("<Say>\x00</Say>", "malformed XML"),
    ("<Speak>hi</Speak>", "<Response> cannot hold <Speak>"),
    ("<Message>hi</Message>", "<Response> cannot hold <Message>"),
    ("<Record/>", "cannot hold <Record>"),
    ("<Dial>+12025550102</Dial>", "cannot hold text"),
    ("<Dial><Conference>room</Conference></Dial>", "needs an action"),
    ('<Dial action="/x"><Conference record="record-from-start">room</Conference></Dial>', "no attribute record"),
    ("<Play/>", "needs a URL"),
    ("loose words", "<Response> cannot hold text"),
    ("<Gather><Redirect>/a</Redirect></Gather>", "<Gather> cannot hold <Redirect>"),
    ("<Say>hi<Pause/></Say>", "<Say> cannot hold <Pause>"),
    ('<Gather num_digits="1"/>', "no attribute num_digits"),
    ('<Gather numDigits="0"/>', "numDigits='0'"),
    ('<Gather timeout="2.5"/>', "timeout='2.5'"),
    ('<Gather finishOnKey="*#"/>', "finishOnKey='*#'"),
    ('<Gather input="keys"/>', "input='keys'"),
    ('<Gather actionOnEmptyResult="yes"/>', "actionOnEmptyResult='yes'"),
    ('<Gather action="/a#rp=never"/>', "action="),
    (f'<Gather hints="{"a" * 101}"/>', "hints="),
    (f'<Gather hints="{",".join("a" * 501)}"/>', "hints="),
    ('<Say voice="robot">hi</Say>', "voice='robot'"),
    ("<Say/>", "nothing to say"),
    (f"<Say>{'a' * 4097}</Say>", "over 4096"),
    (f'<Say voice="Polly.Amy">{"a" * 3001}</Say>', "over 3000"),
    (f"<Say>{',' * 1501}</Say>", "URL-encoded"),
    ("<Pause/>" * 9000, "64 KB"),
    ("<Redirect/>", "needs a URL"),
    ("<Hangup/><Nonsense/>", "cannot hold <Nonsense>"),
    ("<Redirect>/voice</Redirect>", "redirects without end"),
]


@pytest.mark.parametrize(("verbs", "complaint"), BAD, ids=[complaint for _, complaint in BAD])
def test_twiml_that_twilio_would_not_run_is_raised_and_frees_the_line(app, ana, verbs, complaint):
    app.on("/voice", verbs)
    with pytest.raises(TwimlError, match=re.escape(complaint)):
        ana.dial()
    assert ana.call.ended


def test_twiml_at_the_limits_runs(app, ana):
    hints = ",".join(["a" * 100] * 500)
    app.on("/voice", f'<Gather input="dtmf speech" hints="{hints}"><Say>{"a" * 4096}</Say></Gather>')
    assert ana.dial().gather["hints"] == hints
