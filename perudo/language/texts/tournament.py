"""A tournament's texts, which name the words to send."""

from perudo.clubs.tournament import FEWEST, Stage
from perudo.language import tournament as tournament_words
from perudo.language.catalogue import _, ngettext
from perudo.language.grammar import sentences
from perudo.tables.league_views import TournamentView
from perudo.tables.view import TableView


def status(view: TableView, tournament: TournamentView) -> str:
    title = _("Tournament {code}.", code=view.code) if tournament.stage is Stage.ENTRY else ""
    return sentences(title, tournament_words.situation(tournament, view.me), next_step(view, tournament))


def next_step(view: TableView, tournament: TournamentView) -> str:
    if tournament.paused:
        return _("GO ends the pause.")
    if tournament.stage is not Stage.ENTRY:
        return ""
    if view.me != view.host:
        return sentences(tournament_words.host_deals(view), _("WEB plays it in a browser, which is quicker."))
    return _("Text GO when everyone is in.") if tournament.present >= FEWEST else ""


def invitation(view: TableView, number: str) -> str:
    return _(
        "Tournament {code} is yours. It takes {fewest} players or more, and GO starts it. "
        "Forward this: Join my Perudo tournament! Send JOIN {code} and your name to {number}.",
        code=view.code,
        fewest=FEWEST,
        number=number.removeprefix("whatsapp:"),
    )


def quote(tournament: TournamentView, dice: int) -> str:
    if tournament.stage is not Stage.ENTRY:
        return ""
    size = sentences(
        tournament_words.entry(tournament), ngettext("Each has {count} die.", "Each has {count} dice.", dice)
    )
    if tournament.present < FEWEST:
        return sentences(size, _("Rounds before the final: {count}.", count=tournament.rounds))
    return sentences(
        size,
        tournament_words.quote(tournament),
        _("Whoever texts WEB costs nothing.") if tournament.quote.cents else "",
        _("SET ROUNDS and SET DICE, with a number, change it. GO starts it."),
    )
