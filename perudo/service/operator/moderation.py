"""What the operator may do: close a table, and block, unblock or erase a phone or a guest.

Doing any of them twice, as a double click does, has the same result as doing it once.
"""

import phonenumbers

from perudo.service import addresses
from perudo.service.context import Service
from perudo.service.play import consent, erasure
from perudo.service.play.phones import Phone
from perudo.service.transaction import Transaction, transact
from perudo.settings.validators import own_region
from perudo.store import players
from perudo.store.players import Player
from perudo.tables.commands import Close
from perudo.tables.events import Exit
from perudo.tables.table import Phase

_CHANNELS = (addresses.WHATSAPP, "rcs:", "")

Target = int | Phone
"""A player's id, or a phone."""


def phone_of(service: Service, typed: str) -> Phone | None:
    """Read a number as people write it, with or without our own country code, and perhaps after `whatsapp:`."""
    typed = typed.strip().lower()
    channel = next(each for each in _CHANNELS if typed.startswith(each))
    try:
        number = phonenumbers.parse(typed.removeprefix(channel), own_region(service.settings.phone_number))
    except phonenumbers.NumberParseException:
        return None
    address = channel + phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    usual = phonenumbers.parse(addresses.to_dial(address))
    possible = phonenumbers.is_possible_number_with_reason(usual) == phonenumbers.ValidationResult.IS_POSSIBLE
    return Phone(service, address) if possible else None


def close_table(service: Service, table_id: int) -> None:
    """Close a table, and tell its players. A heat closes with its whole tournament."""

    def step(tx: Transaction) -> None:
        if (stored := tx.table(table_id)) and stored.table.phase is not Phase.CLOSED:
            tx.apply(tx.hall_or_table(stored), Close(Exit.SHUT_DOWN))

    transact(service, step)


def block(service: Service, target: Target) -> bool:
    """Block a player, or return False if there is none. A phone that never wrote is stored as a hash and a mask."""

    def step(tx: Transaction) -> bool:
        player = _find(tx, target, leaving=True)
        if isinstance(target, Phone):
            player = player or target.add(tx)
            player.usage.blocked_as = addresses.mask(target.address)
        if player:
            consent.block(tx, player)
        return player is not None

    return transact(service, step)


def unblock(service: Service, target: Target) -> bool:
    """Lift any block, or return False if there is no such player. An opt-out stays, and nothing is sent."""

    def step(tx: Transaction) -> bool:
        if (player := _find(tx, target)) is None:
            return False
        player.usage.blocked, player.usage.blocked_as = False, None
        return True

    return transact(service, step)


def stored_under(service: Service, phone: Phone) -> list[int]:
    """Find the players that have this number, by SMS or on WhatsApp, since erasure is for the whole person."""
    number = phone.address.rpartition(":")[2]
    keys = [service.key_for(form) for start in ("", addresses.WHATSAPP) for form in addresses.forms(start + number)]
    found = service.database.read(lambda db: [players.get_by_key(db, key) for key in keys])
    return [player.id for player in found if player and player.address]


def erase(service: Service, player_id: int) -> None:
    """Erase a player, as FORGET does."""

    def step(tx: Transaction) -> None:
        if player := tx.player(player_id):
            erasure.erase(tx, player)

    transact(service, step)


def _find(tx: Transaction, target: Target, leaving: bool = False) -> Player | None:
    return target.find(tx, leaving) if isinstance(target, Phone) else tx.player(target)
