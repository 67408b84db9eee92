"""A tournament of texters, a caller and a guest, at which people come late, step away and leave."""

from itertools import cycle

from perudo.bots.binomial import binomial
from perudo.clubs.tournament import Stage
from perudo.language.catalogue import LANGUAGES
from perudo.language.pages import language_name
from perudo.voice.keypad import keys_for
from tests.support import tournaments
from tests.support.visitor import Visitor
from tests.support.world import NAMES, typed
from tests.truth.mixed import MixedEvening

ANYONES = {"STANDINGS": 6, "STATUS": 6, "NAME Juno": 1, "AWAY": 1, "BACK": 1, "LEAVE": 1, "GO": 1, "AGAIN": 1, "2 3": 1}
ANYONES |= dict.fromkeys(["END ROUND", "BOARD", "COMMANDS", "SET"], 1)
HOSTS = {"PAUSE": 2, "GO": 3, "END ROUND": 1, "SET TIMER 2m": 1, "STANDINGS": 1, "KICK Dev": 1}
MOST_STEPS = 300


class MixedTournament(MixedEvening):
    """The world's table is the hall."""

    def play_through(self, rounds):
        self.begin(rounds)
        for _ in range(MOST_STEPS):
            if self.hall.tournament.stage is Stage.OVER:
                break
            self.go_on()
        self.text(self._anyone(), "STANDINGS")
        self.look()

    @property
    def hall(self):
        return self.table

    def begin(self, rounds):
        host, *others = (self.world[name] for name in NAMES[:5])
        self.text(host, f"TOURNAMENT {host.name}")
        self.world.code = host.table.code
        for person in others:
            self.text(person, f"JOIN {self.world.code} {person.name}")
        for person, language in zip(self.chance.sample([host, *others], 4), cycle(LANGUAGES)):
            self.text(person, language_name(language))
        self.caller, self.guest = others[-1], Visitor(self.world, "Gia")
        self.guest.enter(code=self.world.code)
        self.caller.dial()
        for command in ("SET DICE 1", f"SET ROUNDS {rounds}", self.chance.choice(["BOT", "STATUS"])):
            self.text(host, command)
        self.look()
        while self.hall.tournament.stage is Stage.ENTRY:
            self.text(host, "GO")

    def go_on(self):
        if heats := tournaments.heats(self.world):
            self._move_at(self.chance.choice(heats))
        else:
            self.world.wait(10)
            self.world.drain()
        match self.chance.choices(["anyone", "host", "latecomer", "look", None], [6, 3, 1, 5, 5])[0]:
            case "anyone":
                self.text(self._anyone(), *self.chance.choices(list(ANYONES), list(ANYONES.values())))
            case "host":
                self._as_host(*self.chance.choices(list(HOSTS), list(HOSTS.values())))
            case "latecomer":
                self.text(self.world[NAMES[5]], f"JOIN {self.world.code} {NAMES[5]}")
            case "look":
                self.look()

    def look(self):
        if call := self._call_of(self.caller):
            call.wait()
            if self.caller.table and self.chance.random() < 0.3:
                for keys in ("5#", "8", "1"):  # the standings
                    self.key(call, keys)
        self.guest.open()
        for table in [self.hall, *tournaments.heats(self.world)[:1]]:
            self.world.client.get(
                f"/t/{table.token}/live", headers={"Accept-Language": self.chance.choice([*LANGUAGES])}
            )

    def _move_at(self, heat):
        move, mover = binomial(heat.game.view(heat.mover.id)), self._seated(heat).get(heat.mover.id)
        if heat.mover.guest:
            self._on_the_page(self.guest, move)
        elif mover is None:  # a computer player, which waits while everyone is away
            self.come_back()
        elif call := self._call_of(mover):
            call.wait()
            self.key(call, f"{keys_for(move)}#")
            if mover.table.turn == heat.turn:
                call.hang_up()  # it was read back, and they will text
        else:
            self.text(mover, typed(move))
