"""Which question comes next, what it asks, and how it listens for the answer."""

from collections.abc import Sequence

from perudo.dialogue.replies import Note
from perudo.language.catalogue import _, speaking
from perudo.language.speech import league, menus
from perudo.language.speech.cues import Cue, Lookup, Remark
from perudo.tables.house import Setting
from perudo.tables.refusal import Denied
from perudo.voice.call import Call, Caller
from perudo.voice.choices import TIMERS, WITH_LANGUAGES, Heard, language_keys, league_choices, talk_answers
from perudo.voice.keypad import move_in
from perudo.voice.prompt import ForeignLine, Listen
from perudo.voice.screens import CODES, HOMES, POLLED, WAY_IN, Screen, home

POLL_SECONDS = 2
CHOICE_SECONDS = 3  # the wait after a single key, to be sure that it is the whole entry
NUMBER_SECONDS = 5
TURN_SECONDS = 7
SILENCES_WITH_SPEECH = 2  # each use is billed, so a caller who says nothing is left with the keypad

_ANYWHERE = (*WAY_IN, Screen.FORGETTING, Screen.LEAGUE, Screen.ENDED)
_OF_A_LEAGUE = (
    *(Screen.OPENING, Screen.FOUNDING, Screen.GATHERING),
    *(Screen.ROUNDS, Screen.ENTRANT, Screen.ENDING_ROUND, Screen.ENDING_TOURNAMENT),
)
_IN_THE_LOBBY = (Screen.LEVEL, Screen.HOUSE, Screen.DICE, Screen.TIMER, Screen.DEALING)
_ASKED_AGAIN = (
    *(Screen.CODE, Screen.LEVEL, Screen.HOUSE, Screen.DICE, Screen.TIMER),
    *(Screen.MENU, Screen.MORE, Screen.ROUNDS),
)
_FIXED = {
    Screen.PICKUP: menus.PICKUP,
    Screen.PIN: menus.PIN,
    Screen.PLAY_OR_TALK: menus.PLAY_OR_TALK,
    Screen.CODE: menus.CODE,
    Screen.TALK_CODE: menus.CODE,
    Screen.LEVEL: menus.LEVEL,
    Screen.DICE: menus.DICE,
    Screen.NAME: menus.NAME,
    Screen.DEALING: menus.DEALING,
    Screen.REPLACING_PIN: menus.REPLACING_PIN,
    Screen.LEAVING: menus.LEAVING,
    Screen.FORGETTING: menus.FORGETTING,
    Screen.IDLE: menus.IDLE,
    Screen.FOUNDING: league.FOUNDING,
    Screen.ENDING_ROUND: league.ENDING_ROUND,
    Screen.ENDING_TOURNAMENT: league.ENDING_TOURNAMENT,
}


def next_screen(call: Call, heard: Heard, said: Sequence[Remark]) -> Screen | None:
    """The question that the entry leads to. A choice that was refused leads back to the one that it answered."""
    if any(isinstance(each, Denied) for each in said) and call.screen in (*_ASKED_AGAIN, Screen.RENAMING):
        return Screen.NAME if call.screen is Screen.RENAMING else call.screen
    return heard.screen


def still_applies(screen: Screen, caller: Caller) -> bool:
    """Whether a question still makes sense, since the table may have moved on while it was open."""
    view = caller.view
    if screen in _OF_A_LEAGUE:
        return any(choice.screen is screen for choice in league_choices(caller).values())
    if screen is Screen.TALK:
        return Setting.TALK in caller.offers.settings
    if screen in _IN_THE_LOBBY:
        return home(view) is Screen.LOBBY
    return screen in _ANYWHERE or (screen in CODES) == (view is None)


def is_menu(screen: Screen) -> bool:
    return screen not in (*HOMES, *WAY_IN, *CODES, Screen.CONFIRM, Screen.IDLE, Screen.ENDED)


def question(call: Call, caller: Caller, said: Sequence[Remark], now: float) -> str:
    """Word the question of any screen but a turn and the wait for one, whose words are the position itself."""
    view, hash_key = caller.view, _(call.hash_word)
    match call.screen:
        case Screen.PIN if caller.profile.pin.locked(now):
            return menus.locked_out(caller.textable, hash_key)
        case Screen.PIN if caller.profile.pin.hashed is None and not caller.textable:
            return menus.no_pin(hash_key)
        case Screen.CONFIRM if move := move_in(view.game if view else None, call.pending):
            return menus.read_back(move)
        case Screen.RENAMING:
            return menus.name_read_back(call.pending)
        case Screen.TIMER:
            return menus.timer(TIMERS)
        case Screen.FIRST:
            return _(menus.REST_OF_FIRST) if Lookup.OTHER_CHOICES in said else menus.first(caller.gathered, hash_key)
        case Screen.MENU if view and view.game and Cue.REPEAT not in said:
            return menus.short_menu(caller.offers, hash_key)
        case Screen.MENU:
            return menus.menu(caller.offers, caller.profile.ring)
        case Screen.ENDED:
            return menus.goodbye(bool(view and view.my_turn), caller.profile.ring and caller.may_ring)
        case Screen.LOBBY if view:
            return menus.lobby(view, caller.offers, hash_key)
        case Screen.STEPPING_AWAY if view:
            return menus.stepping_away(view)
        case Screen.MORE:
            return menus.more(caller.offers)
        case Screen.TALK if view:
            return menus.talk(view, talk_answers(caller.offers))
        case Screen.HOUSE if view:
            return menus.house(view, caller.texts)
        case Screen.REMATCH if view:
            return menus.rematch(view, caller.offers)
        case Screen.DEALING if view and view.tournament:
            return league.starting(view.tournament)
        case Screen.HALL if view:
            return league.between_heats(view, recap=Note.STANDINGS not in said)
        case Screen.LEAGUE:
            return league.menu(league_choices(caller))
        case Screen.OPENING:
            return league.opening(seated=view is not None)
        case Screen.GATHERING:
            return league.gathering(seated_elsewhere=bool(view and not view.club))
        case Screen.ROUNDS:
            return league.rounds()
        case Screen.ENTRANT if caller.league:
            return league.whom_to_remove(caller.league, hash_key)
        case Screen.REMOVING:
            return league.removing(call.pending)
    return _(_FIXED[call.screen], hash=hash_key)


def language_offers(call: Call) -> tuple[ForeignLine, ...]:
    """Offer each other language's key, in that language's own words and voice."""
    offers = []
    for key, code in language_keys().items() if call.screen in WITH_LANGUAGES else ():
        with speaking(code):
            offers.append(ForeignLine(menus.this_language(key), code))
    return tuple(offers)


def how_to_listen(call: Call, caller: Caller) -> Listen | None:
    match call.screen:
        case Screen.ENDED:
            return None
        case Screen.TURN:
            return Listen(TURN_SECONDS, speech=caller.speech and call.silences < SILENCES_WITH_SPEECH, waiting=True)
        case Screen.PIN | Screen.CODE | Screen.TALK_CODE | Screen.NAME | Screen.ENTRANT:
            return Listen(NUMBER_SECONDS)
    return Listen(POLL_SECONDS, waiting=True) if call.screen in POLLED else Listen(CHOICE_SECONDS)
