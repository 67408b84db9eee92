"""What a seat's page says of the table. Its templates call these as `say`."""

from collections.abc import Sequence
from itertools import takewhile

from perudo.dialogue.advice import Lesson
from perudo.dialogue.news import News, TableNews
from perudo.engine.events import BidMade, Revealed
from perudo.engine.rules import Rules
from perudo.language import commentary, tournament
from perudo.language.catalogue import N_, _
from perudo.language.commentary import challenge, game_length, standing, tally
from perudo.language.grammar import duration, listing, name_of, sentences
from perudo.language.reveals import consequence, my_place, result
from perudo.language.table_news import departures, table_news
from perudo.language.texts.game import waiting_for
from perudo.language.texts.phrases import FACES, bid_words, your_dice
from perudo.language.texts.table import record
from perudo.language.texts.teaching import LESSONS, odds, tip
from perudo.tables.events import Event, HeatBegan, Left, Reclaimed, Renamed
from perudo.tables.reactions import Gesture
from perudo.tables.table import Pause
from perudo.tables.view import TableView

# Sentences that the page shares with texts or the board.
__all__ = [
    "bid_words",
    "challenge",
    "consequence",
    "game_length",
    "my_place",
    "odds",
    "record",
    "result",
    "standing",
    "tally",
    "tip",
]

_GESTURES = {
    Gesture.LAUGH: N_("A laugh"),
    Gesture.EYEBROW: N_("A raised eyebrow"),
    Gesture.GASP: N_("A gasp"),
    Gesture.WINCE: N_("A wince"),
    Gesture.WINK: N_("A wink"),
}


def gesture(kind: Gesture) -> str:
    return _(_GESTURES[kind])


def face_words(face: int) -> str:
    return _(FACES[face])


def title(view: TableView | None) -> str:
    if view is None:
        return _("Your seat")
    return _("Your turn · Table {code}", code=view.code) if view.my_turn else commentary.title(view)


def position(view: TableView, recent: Sequence[Event]) -> str:
    """Describe the table for a screen reader, which reads it whenever it changes. Reveals are read out apart."""
    if view.tournament:
        return tournament.situation(view.tournament, view.me)
    if view.winner:
        return sentences(result(view, view.winner), my_place(view), tournament.heat_result(view))
    if (game := view.game) is None:
        return sentences(*news(view, recent)[-1:], before_the_deal(view))
    return sentences(
        standing(view) if game.bids else sentences(redealt(view, recent), _("Round {round}.", round=game.round)),
        your_dice(game.hand) if game.hand and (view.my_turn or not game.bids) else "",
        _("Your turn.") if view.my_turn else waiting(view),
    )


def showdown(view: TableView, reveal: Revealed) -> str:
    return sentences(challenge(view, reveal), tally(reveal), consequence(view, reveal))


def fresh_round(view: TableView, recent: Sequence[Event]) -> str:
    """Say why there are new dice."""
    first = tournament.headline(view, HeatBegan()) or _("Everyone has rolled in secret.")
    return redealt(view, recent) or (showdown(view, view.last_reveal) if view.last_reveal else first)


def redealt(view: TableView, recent: Sequence[Event]) -> str:
    """Say who caused this round to be dealt again, unless someone has moved since."""
    since = list(takewhile(lambda event: not isinstance(event, BidMade | Revealed), reversed(recent)))[::-1]
    leavers = [event for event in since if isinstance(event, Left) and event.had_dice]
    reclaimed = [event for event in since if isinstance(event, Reclaimed) and event.had_dice]
    return sentences(departures(view, leavers) if leavers else "", *(table_news(view, each) for each in reclaimed[-1:]))


def news(view: TableView, recent: Sequence[Event]) -> list[str]:
    """Word the table's last three pieces of news."""
    lately = News()
    for event in recent:
        if isinstance(event, TableNews | Renamed):
            lately.add(event)
    return [said for event in lately.table if (said := table_news(view, event))][-3:]


def waiting(view: TableView) -> str:
    """Say whom the table is waiting for."""
    assert view.game
    if view.pause in (Pause.DESERTED, Pause.LIMIT):
        return _("The game is paused.")
    if view.covering:
        return waiting_for(view, view.game)
    return _("{name} is thinking…", name=name_of(view, view.game.mover))


def meanwhile(view: TableView) -> str:
    """Tell someone who is not on turn where they stand: playing, away, out or watching."""
    assert view.game
    if view.away:
        return (
            _("You are away.")
            if view.pause is Pause.DESERTED or not view.playing
            else _("You are away, so the computer plays for you.")
        )
    if view.playing:
        return _("When you are up, bid higher, or doubt the last bid.")
    if view.fixture:
        return _("You are out. Stay and watch.")
    if view.me in view.game.counts and not view.asked_again:
        return sentences(_("You are out. Stay and watch, and play in the rematch."), my_place(view))
    if view.mine in view.ready:
        return _("You are watching this game, and will be dealt into the next.")
    return _("You are watching this game.")


def guessing(right: int, judged: int) -> str:
    """Ask an onlooker for a guess, or say how theirs have done."""
    if not judged:
        return _("Is the bid true? Nobody sees your guess until the reveal.")
    return _("Right guesses: {right} of {judged}.", right=right, judged=judged)


def coaching(view: TableView) -> str:
    """Tell a newcomer on turn what they can do, in place of a page of rules."""
    assert view.game
    game = view.game
    if game.palifico and game.locked:
        return _("Palifico: 1s are not wild, and only a player with one die may change the face.")
    if not game.lowest_bids():
        return _("Tap Dudo if you think there are fewer. Whoever is wrong loses a die.")
    if game.palifico:
        return _("Palifico: 1s are not wild. With one die, you may change the face.")
    if game.wild and game.standing and (game.standing.face == 1 or (view.guided and game.round > 1)):
        return _(LESSONS[Lesson.ONES])
    at_least = _("A bid means at least that many, among everyone's dice.")
    if game.standing:
        higher = _("Higher is more dice, or as many of a higher face.") if not game.rules.ladder else ""
        doubt = _("Bid higher, or tap Dudo if you think there are fewer. Whoever is wrong loses a die.")
        return sentences(at_least, doubt, higher) if view.guided else doubt
    bluff = _("1s count as any face. You may bluff!") if game.wild else _("You may bluff!")
    return sentences(at_least if view.guided else "", bluff)


def before_the_deal(view: TableView) -> str:
    """Say what the deal is waiting for."""
    if view.me is None or not view.may_deal:
        return _("Waiting for {name} to deal.", name=name_of(view, view.host))
    if view.awaited:
        return _("Not in yet: {names}.", names=listing([name_of(view, seat) for seat in view.awaited]))
    if len(view.ready) > 1:
        return _("Deal when everyone is here.")
    return _("Wait for friends, or deal now and play the computer.")


def rules(view: TableView | None) -> list[str]:
    """List the rules as they hold at this table."""
    house = view.house.rules if view else Rules()
    palifico = bool(view and view.game and view.game.palifico)
    wild = house.wild and not palifico
    lines = {
        _("Everyone rolls in secret. A bid says how many dice show one face, counting everyone's."): True,
        _("In turn, bid more dice of any face, or as many of a higher face."): not house.ladder,
        _("In turn, bid more dice or a higher face. With Ladder, neither may fall."): house.ladder,
        _("Or doubt the last bid with Dudo. All dice are shown, and whoever was wrong loses one."): True,
        _("1s count as any face. To bid 1s, halve the number. To leave them, double it and add one."): wild,
        _("This round is Palifico: 1s are not wild."): palifico,
        _("Exact says that the bid is spot on. If so you gain a lost die, and if not you lose one."): house.exact,
        _(
            "After someone falls to one die, a round is Palifico: nothing is wild, and only a player with one die may "
            "change the face."
        ): house.palifico,
        _("With Classic on, a round may not open on wild 1s."): house.classic and wild,
        _("With Classic on, each player has only one Palifico."): house.classic and house.palifico,
        _("Anyone but the bidder may call Exact, on turn or not."): house.classic and house.exact,
        _("With Classic on, there is no Exact in Palifico or with two players left."): house.classic and house.exact,
        _("The last player with dice takes the game."): True,
    }
    timed = (
        [_("You have {time} to move, and then the computer does.", time=duration(view.timer))]
        if view and view.timer
        else []
    )
    return [line for line, holds in lines.items() if holds] + timed
