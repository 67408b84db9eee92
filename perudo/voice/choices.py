"""What each single key does in each menu. `language.speech.menus` reads out those that are allowed."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from perudo.clubs.tournament import Stage
from perudo.dialogue.offers import Offers
from perudo.dialogue.requests import Admit, Ask, Bots, Explain, Found, Join, Kick, Name, New, Request, Set, Speak
from perudo.language.catalogue import other_languages
from perudo.language.speech.cues import Lookup, Remark
from perudo.players.level import Level
from perudo.tables import talkers
from perudo.tables.house import Setting
from perudo.tables.view import TableView
from perudo.voice.call import Call, Caller
from perudo.voice.screens import Screen

TIMERS = (60, 5 * 60, 3600, 12 * 3600)
LANGUAGE_KEYS = (6, 61, 62)
LEAGUE_KEY = "8"
TALK_KEY = 7
WITH_LEAGUE = (Screen.FIRST, Screen.LOBBY, Screen.REMATCH, Screen.HALL, Screen.MORE)
WITH_TALK = (Screen.LOBBY, Screen.REMATCH, Screen.MORE)
WITH_LANGUAGES = (Screen.FIRST, Screen.MORE)
PARENTS = {
    Screen.DICE: Screen.HOUSE,
    Screen.TIMER: Screen.HOUSE,
    Screen.MORE: Screen.MENU,
    Screen.ROUNDS: Screen.LEAGUE,
    Screen.ENTRANT: Screen.LEAGUE,
}
"""The screen to which star leads from each of these. From any other, it leads home."""


@dataclass(frozen=True, slots=True)
class PinGuess:
    digits: str


@dataclass(frozen=True, slots=True)
class TalkOnly:
    """A request to join a table only to talk. With no code, it is the caller's own table."""

    code: str | None = None


class Proof(Enum):
    """A caller's answer on the way in, before they may hear their dice."""

    PICKED_UP = auto()
    PLAYING = auto()  # and so not on speaker
    PIN_FORGOTTEN = auto()


class Heard(NamedTuple):
    """What a caller's entry meant. `screen` is the next question, or None for whichever the table calls for."""

    request: Request | PinGuess | Proof | TalkOnly | None = None
    screen: Screen | None = None
    cue: Remark | None = None
    pending: str = ""


_FORGET = Heard(Ask.FORGET, Screen.FORGETTING)
_CONFIRMED = {
    Screen.DEALING: Heard(Ask.GO),
    Screen.REPLACING_PIN: Heard(Ask.PIN),
    Screen.STEPPING_AWAY: Heard(Ask.AWAY, Screen.ENDED),
    Screen.LEAVING: Heard(Ask.LEAVE),
    Screen.FORGETTING: Heard(Ask.ERASE, Screen.ENDED),
    Screen.IDLE: Heard(Ask.RING_ON, Screen.ENDED),
    Screen.OPENING: Heard(New(tournament=True)),
    Screen.FOUNDING: Heard(Found()),
    Screen.GATHERING: Heard(Ask.GATHER),
    Screen.ENDING_ROUND: Heard(Ask.END_ROUND),
    Screen.ENDING_TOURNAMENT: Heard(Ask.END_TOURNAMENT),
}
CONFIRMATIONS = (*_CONFIRMED, Screen.REMOVING)


def choices(call: Call, caller: Caller) -> dict[str, Heard]:
    """What each key means on the call's screen."""
    keys = {str(key): choice for key, choice in _choices(call, caller).items()}
    if call.screen in WITH_LANGUAGES:
        keys |= {str(key): Heard(Speak(code)) for key, code in language_keys().items()}
    if call.screen in WITH_TALK:
        talk = Set(Setting.TALK, bool(caller.view and caller.view.house.talk))
        keys[str(TALK_KEY)] = _asking_first(talk, Screen.TALK, caller.offers)
    if call.screen in WITH_LEAGUE:
        keys[LEAGUE_KEY] = _to(Screen.LEAGUE)
    return keys


def league_choices(caller: Caller) -> dict[int, Heard]:
    """The keys of the menu of clubs and tournaments. Each is there only while it is allowed."""
    view, offers = caller.view, caller.offers
    tournament = caller.league.tournament if caller.league else None
    entered = tournament and tournament.stage is Stage.ENTRY
    offered = {
        1: Ask.STANDINGS in offers and Heard(Ask.STANDINGS),
        2: New(tournament=True) in offers and not entered and _to(Screen.OPENING),
        3: Found() in offers and not (view and view.club) and _to(Screen.FOUNDING),
        4: Ask.GATHER in offers and _to(Screen.GATHERING),
        5: Setting.ROUNDS in offers.settings and _to(Screen.ROUNDS),
        6: tournament and offers.removable and _to(Screen.ENTRANT),
        7: Ask.END_ROUND in offers and _to(Screen.ENDING_ROUND),
        8: Ask.END_TOURNAMENT in offers and _to(Screen.ENDING_TOURNAMENT),
    }
    return {key: choice for key, choice in offered.items() if isinstance(choice, Heard)}


def talk_answers(offers: Offers) -> dict[int, Admit]:
    """Give a key to each answer to those who call only to talk: from 2 to let one in, and from 5 to drop one."""
    admitting = [each for each in offers.admissions if each.agreed]
    dropping = [each for each in offers.admissions if not each.agreed]
    return dict(enumerate(admitting, start=2)) | dict(enumerate(dropping, start=2 + talkers.MOST))


def language_keys() -> dict[int, str]:
    """The key for each language other than the call's."""
    return dict(zip(LANGUAGE_KEYS, other_languages(), strict=False))


def _choices(call: Call, caller: Caller) -> dict[int, Heard]:
    view, offers, screen = caller.view, caller.offers, call.screen
    match screen:
        case Screen.FIRST:
            keys = _numbered(Heard(Join()), _to(Screen.CODE), Heard(Ask.SOLO), Heard(New()), Heard(Explain()))
            return keys | {TALK_KEY: _to(Screen.TALK_CODE), 9: Heard(cue=Lookup.OTHER_CHOICES), 0: _FORGET}
        case Screen.PLAY_OR_TALK:
            return {1: Heard(Proof.PLAYING), TALK_KEY: Heard(TalkOnly(), screen)}
        case Screen.TALK if view:
            answers = {key: Heard(answer) for key, answer in talk_answers(offers).items()}
            return {1: Heard(Set(Setting.TALK, not view.house.talk))} | answers
        case Screen.LOBBY if view:
            return _numbered(
                _deal(call, view, offers),
                _asking_first(Bots(), Screen.LEVEL, offers),
                _asking_first(Set(Setting.DICE, view.house.rules.dice), Screen.HOUSE, offers),
                Heard(cue=Lookup.INVITATION),
                _to(Screen.MENU),
                _to(Screen.NAME),
            )
        case Screen.LEVEL:
            return _numbered(*(Heard(Bots(1, level)) for level in Level))
        case Screen.HOUSE if view:
            rules = view.house.rules
            return _numbered(
                _set(Setting.WILD, not rules.wild),
                _set(Setting.PALIFICO, not rules.palifico),
                _set(Setting.EXACT, not rules.exact),
                _set(Setting.LADDER, not rules.ladder),
                _to(Screen.DICE),
                _to(Screen.TIMER),
                _set(Setting.QUIET, not view.house.quiet),
                _set(Setting.ODDS, not view.odds),
                _set(Setting.CLASSIC, not rules.classic),
            )
        case Screen.DICE:
            return {dice: _set(Setting.DICE, dice) for dice in range(10)}
        case Screen.TIMER:
            return {key: _set(Setting.TIMER, seconds) for key, seconds in enumerate((0, *TIMERS))}
        case Screen.REMATCH:
            return {1: Heard(Ask.AGAIN), 2: _to(Screen.LEAVING), 3: Heard(Ask.REVIEW), 5: _to(Screen.MENU)}
        case Screen.HALL:
            return {1: Heard(Ask.STANDINGS), 2: _to(Screen.LEAVING), 3: Heard(Ask.REVIEW), 5: _to(Screen.MENU)}
        case Screen.LEAGUE:
            # Where these two are not allowed, they go straight to hearing why.
            refused = {2: Heard(New(tournament=True), screen), 4: Heard(Ask.GATHER, screen)}
            return refused | league_choices(caller)
        case Screen.ROUNDS:
            return {rounds: Heard(Set(Setting.ROUNDS, rounds)) for rounds in range(10)}
        case Screen.ENTRANT if hall := caller.league:
            return {s.id: Heard(screen=Screen.REMOVING, pending=s.name) for s in hall.seats if s.id != hall.me}
        case Screen.REMOVING:
            return _numbered(Heard(Kick(call.pending)), Heard())
        case Screen.MENU:
            return {0: _to(Screen.MORE)} | _numbered(
                Heard(Explain()),
                Heard(Ask.ODDS),
                Heard(Ask.STATUS),
                Heard(Ask.RING_OFF if caller.profile.ring else Ask.RING_ON),
                _to(Screen.REPLACING_PIN),
                _to(Screen.STEPPING_AWAY),
                _to(Screen.LEAVING),
                Heard(Ask.SKIP),
                Heard(cue=Lookup.LAST_REVEAL),
            )
        case Screen.MORE:
            keys = _numbered(Heard(cue=Lookup.INVITATION), _to(Screen.NAME), _FORGET)
            keys[5] = Heard(Ask.BUDGET)
            keys[4] = Heard(Ask.UNPAUSE if Ask.UNPAUSE in offers else Ask.PAUSE)
            return keys
        case Screen.RENAMING:
            return _numbered(Heard(Name(call.pending)), _to(Screen.NAME))
        case _ if screen in _CONFIRMED:
            return _numbered(_CONFIRMED[screen], Heard())
    return {}


def _deal(call: Call, view: TableView, offers: Offers) -> Heard:
    """Deal at once, unless that starts a tournament or the key may have been meant for a menu that has closed."""
    return _asking_first(Ask.GO, Screen.DEALING, offers) if view.tournament or "1" in call.stray else Heard(Ask.GO)


def _asking_first(request: Request, question: Screen, offers: Offers) -> Heard:
    """Go to the question that leads to a request. If it is not allowed, make it at once, so that they hear why."""
    return _to(question) if request in offers else Heard(request)


def _to(screen: Screen) -> Heard:
    return Heard(screen=screen)


def _set(setting: Setting, value: int) -> Heard:
    return Heard(Set(setting, value), Screen.HOUSE)


def _numbered(*choices: Heard) -> dict[int, Heard]:
    return dict(enumerate(choices, start=1))
