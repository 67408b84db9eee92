"""Words the text that a player is owed, holds it to the limits, and charges for it."""

from dataclasses import replace

from perudo.dialogue.delivery import Owed
from perudo.dialogue.replies import Limit, Note, Shortfall
from perudo.language.replies import Addressee
from perudo.players.pin import Pin
from perudo.service import addresses
from perudo.service.delivery import receipts
from perudo.service.gateway import OutgoingText
from perudo.service.money import limits, prices
from perudo.service.play.links import new_link
from perudo.service.transaction import Transaction
from perudo.sms import writing
from perudo.sms.gsm import segments
from perudo.sms.writing import Text
from perudo.store import numbers
from perudo.store.players import Player
from perudo.store.spend import Charge


def prepare(tx: Transaction, player: Player, need: int) -> OutgoingText | None:
    delivery, stored = tx.delivery(player), tx.table(player.table_id)
    thrifty = limits.running_short(tx.ledger, player, stored.table if stored else None)
    if thrifty:
        delivery.warn_of_thrift()
    events = tx.events_after(stored, player.mailbox.cursor) if stored else []
    owed = delivery.owed(events, stored.last_event if stored else 0, thrifty)
    pin = tx.service.pin_key(player.id).derive(tx.service.secret()) if Note.PIN in owed.replies else ""
    link = new_link(tx, player) if Note.WEB in owed.replies else ""
    league = tx.league(player) if Note.STANDINGS in owed.replies else None
    addressee = Addressee(
        player.profile, delivery.view, tx.settings.public_url, _our_number(tx, player), pin, link, league
    )
    if (text := writing.write(addressee, owed)) is None:
        return None
    size, allowances = segments(text.body), (*limits.shared(tx.ledger, player), *limits.shares(tx.ledger, player))
    if in_the_way := next((each for each in allowances if each.reached or not each.covers(size)), None):
        return _at_limit(tx, player, need, addressee, owed, in_the_way.kind)
    delivery.at_limit(False)
    refusal = any(isinstance(reply, Shortfall) for reply in text.contents.replies)
    return _post(tx, player, text, pin, free=refusal and limits.take_refusal(tx.ledger, player))


def _at_limit(
    tx: Transaction, player: Player, need: int, addressee: Addressee, owed: Owed, limit: Limit
) -> OutgoingText | None:
    """Their texts stop. What was kept in reserve pays for saying so: once, and again on a day when they write."""
    delivery = tx.delivery(player)
    delivery.drop_replies()
    if not limit.own:
        receipts.pause(tx, player, need, limit)
    elif player.browses:
        delivery.unprompted()
    else:
        receipts.give_up(tx, player)
    news, text = delivery.at_limit(), writing.write_vital(addressee, owed)
    if text is None and (news or (owed.replies and not limits.refusals_today(tx.ledger, player))):
        text = writing.write_notice(addressee, owed, limit)
    if text is None or not all(each.covers(segments(text.body)) for each in limits.shared(tx.ledger, player)):
        return None
    if not limits.take_refusal(tx.ledger, player, news_of_pause=news and not limit.own):
        return None
    return _post(tx, player, text, free=True)


def _our_number(tx: Transaction, player: Player) -> str:
    """What their friends should write to. A WhatsApp sender need not have the number that takes SMS."""
    return player.via if player.via and addresses.on_whatsapp(player.via) else tx.settings.phone_number


def _post(tx: Transaction, player: Player, text: Text, pin: str = "", free: bool = False) -> OutgoingText:
    """A `free` text counts towards the limits that everyone shares, and not towards this phone's part of them."""
    kind, size = prices.billed_as(player.address, Charge.TEXT_OUT, segments(text.body))
    contents = replace(text.contents, whatsapp=kind is Charge.WHATSAPP)
    if Note.PIN in contents.replies:
        player.profile.pin = Pin(tx.service.pin_key(player.id).hash(pin))
    tx.ledger.charge(kind, size, None if free else player)
    if not contents.whatsapp and (rate := tx.settings.segments_per_second):
        numbers.occupy(tx.db, tx.now + size / rate)
    row = receipts.lease(tx, player, contents, size)
    return OutgoingText(row, player.address or "", player.via or tx.settings.phone_number, text.body)
