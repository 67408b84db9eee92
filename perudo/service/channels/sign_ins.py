"""Who a browser is. Its cookie holds a secret, which a one-time link or a guest's first game ties to a player."""

from dataclasses import dataclass

from perudo.dialogue.page_refusals import PageRefusal
from perudo.engine.refusal import Refused
from perudo.service.context import Service
from perudo.service.play import erasure, handing_over
from perudo.service.play.links import link_key, new_link
from perudo.service.transaction import Transaction, transact
from perudo.store import handovers, players, sign_ins
from perudo.store.players import Player
from perudo.tables.deadlines import DAY

PHONE_SECONDS = 30 * DAY  # its owner can always text WEB again
GUEST_SECONDS = 365 * DAY  # an idle guest is pruned sooner, unless a club keeps them
RENEWED_AFTER = DAY


@dataclass(frozen=True, slots=True)
class Browser:
    """One browser, signed in or not. `key` is the hash of its secret."""

    service: Service
    key: str

    @classmethod
    def holding(cls, service: Service, secret: str) -> "Browser":
        return cls(service, service.key_for(f"browser:{secret}"))

    def player(self, tx: Transaction) -> Player | None:
        player_id = sign_ins.player_of(tx.db, self.key, tx.now)
        player = tx.player(player_id) if player_id else None
        return player if player and (tx.settings.guests or not player.profile.guest) else None

    def sign_in(self, tx: Transaction, player: Player) -> None:
        sign_ins.save(tx.db, self.key, player.id, tx.now + lifetime(player))

    def become_guest(self, tx: Transaction) -> Player:
        """Sign in as a new guest, who has no name yet."""
        player = tx.new_player(players.GUEST + tx.service.secret())
        player.profile.guest = True
        self.sign_in(tx, player)
        return player

    def sign_out(self, tx: Transaction) -> None:
        """Sign out. If it was their last browser, a guest gives up their seat and a phone goes back to texts."""
        player = self.player(tx)
        sign_ins.remove(tx.db, self.key)
        if player is None or sign_ins.browsers(tx.db, player.id, tx.now):
            return
        sign_ins.delete_links(tx.db, player.id)
        if player.profile.guest:
            erasure.let_go(tx, player)
        else:
            tx.delivery(player).left_page()

    def take_back(self, tx: Transaction, guest_id: int) -> bool:
        """Undo the claim that took this guest from this browser. False if there is none to undo."""
        guest = tx.player(guest_id)
        handover = next((h for h in handovers.of_browser(tx.db, self.key, tx.now) if h.player_id == guest_id), None)
        if guest is None or handover is None:
            return False
        if self.player(tx) is not guest:
            self.sign_out(tx)
        handing_over.take_back(tx, guest, handover)
        self.sign_in(tx, guest)
        return True


def lifetime(player: Player) -> int:
    """How many seconds a browser of theirs stays signed in after it was last used."""
    return GUEST_SECONDS if player.profile.guest else PHONE_SECONDS


def lost_guests(browser: Browser) -> dict[int, str]:
    """The guests whom claims took from this browser and whom it may take back, each with the name that they had."""
    service = browser.service
    return service.database.read(
        lambda db: {h.player_id: h.name or "" for h in handovers.of_browser(db, browser.key, service.clock())}
    )


def take_back(browser: Browser, guest_id: int) -> None:
    """Undo a claim, or raise `Refused`. The same tap a second time finds it done."""

    def step(tx: Transaction) -> None:
        if not (browser.take_back(tx, guest_id) or sign_ins.player_of(tx.db, browser.key, tx.now) == guest_id):
            raise Refused(PageRefusal.NOTHING_TO_TAKE_BACK)

    transact(browser.service, step)


def offer_link(browser: Browser) -> str | None:
    """Make a one-time link that signs another browser in as this one's player. None if it is signed out."""

    def step(tx: Transaction) -> str | None:
        player = browser.player(tx)
        return new_link(tx, player) if player else None

    return transact(browser.service, step)


def link_owner(service: Service, token: str) -> int | None:
    key = link_key(service, token)
    return service.database.read(lambda db: sign_ins.player_of(db, key, service.clock()))


def use_link(token: str, old: Browser, new: Browser) -> bool:
    """Use up a link to sign a browser in, and return whether it is signed in. The same tap again finds that done.

    `old` and `new` are the same browser, before and after its secret is changed.
    """
    key = link_key(new.service, token)

    def step(tx: Transaction) -> bool:
        owner = tx.player(sign_ins.player_of(tx.db, key, tx.now) or 0)
        if owner is None or not sign_ins.remove(tx.db, key):
            return new.player(tx) is not None
        new.sign_in(tx, owner)
        old.sign_out(tx)
        handovers.pass_on(tx.db, old.key, new.key)
        return True

    return transact(new.service, step)


def sign_out(browser: Browser) -> None:
    def step(tx: Transaction) -> None:
        player = browser.player(tx)
        browser.sign_out(tx)
        _keep_out(tx, browser, player)

    transact(browser.service, step)


def forget(browser: Browser) -> bool:
    """Erase this browser's player, and sign it out. False if the erasure has to wait."""

    def step(tx: Transaction) -> bool:
        # The second look is under the player's lock, in case they were taken back during the wait for it.
        if (player := browser.player(tx) and browser.player(tx)) is None:
            return True
        erased = handing_over.forget(tx, player)
        _keep_out(tx, browser, player)
        return erased

    return transact(browser.service, step)


def _keep_out(tx: Transaction, browser: Browser, was: Player | None) -> None:
    """Keep a browser out of the tables that removed its player, by signing it in as a new guest with that ban."""
    if was and tx.settings.guests and not was.usage.blocked and (kept_out := was.usage.still_kept_out(tx.now)):
        browser.become_guest(tx).usage.kept_out = kept_out
