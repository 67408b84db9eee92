"""Turns a form of the seat's page into the requests that a text would make."""

from collections.abc import Mapping

from perudo.dialogue.offers import Offers
from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.requests import (
    Admit,
    Ask,
    Bots,
    Found,
    Kick,
    Name,
    NameCaller,
    New,
    Play,
    React,
    Request,
    Set,
    Vouch,
)
from perudo.engine.moves import Bid, Dudo, Exact
from perudo.engine.refusal import Refused
from perudo.players.level import Level
from perudo.service.channels.pages import Tap
from perudo.tables.house import Setting
from perudo.tables.reactions import Gesture

MOVES = ("bid", "dudo", "exact")
GUESSES = ("believe", "disbelieve")
REPEATABLE = ("react", "budget")  # these change no game, and the same form again is meant
_PLAIN: dict[str, Request] = {
    "dudo": Play(Dudo()),
    "exact": Play(Exact()),
    "go": Ask.GO,
    "deal": Ask.GO,
    "again": Ask.AGAIN,
    "away": Ask.AWAY,
    "back": Ask.BACK,
    "skip": Ask.SKIP,
    "pause": Ask.PAUSE,
    "resume": Ask.UNPAUSE,
    "budget": Ask.BUDGET,
    "leave": Ask.LEAVE,
    "quiet": Ask.QUIET,
    "loud": Ask.LOUD,
    "ring_off": Ask.RING_OFF,
    "gather": Ask.GATHER,
    "tournament": New(tournament=True),
    "end_round": Ask.END_ROUND,
    "end_tournament": Ask.END_TOURNAMENT,
}


def actions(offers: Offers) -> set[str]:
    """The actions whose buttons the page is to have."""
    buttons: dict[str, Request] = {**_PLAIN, "review": Ask.REVIEW, "bot": Bots(), "club": Found()}
    may = {action for action, request in buttons.items() if request in offers}
    moves = (request.move for request in offers.requests if isinstance(request, Play))
    return may | {"exact" for move in moves if isinstance(move, Exact)}


def read(form: Mapping[str, str], offers: Offers) -> Tap:
    """Read a form as a tap, or raise `Refused` if a field is missing or malformed."""
    try:
        action = form["action"]
        if action in MOVES:
            return Tap(_requests(action, form, offers), form["table"], int(form["turn"]))
        return Tap(_requests(action, form, offers), form.get("table"))
    except (KeyError, ValueError):
        raise Refused(PageRefusal.MALFORMED) from None


def read_guess(form: Mapping[str, str]) -> tuple[str, int, bool]:
    """Read an onlooker's guess: the table and the turn that it was drawn for, and whether it believes the bid."""
    try:
        return form["table"], int(form["turn"]), form["action"] == "believe"
    except (KeyError, ValueError):
        raise Refused(PageRefusal.MALFORMED) from None


def _requests(action: str, form: Mapping[str, str], offers: Offers) -> list[Request]:
    match action:
        case "bid":
            return [Play(Bid(int(form["quantity"]), int(form["face"])))]
        case "exact" if "quantity" in form:
            return [Play(Exact(Bid(int(form["quantity"]), int(form["face"]))))]
        case "bot":
            return [Bots(1, Level(form.get("level", Level.NORMAL)))]
        case "set":
            # Only what was changed, since the timer and the odds follow the company until they are set.
            chosen = {each: int(form[f"set_{each}"]) for each in Setting if f"set_{each}" in form}
            return [Set(each, value) for each, value in chosen.items() if value != offers.settings.get(each)]
        case "shorten":
            return [Set(Setting.DICE, int(form["dice"]))]
        case "kick":
            return [Kick(form["player"])]
        case "admit" | "drop":
            return [Admit(form["talker"], action == "admit")]
        case "name_caller":
            return [NameCaller(form["called"], form["name"])]
        case "name":
            return [Name(form["name"])]
        case "club":
            return [Found(form["club"])]
        case "react":
            return [React(Gesture(form["reaction"]))]
        case "allow" | "refuse":
            return [Vouch(action == "allow", int(form["claim"]))]
    return [_PLAIN[action]]
