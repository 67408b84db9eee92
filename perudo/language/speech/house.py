"""The rules and the house's settings, for the ear."""

from perudo.engine.rules import Rules
from perudo.language.catalogue import N_, _
from perudo.language.grammar import duration, listing, sentences
from perudo.language.speech.dice import dice_words
from perudo.language.speech.news import exact_key
from perudo.tables.house import Setting
from perudo.tables.view import TableView

_SWITCHES = {
    Setting.WILD: N_("wild ones"),
    Setting.PALIFICO: N_("Palifico"),
    Setting.EXACT: N_("Exact"),
    Setting.LADDER: N_("Ladder"),
    Setting.CLASSIC: N_("Classic"),
}


def rules(view: TableView | None) -> str:
    """Word the rules as they hold at this table, and in this round."""
    rules = view.house.rules if view else Rules()
    palifico_now = bool(view and view.game and view.game.palifico)
    lines = [
        _("Everyone rolls in secret, then takes turns to bid on all the dice at the table."),
        _("A bid of three fours claims that there are at least three."),
        _("To raise, neither the number nor the face may fall.")
        if rules.ladder
        else _("To raise, bid more dice, or as many of a higher face."),
        _("Or call Dudo, to doubt the bid: the dice are shown, and whoever was wrong loses one."),
        _("Be the last with dice."),
    ]
    if palifico_now:
        lines.append(_("This round is Palifico: ones are not wild, and only those with one die may change the face."))
    elif rules.wild:
        lines.append(
            _(
                "Ones count as any face. To bid ones, halve the number and round up. "
                "To leave ones, double it and add one."
            )
        )
    if rules.palifico and not palifico_now:
        lines.append(
            _(
                "When someone falls to one die, the next round is Palifico: ones are not wild, and only a player with "
                "one die may change the face."
            )
        )
    if rules.exact:
        lines.append(_("You may also call Exact: if the bid is spot on you win back a lost die, or else you lose one."))
    return sentences(*lines, _classic(rules, talk=bool(view and view.house.talk)) if rules.classic else "")


def _classic(rules: Rules, talk: bool) -> str:
    lines = {
        _("With Classic on, a round may not open on wild ones."): rules.wild,
        _("With Classic on, each player has only one Palifico."): rules.palifico,
        exact_key(star_first=talk): rules.exact,
        _("With Classic on, there is no Exact in Palifico or with two players left."): rules.exact,
    }
    return sentences(*(line for line, holds in lines.items() if holds))


def settings(view: TableView) -> str:
    dice = dice_words(view.house.rules.dice)
    if on := [_(name) for switch, name in _SWITCHES.items() if getattr(view.house.rules, switch)]:
        now = _("Now it's {dice} each, with {rules}.", dice=dice, rules=listing(on))
    else:
        now = _("Now it's {dice} each.", dice=dice)
    if view.house.timer is None:
        return now
    return sentences(now, _("Turns last {duration}.", duration=duration(view.timer)) if view.timer else _("No timer."))
