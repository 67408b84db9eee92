"""Words the text that a player is owed, holds it to the limits, and charges for it."""

from dataclasses import replace

from perudo.dialogue.dues import Owed
from perudo.dialogue.offers import Offers
from perudo.dialogue.replies import Limit, Note
from perudo.language.replies import Addressee
from perudo.players import names
from perudo.players.pin import Pin
from perudo.service import addresses
from perudo.service.delivery import receipts
from perudo.service.gateway import OutgoingText
from perudo.service.money import limits, prices
from perudo.service.play import leagues
from perudo.service.play.actions import allowed
from perudo.service.play.links import new_link
from perudo.service.transaction import Transaction
from perudo.sms import writing
from perudo.sms.gsm import segments
from perudo.sms.writing import Text
from perudo.store import numbers, tables
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.store.tables import StoredTable


def prepare(tx: Transaction, player: Player, need: int) -> OutgoingText | None:
    """Word the text to send this player now, record it and charge for it. None if there is nothing to send."""
    delivery, stored = tx.delivery(player), tx.table(player.table_id)
    allowances = limits.on_texts_to(tx.ledger, player)
    if thrifty := any(each.near for each in allowances):
        delivery.warn_of_thrift()
    events = tx.events_after(stored, player.mailbox.cursor) if stored else []
    owed = delivery.owed(events, stored.last_event if stored else 0, thrifty)
    pin = tx.service.pin_key(player.id).derive(tx.service.secret()) if Note.PIN in owed.replies else ""
    link = new_link(tx, player) if Note.WEB in owed.replies else ""
    may_return = stored is None and not player.usage.still_kept_out(tx.now)  # to their club, if they have one
    league = leagues.view_for(tx, player) if Note.STANDINGS in owed.replies or may_return else None
    offers = allowed(tx, player) if Note.COMMANDS in owed.replies else Offers()
    site, number, entrants = tx.settings.public_url, _our_number(tx, player), _entrants(tx, stored)
    addressee = Addressee(player.profile, delivery.view, site, number, pin, link, league, offers, entrants=entrants)
    if (text := writing.write(addressee, owed)) is None:
        return None
    size = _size(player, text)
    if in_the_way := next((each for each in allowances if not each.covers(size)), None):
        return _at_limit(tx, player, need, addressee, owed, in_the_way.kind)
    delivery.within_limits()
    return _post(tx, player, text, payer=player, pin=pin)


def confirm_opt_out(tx: Transaction, player: Player) -> OutgoingText | None:
    """Prepare the one last text to someone who has opted out. At a limit, the reserve pays for it."""
    text, outgoing = writing.write_last(Addressee(player.profile, tx.view(player))), None
    size = _size(player, text)
    tx.delivery(player).drop_replies()
    if all(each.covers(size) for each in limits.on_texts_to(tx.ledger, player)):
        outgoing = _post(tx, player, text, payer=player)
    elif limits.may_notify(tx.ledger, player, player.address, size):
        limits.count_notice(tx.ledger, player)
        outgoing = _post(tx, player, text, payer=None)
    if not player.profile.seats:  # we keep no number of someone who never played
        player.address = player.via = None
    return outgoing


def _at_limit(
    tx: Transaction, player: Player, need: int, addressee: Addressee, owed: Owed, limit: Limit
) -> OutgoingText | None:
    """Deal with a text that a limit stops: pause the game or mark the player away, and perhaps tell them why.

    The reserve pays for that notice. It goes once, and again on a day when they write.
    """
    delivery = tx.delivery(player)
    delivery.drop_replies()
    if not limit.own:
        receipts.pause(tx, player, need, limit)
    elif player.browses:
        delivery.count_as_told()
    else:
        receipts.give_up(tx, player)
    news, text = delivery.reached_limit(), writing.write_vital(addressee, owed)
    if text is None and (news or (owed.replies and not limits.notified_today(tx.ledger, player))):
        text = writing.write_notice(addressee, owed, limit)
    if text is None or not limits.may_notify(tx.ledger, player, player.address, _size(player, text)):
        return None
    limits.count_notice(tx.ledger, player)
    return _post(tx, player, text, payer=None)


def _entrants(tx: Transaction, heat: StoredTable | None) -> list[str]:
    """Read the names of everyone in a heat's tournament, which are needed only if texts shorten one in the heat."""
    if not (heat and heat.table.fixture) or all(name == names.short(name) for name in heat.table.names):
        return []
    hall = tables.get(tx.db, heat.table.fixture.hall)
    return hall.table.names if hall else []


def _our_number(tx: Transaction, player: Player) -> str:
    """The address that their friends should write to. A WhatsApp sender need not have the number that takes SMS."""
    return player.via if player.via and addresses.on_whatsapp(player.via) else tx.settings.phone_number


def _size(player: Player, text: Text) -> int:
    return prices.units(player.address, segments(text.body))


def _post(tx: Transaction, player: Player, text: Text, payer: Player | None, pin: str = "") -> OutgoingText:
    """Charge for a text, take its time on the number, and record it as being sent."""
    size, contents = _size(player, text), replace(text.contents, whatsapp=addresses.on_whatsapp(player.address))
    if Note.PIN in contents.replies:
        player.profile.pin = Pin(tx.service.pin_key(player.id).hash(pin))
    tx.ledger.charge(Charge.TEXT_OUT, size, payer, player.address)
    if not contents.whatsapp and (rate := tx.settings.segments_per_second):
        numbers.occupy(tx.db, tx.now + size / rate)
    row = receipts.lease(tx, player, contents, size)
    return OutgoingText(row, player.address or "", player.via or tx.settings.phone_number, text.body)
