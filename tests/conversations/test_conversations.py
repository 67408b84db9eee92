"""Whole conversations, kept as transcripts. A missing, extra or misordered text fails.

    Ana > JOIN Ana        she texts                 Ana calls [unvouched|on a landline]
    Ana < ...             she is texted             Ana keys 34#, Ana says three fours, Ana waits
    Ana hears [deal] ...  sounds, and words         Ana hangs up, Ana picks up
    Ana is rung           we ring her               Ana sends calls to voicemail
    Ana browses in es-PE  her browser's language    Ana taps bid quantity=3 face=4
    Ana sees ...          as a screen reader has it
    Ana talks with Ben    her conference has changed  Ana overhears ..., in it
    Television shows      its invitation            Twilio fails updates
    Everyone waits 20     on the line, for so long
    ~ 90                  seconds pass              @ speech=True    a setting, or the seed

After a change of wording, REWRITE_TRANSCRIPTS=1 writes the files again, and the diff is there to be read.
"""

import ast
import html
import os
import re
from pathlib import Path

import pytest

from tests.support.callers import Callers
from tests.support.visitor import Page, Visitor

HERE = Path(__file__).parent
OUTPUT = re.compile(r"\w+ (<|hears|overhears|talks|sees|is rung|is cut off|has voicemail:)")


class Replay:
    def __init__(self, world):
        self.world, self.lines, self.calls, self.noted = world, [], {}, set()
        self.browsers, self.seen, self.company = {}, {}, {}
        world.twilio.on_text = self._texted

    def run(self, script):
        for line in script:
            self.lines.append(line)
            if line and line[0] not in "#@":
                self._act(line)
                self._listen()
                self.world.settle()
                self._listen()
                self._look()
        return self.lines

    def _act(self, line):
        name, verb, rest = [*line.split(" ", 2), ""][:3]
        if name == "~":
            self.world.wait(int(verb), step=max(10, int(verb) / 100))
            return
        if name == "Everyone":
            Callers(self.world, self.calls).wait(int(rest))
            return
        if name == "Twilio":
            self.world.twilio.faults.failed_updates = 1
            return
        if name == "Television":
            shown = " ".join(Page(self.world.client.get("/tv").text).text.split())
            self.lines.append(f"Television sees {re.search(r'Or call .*?#[.]', shown)[0]}")
            return
        if verb in ("browses", "taps"):
            self._browse(name, verb, *rest.split())
            return
        if name not in self.world.people:
            self.world.person(name, landline="landline" in rest)
        phone = self.world[name].phone
        match verb:
            case ">":
                phone.text(rest)
            case "calls":
                self.calls[name] = phone.dial(attested=not rest)
            case "picks":
                self.calls[name] = phone.answer()
            case "sends":
                phone.voicemail = True
            case "keys":
                self.calls[name].enter(rest)
            case "says":
                self.calls[name].say(rest)
            case "waits":
                self.calls[name].wait()
            case "hangs":
                self.calls.pop(name).hang_up()
            case _:
                raise ValueError(f"no such action: {line}")

    def _browse(self, name, verb, first, *rest):
        if verb == "browses":
            self.browsers[name] = Visitor(self.world, name)
            self.browsers[name].open("/play", **{"Accept-Language": rest[0]})
        else:
            language = {"Accept-Language": self.browsers[name].response.request.headers.get("Accept-Language", "")}
            self.browsers[name].press(first, headers=language, **dict(field.split("=") for field in rest))

    def _look(self):
        for name, browser in self.browsers.items():
            if browser.page.form("learn"):  # still at the door
                continue
            browser.open()
            shown = [html.unescape(each) for each in re.findall(r'data-say="(.*?)"', browser.response.text)]
            fresh = [each for each in reversed(shown) if each not in self.seen.get(name, ())]
            self.lines += [f"{name} sees {' '.join(fresh)}"] if fresh else []
            self.seen[name] = shown

    def _listen(self):
        for name, call in list(self.calls.items()):
            said = re.sub(r"(\[waiting\] )+(?=\[waiting\])", "", call.listen(sounds=True))
            self.lines += [f"{name} hears {said}"] if said else []
            self.lines += [f"{name} overhears {call.overheard.pop(0)}" for _ in list(call.overheard)]
            company = [other for other, each in self.calls.items() if each.party in call.talking_with]
            if company and company != self.company.get(name):
                self.lines.append(f"{name} talks with {' and '.join(company)}")
            self.company[name] = company
            if call.ended:
                self.lines.append(f"{name} is cut off")
                del self.calls[name]
        for name, person in self.world.people.items():
            rings = [(person.phone.ringing.sid, "is rung")] if person.phone.ringing else []
            messages = [((name, n), f"has voicemail: {said}") for n, said in enumerate(person.phone.voicemails)]
            for key, news in rings + messages:
                self.lines += [] if key in self.noted else [f"{name} {news}"]
                self.noted.add(key)

    def _texted(self, phone, text):
        name = next(name for name, person in self.world.people.items() if person.phone is phone)
        self.lines.append(f"{name} < {text.body}")


def replay(make_world, lines):
    pairs = [pair.split("=") for line in lines if line.startswith("@") for pair in line.split()[1:]]
    world = make_world(**{name: ast.literal_eval(value) for name, value in pairs})
    return Replay(world).run([line for line in lines if not OUTPUT.match(line)])


@pytest.mark.parametrize("path", sorted(HERE.glob("*.txt")), ids=lambda path: path.stem)
def test_the_conversation_goes_as_written(path, make_world):
    lines = replay(make_world, path.read_text().splitlines())
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text("\n".join(lines) + "\n")
    assert lines == path.read_text().splitlines()


def test_the_game_in_the_readme_goes_as_written(make_world):
    readme = (HERE.parent.parent / "README.md").read_text()
    lines = re.search(r"```text\n(Ana > .*?)\n```", readme, re.S)[1].splitlines()
    assert replay(make_world, lines) == lines
    assert any("You win" in line for line in lines)
