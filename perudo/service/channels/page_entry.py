"""A browser comes in at /play. It becomes a guest only if it may sit, watch, or claim to be someone."""

import hmac
from dataclasses import dataclass
from itertools import islice

from perudo.clubs.club import Club
from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.requests import Join, New, Request
from perudo.engine.refusal import Refused
from perudo.language import naming
from perudo.service.channels import double_taps, onlookers
from perudo.service.channels.pages import mark_shown, perform_or_undo
from perudo.service.channels.sign_ins import Browser
from perudo.service.context import Service
from perudo.service.play import claims, seating
from perudo.service.transaction import Transaction, transact
from perudo.store import tables
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables import people
from perudo.tables.claims import Unclaimable
from perudo.tables.events import Exit
from perudo.tables.refusal import Denied

MEMBERS_LISTED = 24


@dataclass(frozen=True, slots=True)
class Newcomer:
    """A browser that asks to come in.

    `name` is as typed. `another` is set once they have said that the known player of that name is someone else.
    """

    browser: Browser
    name: str
    language: str
    another: bool = False
    form: str = ""  # its digest


@dataclass(frozen=True, slots=True)
class Welcome:
    """What someone who was invited may know of a table before sitting down: for a club, its name and members."""

    club: str | None = None
    members: tuple[str, ...] = ()


def welcome(service: Service, code: str, key: str | None) -> Welcome | None:
    """Look at the table of an invitation, or return None unless the key is this table's. A key of None fits any."""
    if (stored := service.database.read(lambda db: tables.get_by_code(db, code))) is None:
        return None
    table = stored.table
    if key is not None and not hmac.compare_digest(key.encode(), table.invitation_key.encode()):
        return None
    return Welcome(table.club.name, _regulars(table.club)) if table.club else Welcome()


def enter(newcomer: Newcomer, request: Request, vacant: str = "") -> None:
    """Carry out a newcomer's request, or raise `Refused` having changed nothing. Its replies wait for the seat's page.

    `vacant` is the code that a party's television shows. If nobody sits there, a new table or tournament is opened at
    it.
    """

    def step(tx: Transaction) -> None:
        known = newcomer.browser.player(tx)
        if known and known.table_id and double_taps.is_repeat(tx, known, newcomer.form):
            return
        requests = [request]
        if vacant and (shown := _table(tx, vacant)) and not shown.table.seats:
            requests = [Join(vacant)] if request == New() else [Join(vacant), request]
        for each in requests:
            if isinstance(each, Join) and not newcomer.another:
                _refuse_namesake(tx, newcomer, each.code)
        player = _player_for(tx, newcomer)
        *_, replies = [perform_or_undo(tx, player, each) for each in requests]
        double_taps.note(tx, player, newcomer.form)
        tx.reply(player, *mark_shown(tx, player), *replies)

    transact(newcomer.browser.service, step)


def watch(newcomer: Newcomer, code: str) -> None:
    """Watch a table until it has a seat, or raise `Refused` and change nothing."""

    def step(tx: Transaction) -> None:
        if not newcomer.another:
            _refuse_namesake(tx, newcomer, code)
        player, stored = _player_for(tx, newcomer), _table(tx, code)
        if stored is None or not player.profile.name:
            raise Refused(Denied.BAD_NAME)
        if tx.hall_or_table_of(player) is not stored:
            onlookers.watch(tx, player, stored)

    transact(newcomer.browser.service, step)


def claim(newcomer: Newcomer, code: str | None) -> None:
    """Say that this browser is the guest whom that table knows by its name, or raise `Refused` and change nothing."""
    browser, name = newcomer.browser, naming.chosen(newcomer.name) or newcomer.name

    def step(tx: Transaction) -> None:
        claimant, stored = browser.player(tx), _table(tx, code)
        if stored is None or (wanted := people.named(stored.table, name)) is None:
            raise Refused(Unclaimable.NOBODY_OF_THAT_NAME)
        if claimant and claimant.id == wanted:
            tx.reply(claimant, *perform_or_undo(tx, claimant, Join(stored.table.code)))
            return
        if claimant:
            if not claimant.profile.guest:
                raise Refused(PageRefusal.NOT_A_GUEST)
            seating.require_free(tx, claimant)
        if browser.take_back(tx, wanted):  # it was theirs before, so nobody need agree
            return
        claimant = claimant or _player_for(tx, newcomer)
        seating.require_welcome(tx, claimant, stored)
        seating.stand(tx, claimant, Exit.WENT_ELSEWHERE)
        claims.check(tx, stored, wanted, claimant)
        claims.make(tx, stored, wanted, claimant)

    transact(browser.service, step)


def _refuse_namesake(tx: Transaction, newcomer: Newcomer, code: str | None) -> None:
    """Refuse a name that the table knows as someone else's, so that the page can ask "Is it you?".

    If that person cannot be claimed, the refusal says why.
    """
    player, stored = newcomer.browser.player(tx), _table(tx, code)
    if stored is None or (player and not player.profile.guest):
        return
    own_name = player.profile.name if player else None
    name = naming.chosen(newcomer.name) if newcomer.name else own_name
    if player:
        if code:
            seating.require_welcome(tx, player, stored)
        if name == own_name and player.id in people.known(stored.table):  # perhaps as AnaB
            return
    if name and (namesake := people.named(stored.table, name)) and namesake != (player and player.id):
        claims.check(tx, stored, namesake, player)
        raise Refused(PageRefusal.NAMESAKE)


def _player_for(tx: Transaction, newcomer: Newcomer) -> Player:
    """Find or make this browser's player, and give them the name that was typed."""
    player = newcomer.browser.player(tx) or newcomer.browser.become_guest(tx)
    if player.profile.guest:
        player.profile.language = player.profile.language or newcomer.language
    if newcomer.name:
        if (name := naming.chosen(newcomer.name)) is None:
            raise Refused(Denied.BAD_NAME)
        player.profile.name = name
    player.seen_at = tx.now
    claims.withdraw(tx, player)
    return player


def _table(tx: Transaction, code: str | None) -> StoredTable | None:
    """Lock the table with this code, or its hall if it is a heat. With no code it is the open table, if any."""
    if code is None:
        return tx.open_table()
    if (stored := tx.table_by_code(code)) is None:
        raise Refused(Denied.NO_SUCH_TABLE)
    return tx.hall_or_table(stored)


def _regulars(club: Club) -> tuple[str, ...]:
    """The names of the members who have played most, in alphabetical order."""
    staying = (member.name for number in club.regulars if (member := club.members[number]).name and not member.left)
    return tuple(sorted(set(islice(staying, MEMBERS_LISTED))))
