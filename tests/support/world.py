"""The whole product on the simulator, with a clock that moves only when told.

Webhooks are signed, texts leave through the real SDK over HTTP, and the database is real. The worker has no threads
here: `settle` does its job.
"""

import random
import re
from collections import Counter
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urlencode, urlsplit
from wsgiref.util import setup_testing_defaults

from sqlalchemy import event, select
from sqlmodel import SQLModel
from werkzeug.test import run_wsgi_app

from perudo import wiring
from perudo.bots.binomial import binomial
from perudo.engine.moves import Bid, Dudo
from perudo.service import outages
from perudo.service.delivery import dispatch, receipts, whatsapp
from perudo.service.operator import recovery
from perudo.service.play import timers
from perudo.settings import Settings
from perudo.simulator import Twilio
from perudo.store import players, tables
from perudo.store.schema import migrate
from perudo.web.television_memory import InFile
from tests.support import caches

ACCOUNT = "AC" + "0" * 32
TOKEN = "test-token"
NUMBER = "+12025550100"
PUBLIC_URL = "https://perudo.example"
NOON = datetime(2026, 3, 2, 17, tzinfo=UTC).timestamp()  # in Washington, where the test phones are
NAMES = ("Ana", "Ben", "Carla", "Dev", "Elena", "Femi", "Grace", "Hugo")
NO_LIMITS = {"segments_per_second": 0, "daily_segments": 0, "monthly_budget": 0, "texts_per_minute": 0}
DEFAULT_GUARDS = {name: Settings.model_fields[name].default for name in [*NO_LIMITS, "repeat_seconds"]}


def yardstick(level, view, reveals, chance):
    """Stands in for every level, so that tuning the computer players changes no conversation."""
    return binomial(view)


def hasty(view):
    """Choose the moves that end a game soonest: the opener claims every die, and is doubted."""
    return Dudo() if view.bids else Bid(view.dice_in_play, 6)


def settings_for(database_url, twilio):
    return NO_LIMITS | {
        "account_sid": ACCOUNT,
        "auth_token": TOKEN,
        "phone_number": NUMBER,
        "public_url": PUBLIC_URL,
        "database_url": database_url,
        "twilio_api_url": twilio.api_url,
        "repeat_seconds": 0,
    }


class World:
    def __init__(self, database_url, seed=0, choose=yardstick, party=False, **settings):
        self.now = NOON
        number = settings.get("phone_number", NUMBER)
        self.twilio = Twilio(ACCOUNT, TOKEN, number, clock=lambda: self.now, seed=seed, transport=self._post)
        self._parts = {"clock": lambda: self.now, "chance": random.Random(seed), "choose": choose, "party": party}
        self._screens = InFile(Path(f"{database_url.removeprefix('sqlite:///')}.television")) if party else None
        self._settings = settings_for(database_url, self.twilio)
        self.people = {}
        self.faults_expected = False
        self.service = None
        self._drained = 0
        self.restart(**settings)

    def restart(self, **settings):
        """A new process on the same database."""
        if self.service:
            self.service.database.close()
        self._settings |= settings
        self.settings = Settings(**self._settings)
        self.service = wiring.build_service(self.settings, **self._parts)
        self.service.database.engine.update_execution_options(compiled_cache=caches.STATEMENTS)
        if self.service.database.sqlite:
            # No test cuts the power, so none need wait for the disk.
            event.listen(self.service.database.engine, "connect", lambda db, _: db.execute("PRAGMA synchronous=OFF"))
        migrate(self.service.database)
        recovery.open_if_backup(self.service)
        outages.start_afresh(self.service)
        self.app = wiring.build_app(self.service, self._screens)
        self.app.jinja_env.bytecode_cache = caches.TEMPLATES
        self.client = self.app.test_client()
        self.twilio.point_at(self.settings.public_url)

    def close(self):
        self.service.waiting_pages.close()
        self.twilio.close()
        self.service.database.close()

    def __getitem__(self, name):
        return self.people.get(name) or self.person(name)

    def person(self, name, address=None, **kind):
        count = len(self.people) + 1
        ours = self.settings.phone_number
        if address is None and ours and not ours.startswith("+1"):
            address = f"{ours[:-4]}{count:04}"
        address = address or f"+1202{555 + count // 100}01{count % 100:02}"
        return self.people.setdefault(name, Person(self, name, self.twilio.phone(address, **kind)))

    def catch_up(self):
        """Do all that a worker would do now, in this thread. Twilio's callbacks are not delivered."""
        whatsapp.warn_of_closing_windows(self.service)
        while True:
            if timers.run_due(self.service) + receipts.expire_leases(self.service):
                continue
            if (outgoing := dispatch.take_next(self.service)) is None:
                return
            dispatch.send(self.service, outgoing)

    def settle(self):
        self.catch_up()
        while self.twilio.flush():
            self.catch_up()

    def wait(self, seconds, step=None):
        """Let time pass, with the worker looking every `step` seconds."""
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + (step or seconds))
            self.settle()

    def drain(self):
        """Let time pass until a paced number has sent all that it can."""
        while segments := self.twilio.bill.segments_out - self._drained:
            self._drained += segments
            self.wait(segments / (self.settings.segments_per_second or float("inf")))

    def seat(self, count, *commands):
        """A private table of the first few names. The host sends the commands, and all that was said is read."""
        host, *guests = people = [self[name] for name in NAMES[:count]]
        self.code = re.search(r"Table (\d+)", host.ask(f"NEW {host.name}"))[1]
        for guest in guests:
            guest.send(f"JOIN {self.code} {guest.name}", settle=False)  # so that one text tells of them all
        self.settle()
        for command in commands:
            host.send(command)
        for person in people:
            person.read()
        return people

    def deal(self, count, *commands):
        """A dealt table's people, in the order in which they will move."""
        people = self.seat(count, *commands, "GO")
        first = people.index(self.mover)
        return people[first:] + people[:first]

    @property
    def table(self):
        """The state, hidden dice and all, of the table that `seat` made, or else of the one that has `self.code`."""
        stored = self.service.database.read(lambda db: tables.lock_by_code(db, self.code))
        return stored and stored.table

    def tables(self):
        return self._all(tables, tables.tables)

    def players(self):
        return self._all(players, players.players)

    @property
    def mover(self):
        return self.people[self.table.mover.name]

    def dump(self):
        """Every row of the database, as text. Each is made a tuple, since a row's own text cuts long values short."""
        everything = [table.select() for table in SQLModel.metadata.sorted_tables]
        return self.service.database.read(
            lambda db: str([sorted(str(tuple(row)) for row in db.execute(rows)) for rows in everything])
        )

    def play_out(self, choose=binomial, between=lambda: None):
        """Everyone at the table moves by text until the game is over. Choose `hasty` if only the end matters."""
        tries = Counter()
        while (table := self.table).mover:
            tries[table.turn.number] += 1
            assert tries[table.turn.number] < 50, f"{table.mover.name}'s move is never played"
            self.mover.send(typed(choose(table.game.view(table.mover.id))))
            between()

    def _all(self, store, rows):
        return self.service.database.read(
            lambda db: [store.get(db, each) for (each,) in db.execute(select(rows.c.id).order_by(rows.c.id)).all()]
        )

    def _post(self, url, form, headers):
        """Hand a webhook to the app as a WSGI server would, which is far cheaper than Flask's test client."""
        parts, body = urlsplit(url), urlencode(form).encode()
        environ = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()} | {
            "REQUEST_METHOD": "POST" if form else "GET",
            "SCRIPT_NAME": "",
            "PATH_INFO": unquote(parts.path, "latin-1"),
            "QUERY_STRING": parts.query,
            "CONTENT_TYPE": headers["Content-Type"],
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": BytesIO(body),
        }
        setup_testing_defaults(environ)
        chunks, status, answered = run_wsgi_app(self.app, environ, buffered=True)
        return int(status[:3]), answered.get("Content-Type"), b"".join(chunks)


class Person:
    def __init__(self, world, name, phone):
        self.world, self.name, self.phone = world, name, phone
        self._read = 0

    def send(self, body, settle=True, **form):
        delivery = self.phone.text(body, **form)
        assert delivery.status == 200, f"{body!r} was answered with {delivery.status}"
        if settle:
            self.world.settle()
        return delivery

    def read(self):
        """The texts that have come since the last look."""
        fresh, self._read = self.phone.inbox[self._read :], len(self.phone.inbox)
        return [text.body for text in fresh]

    def ask(self, body, **form):
        """Send a text, and return the one text that answers it."""
        self.read()
        self.send(body, **form)
        (answer,) = self.read()
        return answer

    @property
    def stored(self):
        key = self.world.service.key_for(self.phone.address)
        return self.world.service.database.read(lambda db: players.lock_by_key(db, key))

    @property
    def table(self):
        """The state of the table at which they sit, if any."""
        table_id = self.stored and self.stored.table_id
        return table_id and self.world.service.database.read(lambda db: tables.get(db, table_id)).table

    def dial(self, **how):
        call = self.phone.dial(**how)
        self.world.settle()
        return call


def typed(move):
    if named := getattr(move, "bid", None):
        return f"EXACT {typed(named)}"
    return f"{move.quantity} {move.face}" if isinstance(move, tuple) else type(move).__name__.upper()
