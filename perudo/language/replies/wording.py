"""What a reply's wording is made of, and the facts that it may draw on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from perudo.clubs.tournament import FEWEST, MOST, MOST_ROUNDS
from perudo.dialogue.offers import Offers
from perudo.engine.rules import MAX_DICE, MAX_SEATS
from perudo.language.catalogue import _
from perudo.language.grammar import duration, listing, name_of, sentences
from perudo.language.texts.notes import WAYS_IN
from perudo.players.profile import Profile
from perudo.tables.house import LONGEST_TIMER, SHORTEST_TIMER
from perudo.tables.view import TableView


@dataclass(frozen=True, slots=True)
class Addressee:
    """The player whom a reply is for, and the facts from outside their table that it may quote."""

    profile: Profile = field(default_factory=Profile)
    view: TableView | None = None
    site: str = ""
    number: str = ""
    pin: str = ""
    link: str = ""
    league: TableView | None = None  # the hall or the club whose standings are theirs
    offers: Offers = field(default_factory=Offers)
    texts: bool = True  # the server takes them
    entrants: Sequence[str] = ()  # the names in their tournament, from which texts must tell those in their heat

    @property
    def table(self) -> TableView:
        """Their table, for a wording that `needs_seat`."""
        assert self.view
        return self.view

    @property
    def name(self) -> str:
        return self.view.mine.name if self.view and self.view.mine else self.profile.name or ""


Words = str | Callable[[Addressee], str]
"""A message, which may use the variables that `say` gives it, or a function for words that depend on the moment."""

SILENT = ""
"""No words, for a channel that has no need of this reply. A page, for one, mostly shows what changed."""


@dataclass(frozen=True, slots=True)
class Wording:
    """One reply on every channel. `words` serves all three, unless a call or a page is given its own."""

    words: Words
    text_adds: Words | None = None  # what only a text goes on to say, such as the word to send next
    elsewhere: Words | None = None  # for a call and a page alike
    speech: Words | None = None
    page: Words | None = None
    needs_seat: bool = False  # someone who has left the table since is told that instead

    @property
    def for_text(self) -> Words:
        return then(self.words, self.text_adds) if self.text_adds else self.words

    @property
    def for_call(self) -> Words:
        return next(words for words in (self.speech, self.elsewhere, self.words) if words is not None)

    @property
    def for_page(self) -> Words:
        return next(words for words in (self.page, self.elsewhere, self.words) if words is not None)


def text_only(words: Words, needs_seat: bool = False) -> Wording:
    """Word a reply that a call and a page have no need of."""
    return Wording(words, elsewhere=SILENT, needs_seat=needs_seat)


def say(words: Words, to: Addressee) -> str:
    """Translate the words, and fill in their variables."""
    if callable(words):
        return words(to)
    view = to.view
    return words and _(
        words,
        name=to.name,
        host=name_of(view, view.host) if view else "",
        names=listing([seat.name for seat in view.seats]) if view else "",
        pin=to.pin,
        site=to.site,
        link=to.site + to.link,
        most_seats=MAX_SEATS,
        most_dice=MAX_DICE,
        most_entrants=MOST,
        fewest_entrants=FEWEST,
        most_rounds=MOST_ROUNDS,
        shortest=duration(SHORTEST_TIMER),
        longest=duration(LONGEST_TIMER),
    )


def then(*parts: Words) -> Words:
    """Join words that are said one after another."""
    return lambda to: " ".join(filter(None, (say(part, to) for part in parts)))


def ways_in(to: Addressee) -> str:
    """Tell a texter who has no seat how to get one."""
    if not (back := way_back(to)):
        return _(WAYS_IN)
    gathered = to.league and to.league.club and to.league.club.gathered  # so JOIN may lead there too
    return back if gathered else sentences(back, _("JOIN finds another table."))


def way_back(to: Addressee) -> str:
    """Tell a member who has no seat how to sit down at their club, since they may not have its code to hand."""
    club = to.league.club if to.league and not to.view else None
    return _("AGAIN seats you at {club}.", club=club.name) if club else ""
