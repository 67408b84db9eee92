"""The replies that a demo phone offers, worked out from its latest text and from what its own player can see."""

import re
from functools import lru_cache
from typing import NamedTuple

from perudo.dialogue.advice import examples
from perudo.dialogue.offers import Offers
from perudo.dialogue.requests import Ask, Bots, Set
from perudo.language.grammar import name_of
from perudo.language.texts.phrases import bid_words, typed_examples
from perudo.sms.reading import read
from perudo.tables.table import Phase
from perudo.tables.view import TableView


class Suggestion(NamedTuple):
    """A text that a demo phone offers to send. `hint` says what a word does, for someone who has never seen it."""

    text: str
    hint: str = ""


RESUME = [Suggestion("START", "get texts again")]
MOST = 4
_ANSWERS = ("ERASE", "LEAVE")  # to a question of ours
# Commands that are whole with no name or number after them.
_WHOLE = (*_ANSWERS, "AGAIN", "BACK", "BOT", "GO", "JOIN", "LEARN", "NEW", "REPLAY", "RULES", "SKIP", "STATUS", "WEB")
_BY_MEANING = {read(word): word for word in (*_WHOLE, "DUDO", "EXACT")}


def put_named_first(text: str, usual: list[Suggestion], offers: Offers, on_turn: bool) -> list[Suggestion]:
    """Put the commands that the latest text names before the `usual` suggestions, spelt as that text has them.

    Only those that the player may send count. On their turn, only an answer to a question does.
    """
    by_command = {each.text.split()[0]: each for each in usual}
    wanted = [word for word in (_ANSWERS if on_turn else _WHOLE) if word == "ERASE" or _may_send(word, offers)]
    spelt = {command: word for word in re.findall(r"\b[A-Z]{2,}\b", text) if (command := _command(word))}
    named = [by_command.get(command, Suggestion(command)) for command in spelt if command in wanted]
    together = [_respelt(each, spelt) for each in dict.fromkeys(named + usual)]
    return together if on_turn else together[: max(MOST, len(named))]


@lru_cache
def _may_send(text: str, offers: Offers) -> bool:
    """Whether this text asks for something that is on offer."""
    match read(text):
        case Set(setting):
            return setting in offers.settings
        case Bots():
            return Bots() in offers
        case Ask.GO if Ask.UNPAUSE in offers:
            return True
        case request:
            return request in offers.requests


@lru_cache
def _command(word: str) -> str | None:
    """The English for a command of any language."""
    return _BY_MEANING.get(read(word))


def _respelt(suggestion: Suggestion, spelt: dict[str, str]) -> Suggestion:
    """Spell a suggestion's command in the language of the latest text."""
    first, *rest = suggestion.text.split()
    return suggestion._replace(text=" ".join([spelt.get(first, first), *rest]))


def for_newcomer(name: str, lobby: TableView | None) -> list[Suggestion]:
    """Suggest first texts for a phone with no seat.

    `lobby` is a table at which another of the demo's phones is waiting.
    """
    if lobby:
        join = Suggestion(f"JOIN {lobby.code} {name}", f"sit with {name_of(lobby, lobby.host)}")
        return [join, Suggestion("LEARN", "a guided game")]
    return [
        Suggestion("GO", "play the computer"),
        Suggestion("LEARN", "a guided game"),
        Suggestion(f"JOIN {name}", "play the others"),
    ]


def for_seat(view: TableView, offers: Offers) -> list[Suggestion]:
    """The likeliest next texts of a seated player, among those that they may send."""
    game, bids = view.playing, []
    if view.away:
        likely = [Suggestion("BACK", "take over from the computer")]
    elif game and view.my_turn:
        # Bids are written as the prompt writes them.
        bids = typed_examples(game).split(", ") if game.bids else [bid_words(bid) for bid in examples(game)]
        fitting = {"DUDO": True, "EXACT": True, "ODDS": game.bids, "TIP": not view.odds}
        likely = [Suggestion(word) for word, fits in fitting.items() if fits]
    elif view.phase is Phase.PLAYING:
        likely = [Suggestion("STATUS"), Suggestion("RULES" if game else "LEAVE")]
    elif Ask.AGAIN in offers:
        likely = [Suggestion("AGAIN", "a rematch"), Suggestion("STATS"), Suggestion("LEAVE")]
    else:
        likely = [
            Suggestion("GO", "deal" if len(view.ready) > 1 else "play the computer"),
            Suggestion("BOT", "add a computer player"),
            *([Suggestion("SET DICE 2", "a short game")] if view.house.rules.dice > 2 else []),
            *([Suggestion("RULES")] if view.me != view.host else []),
        ]
    return [*(Suggestion(bid) for bid in bids if bid), *(each for each in likely if _may_send(each.text, offers))]
