"""Guests' browsers, light enough to run by the hundred on one event loop.

Each makes the requests that seat.js and poll.js would, and sends only the forms that its page has.
"""

import asyncio
import ipaddress
import itertools
import re
import time
from contextlib import suppress
from functools import cached_property

import aiohttp

from perudo.web.long_poll import LONGEST_WAIT
from tests.support.process import PATIENCE
from tests.support.visitor import Page
from tests.support.world import NAMES

NEWS_SECONDS = 0.2  # after a tap, before the page gives up its held request and asks afresh
POLL_SECONDS = 1  # where the server holds no requests
SETTINGS = {"guests": True, "proxies": 1}  # behind a proxy, each browser has an address, and so rate limits, of its own
_ADDRESSES = (ipaddress.ip_address("198.18.0.0") + number for number in itertools.count(1))


class Sight:
    """What a browser showed from the moment `at`. It is parsed only when asked, so as not to slow what is timed."""

    def __init__(self, html):
        self.html, self.at = html, time.perf_counter()

    @cached_property
    def page(self):
        return Page(self.html)

    @property
    def my_turn(self):
        return 'data-turn="' in self.html and 'data-turn=""' not in self.html

    def data(self, name):
        """What the seat's page tells its script, such as its table's code."""
        return re.search(f'data-{name}="(.*?)"', self.html)[1]

    def choose_move(self, chance):
        """The button and the fields that raise by the least, or sometimes doubt."""
        least = re.findall(r'name="face" value="(\d)" data-least="(\d+)"', self.html)
        if self.page.form("dudo") and (not least or chance.random() < 0.2):
            return "dudo", {}
        face, quantity = min(least, key=lambda each: (each[0] == "1", int(each[1])))
        return "bid", {"quantity": quantity, "face": face}


class Browser:
    """`polls` has the time of each request for news. A fault in polling is raised on leaving."""

    def __init__(self, port, name, live="/seat/live"):
        self.name, self.sight, self.polls, self._live = name, None, [], live
        self._session = aiohttp.ClientSession(
            f"http://127.0.0.1:{port}",
            headers={"X-Forwarded-For": str(next(_ADDRESSES))},
            cookie_jar=aiohttp.CookieJar(unsafe=True),  # or it keeps none from a bare address
            raise_for_status=True,
        )
        self._tag, self._fields, self._polling, self._news = "", {}, None, asyncio.Condition()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        try:
            self._stop_polling()
        finally:
            await self._session.close()

    async def open(self, path):
        async with self._session.get(path) as response:
            await self._show(await response.text())

    async def submit(self, button, refused=False, **fields):
        """Send a form that leads to another page, or that is expected to be refused."""
        async with self._post(button, fields, raise_for_status=not refused) as response:
            await self._show(await response.text())

    async def tap(self, button, **fields):
        """Send a form of the seat, whose outcome comes as news. Gives the notices, such as a refusal."""
        before = self.sight
        async with self._post(button, fields, Accept="application/json") as response:
            notices = (await response.json())["notices"].strip()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.sees(lambda sight: sight is not before), NEWS_SECONDS)
        if self.sight is before:
            self.follow()
        return notices

    def follow(self):
        """Ask for news from now on, giving up any request that is being held."""
        self._stop_polling()
        self._polling = asyncio.create_task(self._poll())

    async def sees(self, wanted):
        """The first sight, from the present one on, of which `wanted` is true."""
        async with asyncio.timeout(PATIENCE), self._news:
            await self._news.wait_for(lambda: wanted(self.sight))
            return self.sight

    def _post(self, button, fields, raise_for_status=True, **headers):
        form = self.sight.page.form(button)
        data = form.fields | fields | {"action": button}
        return self._session.post(form.action, data=data, headers=headers, raise_for_status=raise_for_status)

    async def _poll(self):
        while True:
            self.polls.append(time.perf_counter())
            headers = {"If-None-Match": self._tag, "Prefer": f"wait={LONGEST_WAIT}"}
            async with self._session.get(self._live, headers=headers) as response:
                if response.status == 200:
                    self._fields |= await response.json()
                    self._tag = response.headers["ETag"]
                    await self._show("".join(map(str, self._fields.values())))
            if response.status == 304 and "Preference-Applied" not in response.headers:
                await asyncio.sleep(POLL_SECONDS)

    def _stop_polling(self):
        if self._polling and not self._polling.cancel():
            self._polling.result()

    async def _show(self, html):
        self.sight = Sight(html)
        async with self._news:
            self._news.notify_all()


async def deal_table(stack, ports, seats):
    """The browsers of a table that has been dealt with no timer, each on the next of `ports` and waiting for news."""
    host, *guests = browsers = [await stack.enter_async_context(Browser(next(ports), name)) for name in NAMES[:seats]]
    await host.open("/play")
    await host.submit("new", name=host.name)
    code = re.search(r"Table (\d+)", host.sight.page.text)[1]
    for guest in guests:
        await guest.open("/play")
        await guest.submit("join", name=guest.name, code=code)
    await host.submit("set", set_timer=0)
    await host.submit("go")
    dealt = time.perf_counter()
    for browser in browsers:
        browser.follow()
    await news_for_all(browsers, dealt)
    return browsers


async def move(table, chance):
    """The seconds from a tap until the last of the table's pages shows it."""
    (mover,) = (browser for browser in table if browser.sight.my_turn)
    button, fields = mover.sight.choose_move(chance)
    began = time.perf_counter()
    if refusal := await mover.tap(button, **fields):
        raise RuntimeError(f"a move was answered with {refusal}")
    return await news_for_all(table, began)


async def news_for_all(browsers, since):
    """The seconds from `since` until the last of them has had news."""
    sights = await asyncio.gather(*(browser.sees(lambda sight: sight.at > since) for browser in browsers))
    return max(sight.at for sight in sights) - since
