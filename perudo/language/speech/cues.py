"""Remarks that are made only on a call."""

from enum import Enum, StrEnum, auto

from perudo.dialogue.replies import Reply
from perudo.language.catalogue import N_


class Lookup(StrEnum):
    """What a caller can ask to hear, and a texter would scroll back for."""

    LAST_REVEAL = auto()
    INVITATION = auto()
    OTHER_CHOICES = auto()  # of the first menu


class Cue(Enum):
    """A fixed remark on a call. Its value is its message."""

    REPEAT = ""
    HELLO = N_("Welcome to Perudo.")
    GOODBYE = N_("Goodbye.")
    BAD_KEY = N_("Sorry, that's not one of the choices.")
    HALF_A_BID = N_("That's not a whole bid: I need how many, then the face.")
    SHORT_CODE = N_("A table's code has at least four digits.")
    MAYBE_A_BID = N_("That may have been the end of a bid, so I'll ask again.")
    CLEARED = N_("I cleared that.")
    NOT_UNDERSTOOD = N_("Sorry, I didn't catch that.")
    NOT_YET = N_("You weren't up, so I played nothing.")
    MOVED_ON = N_("The table has moved on, so I did nothing with those keys.")
    DROPPED = N_("I did not play it.")
    SEAT_GONE = N_("You no longer have a seat at that table.")

    PIN_TEXTED = N_("To keep your dice private, I am texting you a PIN.")
    PIN_BY_TEXT = N_("Text the word PIN to this number, and I'll send you a new one.")
    SHORT_PIN = N_("That was not four digits.")
    WRONG_PIN = N_("Sorry, that's not the PIN.")
    WITHHELD = N_(
        "Your number is hidden, and Perudo needs it to keep your seat. To show it for one call, dial star eight two "
        "first in North America, or one four seven zero in Britain. Elsewhere, ask your phone company."
    )

    RINGING_BACK = N_("Hang up, and I'll ring you right back with a new PIN.")
    NO_MORE_RINGS = N_("I can't ring you again today, so stay on the line, or call back for your turns.")
    MISSED_YOU = N_("Call this number when you can.")

    TALK_IS_ON = N_(
        "Talk is on, so when you and another caller are both waiting, you hear each other. To step out, press star."
    )
    STEPPED_OUT = N_("For a moment, nobody else can hear you. For the menu, press 5.")
    LET_IN = N_(
        "The host has let you in. You can talk with callers while they wait, and no dice are read on this call."
    )
    NOT_LET_IN = N_("The host has not answered.")
    TALK_ENDED = N_("Your table has ended this call.")
    TALK_FAILED = N_("Sorry, I could not connect you to the others.")
    TABLE_IDLE = N_("Nobody has played for a while.")

    CALLED_AGAIN = N_("There is a newer call from this number, so this one ends.")
    AT_LIMIT = N_("Sorry, Perudo has reached its spending limit until the first of the month.")
    SHARE_USED = N_("Sorry, this phone has reached its own spending limit until the first of the month.")
    SEAT_KEPT = N_("Your seat is kept.")
    FAULT = N_("Sorry, something went wrong on my side. Let me try again.")
    STILL_AT_FAULT = N_("Sorry, it's still not working. Your game is saved, so please call back in a few minutes.")


Remark = Reply | Cue | Lookup
