"""Chooses the sentences that answer each kind of reply."""

from dataclasses import dataclass

from perudo.dialogue.advice import outdated
from perudo.dialogue.news import raises
from perudo.dialogue.replies import Budget, Gathered, Gathering, Note, Reply, SeatLost, Shortfall
from perudo.dialogue.requests import Ambiguity, Topic
from perudo.engine.refusal import Illegal
from perudo.language import club
from perudo.language import tournament as tournament_words
from perudo.language.catalogue import _
from perudo.language.grammar import sentences
from perudo.language.reveals import result
from perudo.language.texts import absence, limits, notes, prompts, refusals, rules, table, teaching
from perudo.language.texts import club as club_texts
from perudo.language.texts import game as telling
from perudo.language.texts import tournament as tournament_texts
from perudo.language.texts.game import Style
from perudo.language.texts.phrases import your_dice
from perudo.players.profile import Profile
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase
from perudo.tables.view import TableView

HELD = (Note.DOUBLED, Note.EARLY, Note.COVERED)


@dataclass(frozen=True, slots=True)
class Addressee:
    """Who a text is for, and the facts from outside the table that a reply may quote."""

    profile: Profile
    view: TableView | None
    site: str
    number: str
    pin: str = ""
    link: str = ""
    league: TableView | None = None  # the hall or the club whose standings are theirs


def answer(reply: Reply, addressee: Addressee) -> str:
    view = addressee.view
    match reply:
        case Illegal() | Denied() if outdated(reply, view):
            return sentences(_(refusals.OUTDATED), _what_now(view))
        case Illegal():
            return sentences(_illegal(reply, view), _what_now(view))
        case Denied() if reply is Denied.HOST_ONLY and view and not view.game:
            return sentences(refusals.denied(reply, view), refusals.silent_host())
        case Denied() if reply is Denied.NOT_DEALT and view:
            return sentences(refusals.denied(reply, view), table.next_step(view))
        case Denied() if reply is Denied.TOURNAMENT_OVER:
            return sentences(refusals.denied(reply, view), _(notes.WAYS_IN))
        case Denied():
            return refusals.denied(reply, view)
        case Ambiguity() if reply in (Ambiguity.HALF_A_BID, Ambiguity.WHICH_MOVE):
            return sentences(_(refusals.AMBIGUOUS[reply]), _what_now(view))
        case Ambiguity():
            return _(refusals.AMBIGUOUS[reply])
        case Shortfall():
            return limits.shortfall(reply)
        case Budget():
            return limits.budget(reply, seated=view is not None)
        case Gathering():
            return club_texts.gathering(reply)
        case Gathered(told):
            return club.gathered(told)
        case SeatLost(code, in_tournament):
            return table.seat_lost(code, in_tournament)
        case Topic():
            return rules.explain(reply, view)
    return _note(reply, addressee)


def _note(note: Note, addressee: Addressee) -> str:
    view, profile = addressee.view, addressee.profile
    name = view.mine.name if view and view.mine else profile.name
    match note:
        case _ if note in HELD and view and view.my_turn:
            return sentences(_(notes.NOTES[note]), _(notes.SEND_AGAIN))
        case Note.GIVEN_A_NAME if not name:
            return ""
        case _ if note in notes.NOTES:
            return _(
                notes.NOTES[note],
                name=name,
                pin=addressee.pin,
                link=addressee.site + addressee.link,
                site=addressee.site,
            )
        case Note.EXPENSIVE:
            return sentences(_(limits.EXPENSIVE), _(limits.FREE_ON_WEB))
        case Note.STANDINGS:
            return _standings(addressee.league, addressee.site)
        case Note.COMMANDS:
            return teaching.commands(view)
        case Note.TIP:
            return teaching.tip(view)
        case Note.ODDS:
            return teaching.odds(view)
        case Note.STATS:
            return sentences(table.record(profile.record, view), table.score(view) if view else "")
        case Note.LANGUAGE:
            return sentences(_(notes.THIS_LANGUAGE), "" if view else _what_now(view), notes.other_languages())
        case Note.UNREADABLE if view is None:
            return sentences(_(notes.GREETING), _what_now(view), "" if profile.language else notes.other_languages())
        case Note.UNREADABLE:
            return sentences(_(notes.NOT_FOLLOWED), _what_now(view), _(notes.MORE_COMMANDS))
    return _about_table(note, view, addressee) if view else refusals.denied(Denied.NOT_SEATED, None)


def _standings(league: TableView | None, site: str) -> str:
    if league and league.tournament:
        return f"{tournament_words.standings(league.tournament, league.me)} {site}/t/{league.token}"
    if league and league.club:
        return f"{club.standings(league.club)} {site}/t/{league.token}/club"
    return refusals.denied(Denied.NO_CLUB, None)


def _about_table(note: Note, view: TableView, addressee: Addressee) -> str:
    tournament = view.tournament
    match note:
        case Note.FOUNDED if view.club and len(view.club.names) == 1:
            return sentences(club_texts.founded(view, view.club), club_texts.invitation(view, addressee.number))
        case Note.FOUNDED if view.club:
            return sentences(club_texts.founded(view, view.club), _(club_texts.COMMANDS))
        case Note.QUOTE if tournament:
            return tournament_texts.quote(tournament, view.house.rules.dice)
        case Note.SEATED if tournament and tournament.present == 1 and not tournament.round:
            return tournament_texts.invitation(view, addressee.number)
        case Note.SEATED | Note.SEATS_CHANGED | Note.STATUS | Note.PAUSED | Note.UNPAUSED if tournament:
            return tournament_texts.status(view, tournament)
        case Note.BOARD | Note.REPLAY if tournament:
            return tournament_texts.board(view, addressee.site)
        case Note.BOARD if view.fixture:
            return tournament_texts.board(view, addressee.site)
        case Note.SETTINGS:
            return sentences(table.house_rules(view), table.how_to_set(view) if view.me == view.host else "")
        case Note.AWAY | Note.TIMED_OUT:
            return absence.away(view, timed_out=note is Note.TIMED_OUT) if view.away else _(notes.NOTES[Note.BACK])
        case Note.PAUSED | Note.UNPAUSED:
            return table.pause(view)
        case Note.STILL_AWAITED if view.awaited and view.phase is Phase.LOBBY:
            return table.still_awaited(view)
        case Note.STILL_AWAITED | Note.FOUNDED | Note.QUOTE:  # overtaken before the text could leave
            return table.company(view)
        case Note.REPLAY:
            return table.replay(view, addressee.site)
        case Note.BOARD:
            return table.board(view, addressee.site)
        case Note.SEATED | Note.SEATS_CHANGED if view.playing:
            return table.company(view)
        case Note.SEATED if view.phase is Phase.LOBBY and not view.open and len(view.seats) == 1:
            return table.invitation(view, addressee.number)
        case Note.SEATED if view.open and len(view.ready) > 1:
            return sentences(table.company(view), _(table.ANYONE_DEALS))
        case Note.SEATED | Note.SEATS_CHANGED:
            return sentences(table.company(view), table.next_step(view))
    return _status(view, Style.PLAIN if addressee.profile.practised else Style.TEACHING)


def _status(view: TableView, style: Style) -> str:
    last = telling.last_reveal(view, view.last_reveal) if view.last_reveal else ""
    if (game := view.game) is None:
        if view.winner is not None:
            return sentences(table.title(view), last, result(view, view.winner), table.next_step(view))
        return sentences(table.company(view), table.house_rules(view), table.next_step(view))
    return sentences(
        table.title(view),
        telling.heading(view, game, new_game=False, style=Style.PLAIN),
        telling.dice_held(view, game),
        telling.bids(view, raises(view)[-1:]) if game.bids else "",
        your_dice(game.hand) if game.hand else "",
        prompts.your_turn(game, style) if view.my_turn else telling.waiting_for(view, game),
        last,
    )


def _illegal(reason: Illegal, view: TableView | None) -> str:
    game = view.game if view else None
    if reason is Illegal.OUT_OF_TURN and view and view.my_turn:
        return _(refusals.TOO_EARLY)
    if reason is Illegal.OUT_OF_TURN and view and game and game.bids:
        return sentences(refusals.illegal(reason, game), telling.bids(view, raises(view)[-1:]))
    return refusals.illegal(reason, game)


def _what_now(view: TableView | None) -> str:
    """Something that would work at this moment."""
    if view is None:
        return _(notes.WAYS_IN)
    if (game := view.playing) is None:
        return table.next_step(view)
    return prompts.legal_example(game) if view.my_turn else telling.waiting_for(view, game)
