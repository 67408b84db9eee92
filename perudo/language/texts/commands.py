"""Answers COMMANDS with the most useful of the texts that the player may send now."""

from collections.abc import Mapping

from perudo.dialogue.offers import RENAME, Offers
from perudo.dialogue.requests import Ask, Bots, Explain, Found, Request
from perudo.language.catalogue import N_, _
from perudo.language.grammar import sentences
from perudo.language.naming import alone_in_texts
from perudo.tables.view import TableView

# Translators: words to text, so each must be your language's command.
_KEYWORDS: dict[Request, str] = {
    Ask.STATUS: N_("STATUS"),
    Ask.ODDS: N_("ODDS"),
    Ask.TIP: N_("TIP"),
    Explain(): N_("RULES"),
    Ask.QUIET: N_("QUIET"),
    Ask.LOUD: N_("LOUD"),
    Ask.AWAY: N_("AWAY"),
    Ask.SKIP: N_("SKIP"),
    Ask.RING_ON: N_("RING ON"),
    Ask.BOARD: N_("BOARD"),
    Ask.AGAIN: N_("AGAIN"),
    Ask.REVIEW: N_("REVIEW"),
    RENAME: N_("NAME"),
    Ask.STATS: N_("STATS"),
    Ask.PIN: N_("PIN"),
    Ask.WEB: N_("WEB"),
    Ask.LEAVE: N_("LEAVE"),
}
_IN_PLAY = (Ask.STATUS, Ask.ODDS, Ask.TIP, Explain(), Ask.QUIET, Ask.LOUD, Ask.AWAY, Ask.SKIP, Ask.RING_ON, Ask.BOARD)
_BETWEEN_GAMES = (Ask.AGAIN, Ask.REVIEW, RENAME, Explain(), Ask.QUIET, Ask.BOARD, Ask.STATS, Ask.PIN)
_BETWEEN_HEATS = (Ask.REVIEW, Ask.WEB, RENAME, Explain(), Ask.BOARD)


def commands(view: TableView | None, offers: Offers) -> str:
    if view is None:
        return _(
            "JOIN finds a table, JOIN with a code finds friends, NEW opens your own, LEARN teaches you. "
            "Also RULES, NAME, STATS, TOURNAMENT, FORGET."
        )
    in_tournament = view.tournament or view.fixture
    running_it = _running_a_tournament(offers) if in_tournament else ""
    if view.playing:
        also = _also(
            _IN_PLAY, offers, *([_("EXACT")] if view.playing.rules.exact and not view.playing.exact_barred else [])
        )
        return sentences(_("Bid how many, then the face: 3 4. DUDO doubts."), also, running_it)
    if in_tournament:
        standings = _("STANDINGS shows the points, and STATUS what is next.")
        return sentences(standings, _also(_BETWEEN_HEATS, offers), running_it)
    return sentences(
        "" if view.game else _hosting(offers),
        _("CALLER {caller} IS and a name gives that caller one.", caller=alone_in_texts(offers.nameable[-1]))
        if offers.nameable
        else "",
        _("STATUS shows the table."),
        _also(_BETWEEN_GAMES, offers),
        _("GATHER tells the club that a game is on.") if Ask.GATHER in offers else "",
        _("STANDINGS shows the club's season.") if view.club else "",
        _("CLUB and a name makes this table last.") if Found() in offers and not (view.club or view.game) else "",
    )


def _also(useful: tuple[Request, ...], offers: Offers, *first: str) -> str:
    words = [_(_KEYWORDS[request]) for request in (*useful, Ask.LEAVE) if request in offers]
    return _("Also {commands}.", commands=", ".join([*first, *words]))


def _hosting(offers: Offers) -> str:
    clauses = _those_offered(
        {
            N_("GO deals"): Ask.GO in offers,
            N_("BOT adds a computer player"): Bots() in offers,
            N_("SET shows house rules"): offers.settings,
            N_("KICK removes"): offers.removable,
        }
    )
    return f"{', '.join(clauses)}." if clauses else ""


def _running_a_tournament(offers: Offers) -> str:
    words = _those_offered(
        {
            N_("GO"): Ask.GO in offers or Ask.UNPAUSE in offers,
            N_("PAUSE"): Ask.PAUSE in offers,
            N_("KICK and a name"): offers.removable,
            N_("FINISH ROUND"): Ask.END_ROUND in offers,
            N_("FINISH TOURNAMENT"): Ask.END_TOURNAMENT in offers,
        }
    )
    return _("To run the tournament: {commands}.", commands=", ".join(words)) if words else ""


def _those_offered(messages: Mapping[str, object]) -> list[str]:
    return [_(message) for message, offered in messages.items() if offered]
