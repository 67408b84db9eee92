"""Replies that teach or look something up: the rules, tips, odds, records, links, and texts that we could not read."""

from enum import StrEnum

from perudo.dialogue.advice import percent
from perudo.dialogue.replies import Note, Reviewed
from perudo.dialogue.requests import Ambiguity, Topic
from perudo.language import review
from perudo.language.catalogue import N_, _
from perudo.language.grammar import sentences
from perudo.language.replies.wording import SILENT, Addressee, Wording, text_only, way_back, ways_in
from perudo.language.speech import dice as spoken_dice
from perudo.language.speech import house
from perudo.language.texts import notes, table, teaching
from perudo.language.texts import rules as rule_texts
from perudo.language.texts.commands import commands
from perudo.language.texts.status import what_now
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase


def rules(topic: Topic) -> Wording:
    return Wording(lambda to: rule_texts.explain(topic, to.view), speech=lambda to: house.rules(to.view), page=SILENT)


def reviewed(head: Reviewed) -> Wording:
    return Wording(lambda to: review.by_text(head, to.site), speech=lambda to: review.by_voice(head), page=SILENT)


def _odds_spoken(to: Addressee) -> str:
    game = to.view.game if to.view else None
    if game is None or game.standing is None:
        return _("No bid stands yet.")
    bid, chance = spoken_dice.bid_words(game.standing), percent(game, game.standing)
    if not game.hand:
        return _("With no dice to go by, {bid} has a {chance} percent chance.", bid=bid, chance=chance)
    return _("Going by your dice, {bid} has a {chance} percent chance.", bid=bid, chance=chance)


def _stats(to: Addressee) -> str:
    return sentences(table.record(to.profile.record, to.view), table.score(to.view) if to.view else "")


def _board(to: Addressee) -> str:
    view = to.table
    link = f"{to.site}/t/{(view.fixture or view).token}"
    if view.tournament or view.fixture:
        return _("Watch the tournament: {link}", link=link)
    return _("Watch Table {code} live, with no hidden dice shown: {link}", code=view.code, link=link)


def _replay(to: Addressee) -> str:
    view = to.table
    if view.tournament:
        return _board(to)
    link = f"{to.site}/t/{view.token}/replay"
    if view.phase is Phase.OVER:
        return sentences(table.next_step(view), _("The replay, with every hand shown: {link}", link=link))
    return _("Each game's replay is here once it has ended: {link}", link=link)


def _language(to: Addressee) -> str:
    # Translators: name your own language.
    return sentences(_("I'll write in English."), "" if to.view else ways_in(to), notes.language_offers())


def _unreadable(to: Addressee) -> str:
    if to.view:
        return sentences(_("Sorry, I didn't follow that."), what_now(to.view), _("COMMANDS lists more."))
    languages = "" if to.profile.language else notes.language_offers()
    return sentences(_("This number plays Liar's Dice."), ways_in(to), languages)


WORDINGS: dict[StrEnum, Wording] = {
    Note.LEARNING: text_only(
        N_("Let's learn! We both hide our dice, then take turns guessing how many of a face we have together.")
    ),
    Note.COMMANDS: text_only(lambda to: sentences(way_back(to), commands(to.view, to.offers))),
    Note.TIP: text_only(lambda to: teaching.tip(to.view)),
    Note.ODDS: Wording(lambda to: teaching.odds(to.view), speech=_odds_spoken, page=SILENT),
    Denied.ODDS_OFF: Wording(
        N_("Odds are off at this table. The host can SET ODDS ON before a deal."),
        elsewhere=N_("Odds are off at this table."),
    ),
    Note.STATS: text_only(_stats),
    Note.BOARD: text_only(_board, needs_seat=True),
    Note.REPLAY: text_only(_replay, needs_seat=True),
    Denied.REVIEW_IN_PLAY: Wording(N_("A review comes once this game is over.")),
    Denied.NOTHING_TO_REVIEW: Wording(N_("There is no move of yours to review.")),
    Note.LANGUAGE: text_only(_language),
    Ambiguity.LANGUAGE: text_only(lambda to: sentences(_("For English, text ENGLISH."), notes.language_offers())),
    Note.HELP: text_only(N_("Liar's Dice by phone. COMMANDS lists what to send. Support: {site}/terms")),
    Note.UNREADABLE: text_only(_unreadable),
    Note.TOO_LONG: text_only(
        N_("That is too long for me to read. Send a move or a command on its own. COMMANDS lists them.")
    ),
}
