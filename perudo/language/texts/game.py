"""The sentences that tell a game: a bid, a reveal, a new round, and who is waited for."""

from collections.abc import Sequence
from enum import IntEnum

from perudo.dialogue.news import Raise
from perudo.engine.events import Revealed
from perudo.engine.view import View
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import about, duration, name_of, sentences
from perudo.language.reveals import challenge, challenge_naming_bidder, consequence, verdict
from perudo.language.texts.phrases import bid_words, by_seat
from perudo.tables.table import Pause
from perudo.tables.view import TableView

MOVED_FOR_YOU = N_("The computer moved for you.")
STILL_THERE = N_("Still there?")
MOVES_SOON = N_("The computer moves for you soon.")


class Style(IntEnum):
    """How fully a text is worded: for a beginner, as usual, or in the fewest words."""

    TEACHING = 0
    PLAIN = 1
    TERSE = 2


def bids(view: TableView, raises: Sequence[Raise], counted_in: View | None = None) -> str:
    """Word a run of bids, as "Ana bids two 4s, Ben three 2s.". With `counted_in`, add that game's dice in play."""
    run = ", ".join(_bid(view, each, first=index == 0) for index, each in enumerate(raises))
    if counted_in is None:
        return f"{run}."
    if counted_in.palifico:
        return _("{bids} ({count} dice, Palifico).", bids=run, count=counted_in.dice_in_play)
    return _("{bids} ({count} dice).", bids=run, count=counted_in.dice_in_play)


def _bid(view: TableView, made: Raise, first: bool) -> str:
    seat, bid = made.seat, bid_words(made.bid)
    if made.covered:
        mine, theirs = N_("the computer bids {bid} for you"), N_("the computer bids {bid} for {name}")
        return about(view, seat, mine, theirs, bid=bid)
    if first:
        # Translators: more bids may follow, after a comma.
        return about(view, seat, N_("You bid {bid}"), N_("{name} bids {bid}"), bid=bid)
    return by_seat(view, {seat: bid})


def reveal(view: TableView, shown: Revealed, style: Style) -> str:
    hands = by_seat(view, {seat: "".join(map(str, hand)) for seat, hand in shown.hands.items()})
    count = ngettext("{count} found", "{count} found", shown.count) if shown.count else _("none found")
    outcome = count if style is Style.TERSE else f"{_with_wilds(shown) or count}, {verdict(shown)}"
    return sentences(_challenge(view, shown, style), f"{hands}: {outcome}.", consequence(view, shown))


def _challenge(view: TableView, shown: Revealed, style: Style) -> str:
    """Say who challenged which bid. A bid that the computer made is never called the absent player's own."""
    bid = bid_words(shown.bid)
    called = challenge(view, shown, bid)
    if style is Style.TERSE:
        return called
    if shown.bid_covered:
        mine, theirs = N_("The computer bid that for you."), N_("The computer bid that for {name}.")
        return sentences(called, about(view, shown.bidder, mine, theirs))
    return called if shown.challenge_covered or len(shown.hands) == 2 else challenge_naming_bidder(view, shown, bid)


def last_reveal(view: TableView, shown: Revealed) -> str:
    return _("Last reveal: {reveal}", reveal=reveal(view, shown, Style.PLAIN))


def _with_wilds(shown: Revealed) -> str:
    if not shown.wild_ones:
        return ""
    wild = ngettext("{count} wild", "{count} wild", shown.wild_ones)
    return f"{shown.count - shown.wild_ones} + {wild}" if shown.count > shown.wild_ones else wild


def heading(view: TableView, game: View, new_game: bool, style: Style) -> str:
    """Word a round's heading, such as "Round 1, 10 dice, 1s wild."."""
    terse = style is Style.TERSE
    palifico = _("Palifico: 1s not wild, face locked") if len(game.hand) > 1 else _("Palifico: 1s not wild")
    facts = {
        _("Round {number}", number=game.round): True,
        _("{count} dice", count=game.dice_in_play): not terse,
        _("1s wild") if game.rules.wild else _("1s not wild"): new_game and not game.palifico,
        _("Exact on"): new_game and game.rules.exact,
        _("Ladder on"): new_game and game.rules.ladder,
        _("Classic on"): new_game and game.rules.classic,
        _("Quiet on"): new_game and view.house.quiet,
        _("{time} a turn", time=duration(view.timer)): new_game and view.house.timer,
        _("Palifico") if terse else palifico: game.palifico,
    }
    return ", ".join(fact for fact, told in facts.items() if told) + "."


def dice_held(view: TableView, game: View) -> str:
    counts = {seat: game.counts[seat.id] or _("out") for seat in view.seats if seat.id in game.counts}
    held = {seat.id: _("(away) {dice}", dice=dice) if seat.away else dice for seat, dice in counts.items()}
    return _("Dice held: {counts}.", counts=by_seat(view, held))


def waiting_for(view: TableView, game: View) -> str:
    if view.covering:
        return about(view, game.mover, N_("The computer is moving for you."), N_("The computer is moving for {name}."))
    if view.pause is Pause.ASKED and game.mover != view.me:
        paused = _("The game is paused, on {name}'s turn.", name=name_of(view, game.mover))
        return sentences(paused, _("GO ends the pause."))
    if view.paused:
        return _("The game is paused.")
    if game.bids:
        return about(view, game.mover, N_("You are next."), N_("{name} is next."))
    return about(view, game.mover, N_("You open."), N_("{name} opens."))
