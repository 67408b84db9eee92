"""Replies about the phone itself: how we reach it, its PIN, its consent, and erasure."""

from enum import StrEnum

from perudo.dialogue.replies import Note, SeatLost
from perudo.dialogue.requests import Ambiguity
from perudo.language.catalogue import N_, _
from perudo.language.grammar import sentences
from perudo.language.replies.wording import SILENT, Addressee, Wording, text_only, then, ways_in
from perudo.tables.refusal import Denied


def seat_lost(lost: SeatLost) -> Wording:
    if lost.code is None:
        message = N_("Opting out gave up your seat, and that table has closed. JOIN finds another, NEW opens your own.")
    elif lost.tournament:
        message = N_("Opting out gave up your seat in Tournament {code}. JOIN {code} brings you back.")
    else:
        message = N_("Opting out gave up your seat at Table {code}. JOIN {code} sits you down for its next game.")
    return text_only(lambda to: _(message, code=lost.code))


def _opted_out(to: Addressee) -> str:
    if to.view:
        return _("You'll get no more texts. If that was a mistake, text START soon, and you keep your seat.")
    return _("You'll get no more texts. START turns them back on.")


def _long_silent_spoken(to: Addressee) -> str:
    return sentences(
        _("It's been a while, so any PIN and rings are off."),
        _("If this number is new to you, press 0 in the menu, then 3, to have its past forgotten.")
        if to.view
        else _("If this number is new to you, press 0 to have its past forgotten."),
    )


WORDINGS: dict[StrEnum, Wording] = {
    # Texts, rings and browsers
    Note.QUIET: text_only(
        N_("Quiet: I'll text only when you are up, and when dice are shown. LOUD brings back every bid.")
    ),
    Note.LOUD: text_only(N_("Loud: you'll get every bid, unless the table is set to quiet. QUIET sends fewer texts.")),
    Note.WINDOW_CLOSING: text_only(
        N_(
            "WhatsApp stops my messages 24 hours after your last one, which is within the hour. Send STATUS to keep "
            "hearing from this table."
        )
    ),
    Note.RING_ON: Wording(
        N_("I'll ring you when you are up. RING OFF stops it."),
        speech=N_("I'll ring you when you are up. You can hang up at any time."),
        page=SILENT,
    ),
    Note.RING_OFF: Wording(N_("I won't ring you.")),
    Ambiguity.RING: text_only(N_("RING ON has me ring you when you are up. RING OFF stops it.")),
    Denied.CANNOT_RING: Wording(
        N_("I can't ring this number. You'll get a text when you are up."),
        elsewhere=N_("Sorry, I can't ring this number now."),
    ),
    Denied.NO_CALLS: Wording(
        N_("Calls can't reach a seat that was taken from this app. To play by phone too, join by SMS.")
    ),
    Note.WEB: text_only(N_("Your seat in a browser. It works once, for 15 minutes. Don't forward it: {link}")),
    # Whose phone it is
    Note.PIN: Wording(
        N_("Your Perudo PIN is {pin}. Key it in when you call. Tell it to nobody."),
        speech=N_("Your PIN is {pin}. Again, that's {pin}. You may need it when you call back."),
        page=SILENT,
    ),
    Note.PIN_VOIDED: text_only(N_("Your PIN from the call no longer works: text PIN for a new one.")),
    Note.RINGS_VOIDED: text_only(N_("I'll text now, not ring. RING ON brings the rings back.")),
    Note.LONG_SILENT: Wording(
        N_("It's been a while, so any PIN and rings are off. New to this number? FORGET wipes its past."),
        speech=_long_silent_spoken,
        page=SILENT,
    ),
    # Opting out, and erasure
    Ambiguity.STOP: text_only(
        N_("Nothing has changed. If you want to go, LEAVE gives up your seat. To get no more texts: STOP to opt out.")
    ),
    Note.OPTED_OUT: text_only(_opted_out),
    Note.RESUMED: text_only(then(N_("You'll get game texts when you play."), ways_in)),
    Note.FORGET: text_only(
        N_("This erases your number, name, PIN and record, and gives up your seat. To confirm, text ERASE now.")
    ),
    Note.ERASED: Wording(
        N_("Done: your number, name, PIN and record are erased. Thanks for playing."),
        elsewhere=N_("Your name and record are erased."),
    ),
    Note.NOT_ERASED: text_only(N_("Nothing was erased. Only the word ERASE does that.")),
    Denied.NOTHING_TO_CONFIRM: Wording(
        N_("Nothing was erased."), text_adds=N_("Text FORGET first, if you want your data gone.")
    ),
}
