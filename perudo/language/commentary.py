"""What the board says in sentences, on the screen and to a screen reader."""

from perudo.clubs.tournament import Stage
from perudo.dialogue.news import raises
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid
from perudo.language import tournament as tournament_words
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import listing, name_of, sentences
from perudo.language.numerals import word
from perudo.language.reveals import bid_made, challenge_naming_bidder, consequence
from perudo.language.texts.phrases import bid_words
from perudo.tables.events import Ending, Exit, Reclaimed, Restored
from perudo.tables.table import Phase
from perudo.tables.view import TableView

# By whether it is Exact, whether the computer made the challenge for a person, and whether it made the bid for one.
_COVERED_CHALLENGES = {
    (False, False, True): N_("{name} doubts the {bid} that the computer bid for {bidder}."),
    (False, True, False): N_("For {name}, the computer doubts {bidder}'s {bid}."),
    (False, True, True): N_("For {name}, the computer doubts the {bid} that it bid for {bidder}."),
    (True, False, True): N_("{name} calls Exact on the {bid} that the computer bid for {bidder}."),
    (True, True, False): N_("For {name}, the computer calls Exact on {bidder}'s {bid}."),
    (True, True, True): N_("For {name}, the computer calls Exact on the {bid} that it bid for {bidder}."),
}


def title(view: TableView) -> str:
    return _("Tournament {code}", code=view.code) if view.tournament else _("Table {code}", code=view.code)


def position(view: TableView) -> str:
    """Describe the table as it stands."""
    if tournament := view.tournament:
        return (
            tournament_words.wait(tournament)
            if tournament.stage is Stage.HEATS
            else tournament_words.situation(tournament, None)
        )
    if game := view.game:
        if game.bids:
            news = standing(view)
        else:
            opening = _("Round {round}, {count} dice.", round=game.round, count=game.dice_in_play)
            news = sentences(opening, _("Palifico.") if game.palifico else "")
        waiting = _("The game is paused.") if view.paused else _("{name} to move.", name=name_of(view, game.mover))
        return sentences(news, waiting)
    if view.phase is Phase.LOBBY:
        names = listing([seat.name for seat in view.ready])
        seated = _("Seated: {names}.", names=names) if names else _("Nobody is seated.")
        return sentences(_("Table {code} is waiting to deal.", code=view.code), seated)
    if view.phase is Phase.OVER and view.winner:
        return _("{name} wins.", name=name_of(view, view.winner))
    return _("This table has closed.")


def game_length(minutes: int) -> str:
    return _("A game takes about {time}.", time=ngettext("{count} minute", "{count} minutes", minutes))


def places(view: TableView) -> str:
    """Say who won the last game, and then everyone else in their order."""
    winner, *rest = (name_of(view, seat) for seat in view.places)
    return sentences(_("{name} wins.", name=winner), _("Then {names}.", names=listing(rest)) if rest[1:] else "")


def standing(view: TableView) -> str:
    """Say who made the bid that stands."""
    seat, bid, covered = raises(view)[-1]
    return bid_made(view, seat, bid_words(bid), covered)


def challenge(view: TableView, reveal: Revealed) -> str:
    """Say who challenged whose bid, and which of the two moves the computer made."""
    bid = bid_words(reveal.bid)
    if not (reveal.challenge_covered or reveal.bid_covered):
        return challenge_naming_bidder(view, reveal, bid)
    message = _COVERED_CHALLENGES[reveal.exact, reveal.challenge_covered, reveal.bid_covered]
    return _(message, name=name_of(view, reveal.caller), bidder=name_of(view, reveal.bidder), bid=bid)


def tally(reveal: Revealed) -> str:
    """Say how many dice counted for the bid."""
    found, wild = reveal.count, reveal.wild_ones
    if not found:
        return _("There are none.")
    numbers = {"found": word(found), "wild": word(wild)}
    if wild:
        return ngettext(
            "There is {found}, counting {wild} wild.", "There are {found}, counting {wild} wild.", found, **numbers
        )
    return ngettext("There is {found}.", "There are {found}.", found, **numbers)


def outcome(view: TableView, reveal: Revealed) -> str:
    """Say whose dice a reveal changed or, if it changed none, who was spot on."""
    return consequence(view, reveal) if reveal.change else _("{name} is spot on.", name=name_of(view, reveal.seat))


def showdown(view: TableView, reveal: Revealed) -> str:
    """Tell a whole reveal: the challenge, the count and the outcome."""
    return sentences(challenge(view, reveal), tally(reveal), outcome(view, reveal))


def ending(view: TableView, event: Ending) -> str:
    """Say how a round ended."""
    if isinstance(event, Revealed):
        return showdown(view, event)
    if isinstance(event, Restored):
        return _("The server was restored from a backup, so the round is dealt again.")
    if isinstance(event, Reclaimed):
        return _("{name} is back on another browser, so the round is dealt again.", name=name_of(view, event.seat))
    if event.why is Exit.KICKED:
        return _("{name} is removed from the table, and is out.", name=name_of(view, event.seat))
    return _("{name} leaves the table, and is out.", name=name_of(view, event.seat))


def replayed(view: TableView, round: int, event: Ending) -> str:
    """Sum up one round of a replay."""
    return sentences(_("Round {round}.", round=round), ending(view, event))


def bluff(name: str, bid: Bid, round: int, percent: int, challenged: bool) -> str:
    facts = {"name": name, "bid": bid_words(bid), "round": round, "percent": percent}
    if challenged:
        return _("{name} bid {bid} in round {round}, at odds of {percent}%, and was challenged.", **facts)
    return _("{name} bid {bid} in round {round}, at odds of {percent}%, and got away with it.", **facts)
