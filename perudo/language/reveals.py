"""A bid, a challenge, and how a reveal and a game ended, in words that suit a text, a call and a page."""

from perudo.engine.events import Revealed
from perudo.language.catalogue import N_, _
from perudo.language.grammar import about, name_of
from perudo.tables.view import TableView

# By whether it is Exact, and whether the computer made the challenge for a person.
_CHALLENGES = {
    (False, False): (N_("You doubt {bid}."), N_("{name} doubts {bid}.")),
    (True, False): (N_("You call Exact on {bid}."), N_("{name} calls Exact on {bid}.")),
    (False, True): (N_("The computer doubts {bid} for you."), N_("The computer doubts {bid} for {name}.")),
    (True, True): (
        N_("The computer calls Exact on {bid} for you."),
        N_("The computer calls Exact on {bid} for {name}."),
    ),
}


def bid_made(view: TableView, seat: int, bid: str, covered: bool) -> str:
    """Say who made `bid`, which is already in words."""
    if covered:
        mine, theirs = N_("The computer bids {bid} for you."), N_("The computer bids {bid} for {name}.")
    else:
        mine, theirs = N_("You bid {bid}."), N_("{name} bids {bid}.")
    return about(view, seat, mine, theirs, bid=bid)


def challenge(view: TableView, reveal: Revealed, bid: str) -> str:
    """Say who challenged `bid`, which is already in words."""
    return about(view, reveal.caller, *_CHALLENGES[reveal.exact, reveal.challenge_covered], bid=bid)


def challenge_naming_bidder(view: TableView, reveal: Revealed, bid: str) -> str:
    """Say who challenged `bid`, and whose it was. It is only for two moves that people made themselves."""
    if reveal.bidder == view.me:
        mine = theirs = N_("{name} calls Exact on your {bid}.") if reveal.exact else N_("{name} doubts your {bid}.")
    elif reveal.exact:
        mine, theirs = N_("You call Exact on {bidder}'s {bid}."), N_("{name} calls Exact on {bidder}'s {bid}.")
    else:
        mine, theirs = N_("You doubt {bidder}'s {bid}."), N_("{name} doubts {bidder}'s {bid}.")
    return about(view, reveal.caller, mine, theirs, bidder=name_of(view, reveal.bidder), bid=bid)


def consequence(view: TableView, reveal: Revealed) -> str:
    """Say whose dice a reveal changed."""
    if reveal.dice_left == 0:
        return about(view, reveal.seat, N_("You are out."), N_("{name} is out."))
    if reveal.change < 0:
        return about(view, reveal.seat, N_("You lose a die."), N_("{name} loses a die."))
    if reveal.change > 0:
        return about(view, reveal.seat, N_("You gain a die."), N_("{name} gains a die."))
    return _("No dice change.")


def verdict(reveal: Revealed) -> str:
    """Say how the bid fared, as a clause that follows the count."""
    if reveal.exact:
        return _("spot on") if reveal.challenger_was_right else _("not exact")
    return _("it fails") if reveal.challenger_was_right else _("it holds")


def result(view: TableView, winner: int) -> str:
    return about(view, winner, N_("You win!"), N_("{name} wins!"))


def my_place(view: TableView) -> str:
    """Tell someone who is out of a game of three or more where they came. A heat's result has its own words."""
    place = view.places.get(view.me or 0, 1)
    if place == 1 or len(view.dealt_in) < 3 or view.fixture:
        return ""
    return _("Your place: {place} of {among}.", place=place, among=len(view.dealt_in))
