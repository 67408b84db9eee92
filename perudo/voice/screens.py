"""The questions that a caller can be asked, and the one that their table calls for."""

from enum import StrEnum, auto

from perudo.clubs.tournament import Stage
from perudo.tables.table import Phase
from perudo.tables.view import TableView


class Screen(StrEnum):
    """The question that the caller was last asked, which is what their next entry answers."""

    PICKUP = auto()  # we rang, and voicemail may have answered
    PIN = auto()
    PLAY_OR_TALK = auto()
    CODE = auto()
    TALK_CODE = auto()  # of the table at which they would only talk
    TALK_ONLY = auto()
    IDLE = auto()
    ENDED = auto()
    # Homes, where a caller is when in no menu
    FIRST = auto()
    LOBBY = auto()
    TURN = auto()
    WAIT = auto()
    REMATCH = auto()
    HALL = auto()  # between a tournament's heats, and after it
    # Menus
    LEVEL = auto()
    HOUSE = auto()
    DICE = auto()
    TIMER = auto()
    MENU = auto()
    MORE = auto()
    NAME = auto()
    TALK = auto()
    LEAGUE = auto()  # clubs and tournaments
    ROUNDS = auto()
    ENTRANT = auto()  # whom to remove
    # "Are you sure?"
    CONFIRM = auto()  # of a move
    DEALING = auto()
    RENAMING = auto()
    REPLACING_PIN = auto()
    STEPPING_AWAY = auto()
    LEAVING = auto()
    FORGETTING = auto()
    OPENING = auto()  # a tournament
    FOUNDING = auto()
    GATHERING = auto()
    REMOVING = auto()
    ENDING_ROUND = auto()
    ENDING_TOURNAMENT = auto()


HOMES = (Screen.FIRST, Screen.LOBBY, Screen.TURN, Screen.WAIT, Screen.REMATCH, Screen.HALL)
IN_PLAY = (Screen.TURN, Screen.WAIT, Screen.CONFIRM)
UNPROVEN = (Screen.PICKUP, Screen.PIN)  # we do not yet know that it is the phone's owner
WAY_IN = (*UNPROVEN, Screen.PLAY_OR_TALK)
CODES = (Screen.CODE, Screen.TALK_CODE)
POLLED = (Screen.LOBBY, Screen.WAIT, Screen.REMATCH, Screen.HALL)
"""Screens on which the caller waits for others, and Twilio asks us for news every couple of seconds."""


def home(view: TableView | None) -> Screen:
    """The screen for a caller who is in no menu."""
    if view is None or view.mine is None:
        return Screen.FIRST
    if (view.tournament and view.tournament.stage is not Stage.ENTRY) or (view.fixture and not view.game):
        return Screen.HALL
    if view.phase is Phase.OVER or not view.mine.ready:
        return Screen.REMATCH
    if view.phase is Phase.LOBBY:
        return Screen.LOBBY
    return Screen.TURN if view.my_turn else Screen.WAIT
