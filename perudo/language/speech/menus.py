"""The questions that are answered with a key. `voice.choices` gives the keys their meaning."""

from collections.abc import Mapping, Sequence

from perudo.dialogue.offers import Offers
from perudo.dialogue.requests import Admit, Ask, Bots
from perudo.engine.moves import Move
from perudo.language.catalogue import N_, _
from perudo.language.grammar import duration, name_of, sentences
from perudo.language.numerals import word
from perudo.language.speech import league
from perudo.language.speech.dice import move_words
from perudo.tables.house import Setting
from perudo.tables.table import Phase
from perudo.tables.view import TableView

PICKUP = N_("This is Perudo, ringing as you asked. Press any key to go on.")
PIN = N_("Please key in your four-digit PIN. If you've lost it, press star, then {hash}.")
PLAY_OR_TALK = N_("To hear your dice and play, press 1. To only talk, as on a speakerphone, 7.")
REST_OF_FIRST = N_(
    "To open a private table, press 4. For the rules, 5. To join a table only to talk, 7. For clubs and tournaments, 8."
)
CODE = N_("Key in the table's code, then {hash}. To go back, press star, then {hash}.")
LEVEL = N_("For an easy computer player, press 1. Normal, 2. Hard, 3. To go back, star.")
DICE = N_("How many dice each? Press 1 to 5, or star to go back.")
NAME = N_(
    "Spell your name as on an old phone, then press {hash}. For A, press 2 once, and for B, twice. "
    "Between two letters on the same key, press star. To go back, press star, then {hash}."
)
DEALING = N_("To deal now, press 1. To wait, 2.")
REPLACING_PIN = N_("To replace your PIN, press 1. To keep it, 2.")
FORGETTING = N_("To erase this phone's name and record, and give up any seat, press 1. To keep them, 2.")
LEAVING = N_("To give up your seat, press 1. To stay, 2.")
IDLE = N_("It's been quiet for a while. To hang up and be rung when you are up, press 1. To stay on the line, 2.")


def first(gathered: bool, hash_key: str) -> str:
    return sentences(
        _("To join your club's game, press 1.") if gathered else "",
        _("If you have a table's code, key it in, then {hash}.", hash=hash_key),
        "" if gathered else _("To join the open table, press 1."),
        _("To play the computer, 3. For more, 9."),
    )


def read_back(move: Move) -> str:
    return _("That was {move}. To play it, press 1. To start again, 2.", move=move_words(move))


def stepping_away(view: TableView) -> str:
    if view.playing and not view.alone:
        return _("To hang up and let the computer play for you, press 1. To stay, 2.")
    return _("To hang up and keep your seat, press 1. To stay, 2.")


def name_read_back(name: str) -> str:
    letters = ", ".join(name.upper())
    return _("That spells {name}: {letters}. To use it, press 1. To start again, 2.", name=name, letters=letters)


def no_pin(hash_key: str) -> str:
    return _("I can't text you a PIN just now. To be rung back with one, press star, then {hash}.", hash=hash_key)


def locked_out(textable: bool, hash_key: str) -> str:
    return sentences(
        _("There have been too many wrong PINs, so that one is locked for up to half an hour."),
        _("For a new one, text the word PIN to this number.")
        if textable
        else _("To be rung back with a new one, press star, then {hash}.", hash=hash_key),
    )


def this_language(key: int) -> str:
    # Translators: name your own language, as in "Para español, marque {key}." Callers in other languages hear this.
    return _("For English, press {key}.", key=key)


def timer(choices: Sequence[int]) -> str:
    lengths = (_("For {duration}, {key}.", duration=duration(each), key=key) for key, each in enumerate(choices, 1))
    return sentences(_("For no turn timer, press 0."), *lengths)


def short_menu(offers: Offers, hash_key: str) -> str:
    """Read out the three keys that are likeliest to be wanted in a game, and how to hear the rest."""
    likeliest = (
        _("For the rules, press 1."),
        _("The odds, 2.") if Ask.ODDS in offers and Ask.SKIP not in offers else "",
        _("Dice counts, 3."),
        _("To skip a slow player, 8.") if Ask.SKIP in offers else "",
    )
    return sentences(*likeliest, _("For all the choices, {hash}.", hash=hash_key), _("To go back, star."))


def menu(offers: Offers, ring_on: bool) -> str:
    return sentences(
        _("For the rules, press 1."),
        _("The odds, 2.") if Ask.ODDS in offers else "",
        _("Dice counts, 3."),
        _("To stop being rung, 4.") if ring_on else "",
        _("To be rung when you are up, 4.") if Ask.RING_ON in offers and not ring_on else "",
        _("A new PIN, 5. To step away, 6. To leave, 7."),
        _("To skip a slow player, 8.") if Ask.SKIP in offers else "",
        _("The last reveal, 9. For more, 0."),
        _("To go back, star."),
    )


def more(offers: Offers) -> str:
    return sentences(
        _("To invite friends, press 1. To choose your name, 2. To have this phone forgotten, 3."),
        _("To pause the timer, 4.") if Ask.PAUSE in offers else "",
        _("To end the pause, 4.") if Ask.UNPAUSE in offers else "",
        _("To hear how many games are left, 5."),
        _talk_key(offers),
        _("For clubs and tournaments, 8."),
        _("To go back, star."),
    )


def lobby(view: TableView, offers: Offers, hash_key: str) -> str:
    return sentences(
        _("To go to another table, key in its code, then {hash}.", hash=hash_key) if view.waits_for_strangers else "",
        league.entry(view, view.tournament, offers) if view.tournament else _dealing(view, offers),
        _("For house rules, 3.") if offers.settings else "",
        _("To invite friends, press 4. For the menu, 5. To choose your name, 6."),
        _talk_key(offers) if sum(seat.level is None for seat in view.seats) > 1 else "",
        league.key(view),
    )


def _dealing(view: TableView, offers: Offers) -> str:
    if Ask.GO not in offers and view.host in view.awaited:
        deal = _("Waiting for {name}, the host, to ask to play again.", name=name_of(view, view.host))
    elif Ask.GO not in offers:
        deal = _("{name} will deal, so stay on the line.", name=name_of(view, view.host))
    elif view.awaited:
        deal = _("Some have yet to ask to play again. To deal, press 1.")
    elif len(view.ready) > 1:
        deal = _("To deal, press 1.")
    else:
        deal = _("Stay on the line to wait for others. To deal against the computer, press 1.")
    return sentences(deal, _("To add a computer player, 2.") if Bots() in offers else "")


def house(view: TableView, texts: bool) -> str:
    rules = view.house.rules
    quiet = _("To turn quiet texts off, 7.") if view.house.quiet else _("To turn quiet texts on, 7.")
    return sentences(
        _("To turn wild ones off, press 1.") if rules.wild else _("To turn wild ones on, press 1."),
        _("To turn Palifico off, 2.") if rules.palifico else _("To turn Palifico on, 2."),
        _("To turn Exact off, 3.") if rules.exact else _("To turn Exact on, 3."),
        _("To turn Ladder off, 4.") if rules.ladder else _("To turn Ladder on, 4."),
        _("To change the dice from {number} each, 5. For the timer, 6.", number=word(rules.dice)),
        quiet if texts else "",
        _("To turn the odds off, 8.") if view.odds else _("To turn the odds on, 8."),
        _("To turn Classic off, 9.") if rules.classic else _("To turn Classic on, 9."),
        _("To go back, star."),
    )


def _talk_key(offers: Offers) -> str:
    return _("For talk between callers, 7.") if Setting.TALK in offers.settings else ""


def talk(view: TableView, answers: Mapping[int, Admit]) -> str:
    answering = (
        _(
            N_("To let {talker} in, {key}.") if each.agreed else N_("To drop {talker}, {key}."),
            talker=each.name,
            key=key,
        )
        for key, each in answers.items()
    )
    return sentences(
        _("To turn talk off, press 1.") if view.house.talk else _("To let callers hear each other, press 1."),
        *answering,
        _("To go back, star."),
    )


def asked_the_host(name: str) -> str:
    return _("I've asked the host to let you in, as {talker}. Stay on the line to be let in.", talker=name)


def rematch(view: TableView, offers: Offers) -> str:
    again = _("To play again, press 1.") if view.phase is Phase.OVER else _("To sit down for the next game, press 1.")
    return sentences(
        again if Ask.AGAIN in offers else _("This table is full."),
        _("To leave the table, 2. For your review, 3. For the menu, 5.")
        if Ask.REVIEW in offers
        else _("To leave the table, 2. For the menu, 5."),
        league.key(view),
    )


def goodbye(on_turn: bool, will_ring: bool) -> str:
    if on_turn and will_ring:
        return _("It's your turn now, so I'll ring you in a moment. Goodbye.")
    return _("It's your turn now, so call back when you are ready. Goodbye.") if on_turn else _("Goodbye.")
