"""A landline's way to every question that a proven caller can be asked."""

from perudo.service.play import call_session
from perudo.voice.screens import Screen
from tests.support.world import NAMES

WAYS_TO = {
    Screen.FIRST: "",
    Screen.CODE: "2",
    Screen.TALK_CODE: "7",
    Screen.LOBBY: "4",
    Screen.TALK: "4 7",
    Screen.LEVEL: "4 2",
    Screen.HOUSE: "4 3",
    Screen.DICE: "4 3 5",
    Screen.TIMER: "4 3 6",
    Screen.DEALING: "4 3 - - - - 1",
    Screen.NAME: "4 6",
    Screen.RENAMING: "4 6 2662#",
    Screen.TURN: "3",
    Screen.CONFIRM: "3 56",
    Screen.MENU: "3 5#",
    Screen.MORE: "3 5# 0",
    Screen.REPLACING_PIN: "3 5# 5",
    Screen.STEPPING_AWAY: "3 5# 6",
    Screen.LEAVING: "3 5# 7",
    Screen.FORGETTING: "3 5# 0 3",
    Screen.WAIT: "3 12#",
    Screen.REMATCH: "4 3 5 1 * 1 - 0#",
    Screen.IDLE: "4 ~ -",
    Screen.LEAGUE: "8",
    Screen.OPENING: "3 5# 0 8 2",
    Screen.FOUNDING: "4 8 3",
    Screen.GATHERING: "8 3 1 8 4",
    Screen.ROUNDS: "8 2 1 8 5",
    Screen.ENTRANT: "8 2 1 + 8 6",
    Screen.REMOVING: "8 2 1 + 8 6 2#",
    Screen.ENDING_ROUND: "8 2 1 + 1 1 5# 0 8 7",
    Screen.ENDING_TOURNAMENT: "8 2 1 + 1 1 5# 0 8 8",
    Screen.HALL: "8 2 1 + 1 1 5# 0 8 7 1",
}


def screen(world, call):
    return world.service.database.read(lambda db: call_session.load(db, call.sid)).call.screen


def press(world, call, keys):
    """- is a silence, ~ is ten minutes, and + is five friends joining by text."""
    if keys == "~":
        world.now += 600
    elif keys == "+":
        world.code = world["Ana"].table.code
        for name in NAMES[1:6]:
            world[name].send(f"JOIN {world.code} {name}", settle=False)
    else:
        world.settle()
        call.wait() if keys == "-" else call.enter(keys)


def heard_after(call, *entries):
    for entry in entries:
        call.listen()
        call.enter(entry)
    return call.listen()


def call_at(world, question):
    call = world.person("Ana", landline=True).dial()
    for keys in WAYS_TO[question].split():
        press(world, call, keys)
    assert screen(world, call) is question
    return call
