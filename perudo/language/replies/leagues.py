"""Replies about clubs and tournaments."""

from enum import StrEnum

from perudo.dialogue.replies import Gathered, Gathering, Note
from perudo.dialogue.requests import Ambiguity
from perudo.language import club, naming
from perudo.language import tournament as tournament_words
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import sentences
from perudo.language.replies.wording import SILENT, Addressee, Wording, say, text_only
from perudo.language.speech import league
from perudo.language.speech.phone import digit_words
from perudo.language.texts import notes, table
from perudo.language.texts import tournament as tournament_texts
from perudo.tables.refusal import Denied
from perudo.tables.view import TableView


def gathering(game: Gathering) -> Wording:
    def spoken(to: Addressee) -> str:
        there = to.view and to.view.code == game.table
        code = "" if there else _("Its code is {code}.", code=digit_words(game.table))
        return sentences(_("A game is on at {club}!", club=game.club), code)

    return Wording(
        lambda to: _(
            "A game is on at {club}! Text JOIN {code} to play.", club=naming.club_in_texts(game.club), code=game.table
        ),
        speech=spoken,
        page=lambda to: _("A game is on at {club}, table {code}.", club=game.club, code=game.table),
    )


def gathered(members: Gathered) -> Wording:
    def words(to: Addressee) -> str:
        told = ngettext(
            "I'm telling {count} member that a game is on.",
            "I'm telling {count} members that a game is on.",
            members.told,
        )
        if_they_look = ngettext(
            "{count} member will hear of it only if they look in soon.",
            "{count} members will hear of it only if they look in soon.",
            members.if_they_look,
        )
        missed = ngettext(
            "{count} member cannot be texted now.", "{count} members cannot be texted now.", members.missed
        )
        return sentences(
            told if members.told else "", if_they_look if members.if_they_look else "", missed if members.missed else ""
        ) or _("The other members are here or cannot be reached, so nobody was told.")

    return Wording(words)


def _founded(to: Addressee) -> str:
    view = to.table
    if view.club is None:
        return table.company(view)
    if view.club.members > 1:
        return sentences(
            _the_club(view, view.code), _("GATHER tells the club that a game is on. STANDINGS shows its season.")
        )
    invitation = _(
        "Forward this: Join my Perudo club! Send JOIN {code} and your name to {number}.",
        code=view.code,
        number=to.number.removeprefix("whatsapp:"),
    )
    return sentences(_the_club(view, view.code), invitation)


def _the_club(view: TableView, code: str) -> str:
    lasts = N_("Table {code} is the club {club}. Its code and results last for a year after each game.")
    return _(lasts, code=code, club=view.club.name) if view.club else ""


def _standings(to: Addressee) -> str:
    if to.league is None:
        return say(WORDINGS[Denied.NO_CLUB].for_text, to)
    return f"{_points(to)} {to.site}/t/{to.league.token}{'/club' if to.league.club else ''}"


def _points(to: Addressee) -> str:
    if to.league and to.league.tournament:
        return tournament_words.standings(to.league.tournament, to.league.me)
    return club.standings(to.league.club) if to.league and to.league.club else _("You are in no club.")


def _quote(to: Addressee) -> str:
    view = to.table
    return tournament_texts.quote(view.tournament, view.house.rules.dice) if view.tournament else table.company(view)


def _quote_spoken(to: Addressee) -> str:
    """Say a tournament's likely length and cost, unless it has started since."""
    tournament = to.table.tournament
    return league.quote(tournament) if tournament and not tournament.round else ""


def _quote_shown(to: Addressee) -> str:
    return tournament_words.quote(to.table.tournament) if to.table.tournament else ""


WORDINGS: dict[StrEnum, Wording] = {
    Note.STANDINGS: Wording(_standings, speech=_points, page=SILENT),
    # Clubs
    Note.FOUNDED: Wording(
        _founded,
        speech=lambda to: _the_club(to.table, digit_words(to.table.code)),
        page=N_("This table is a club. Its code and results last for a year after each game."),
        needs_seat=True,
    ),
    Note.CLUB_NAMED_IN_TEXTS: text_only(N_("Texts can't spell the name that you chose, but pages show it.")),
    Ambiguity.CLUB: text_only(N_("To make your table a club, send CLUB and a name: CLUB Friday Dice.")),
    Denied.BAD_CLUB_NAME: Wording(N_("A club's name is up to 20 letters and spaces, and some words are not allowed.")),
    Denied.NO_CLUB: Wording(N_("You are in no club."), text_adds=N_("CLUB and a name makes your table one.")),
    Denied.MEMBERS_GATHER: Wording(
        N_("Only a member can gather the club, and one with a phone if any member has one.")
    ),
    Denied.GATHERED_TODAY: Wording(
        N_("The club has been gathered in the last 24 hours, and that is allowed once a day.")
    ),
    Denied.GATHER_AT_NIGHT: Wording(
        N_("It is night for the other members. I can tell them between 8 am and 10 pm."),
        speech=N_("It is night for the other members, so ask again after eight in the morning."),
    ),
    Note.LEFT_CLUB: Wording(N_("The club won't tell you of its games until you sit at its table again.")),
    Note.GAME_DROPPED: Wording(N_("Nobody has played your club's game for a week, so it was dropped.")),
    # Tournaments
    Note.QUOTE: Wording(_quote, speech=_quote_spoken, page=_quote_shown, needs_seat=True),
    Ambiguity.FINISH: text_only(
        N_(
            "Nothing has changed. A tournament's host has FINISH ROUND and FINISH TOURNAMENT. To get no more texts: "
            "STOP to opt out."
        )
    ),
    Note.HOSTING: Wording(N_("You host the tournament now.")),
    Note.FILLED: Wording(N_("A computer player will make up each heat of three, and earn no points.")),
    Note.REMOVED: Wording(N_("They are out of the tournament.")),
    Note.WITHDREW: Wording(
        N_("You left the tournament. JOIN and its code brings you back, with any points."),
        elsewhere=N_("You left the tournament. If you join it again, you keep any points."),
    ),
    Denied.NO_TOURNAMENT: Wording(N_("That is for a tournament, and you are not in one.")),
    Denied.IN_TOURNAMENT: Wording(
        N_("You are in a tournament. To do that, LEAVE it first."),
        speech=N_("You are in a tournament. To do that, leave it first."),
        page=N_("You are in a tournament. To do that, leave it from the menu first."),
    ),
    Denied.TOURNAMENT_FULL: Wording(N_("That tournament is full: it takes {most_entrants} players.")),
    Denied.TOO_FEW_ENTRANTS: Wording(
        N_("A tournament takes {fewest_entrants} players or more. Fewer can share one table.")
    ),
    Denied.ROUNDS_RANGE: Wording(N_("A tournament has 1 to {most_rounds} rounds before its final.")),
    Denied.NOT_BEGUN: Wording(N_("The tournament has not begun.")),
    Denied.UNDER_WAY: Wording(N_("The tournament is already under way.")),
    Denied.BETWEEN_ROUNDS: Wording(N_("No table is playing just now.")),
    Denied.ROUND_JUST_ENDED: Wording(N_("You ended a round less than a minute ago, so I left this one running.")),
    Denied.TOURNAMENT_HOST_ONLY: Wording(N_("Only the tournament's host can do that.")),
    Denied.TOURNAMENT_OVER: Wording(
        N_("That tournament is over."),
        text_adds=notes.WAYS_IN,
        page=N_("That tournament is over. If a television shows it, choose New table there for another game."),
    ),
}
