"""RULES and its topics, as they hold at this table."""

from perudo.dialogue.requests import Topic
from perudo.engine.rules import Rules
from perudo.engine.view import View
from perudo.language.catalogue import N_, _
from perudo.language.grammar import duration, sentences
from perudo.tables.house import DEFAULT_TIMER
from perudo.tables.view import TableView

TOPICS = {
    Topic.DUDO: N_(
        "Text DUDO to doubt the last bid. All dice are shown. "
        "If there are enough, you lose a die. If not, the bidder does. The loser opens next."
    ),
    Topic.WILD: N_(
        "Wild: 1s count as any face. To bid 1s, halve the number, rounding up: 5 4s, then 3 1s. "
        "To leave 1s, double and add one."
    ),
    Topic.PALIFICO: N_(
        "Palifico is the round after someone falls to one die. "
        "1s are not wild, and only a player with one die may change the face."
    ),
    Topic.EXACT: N_(
        "Text EXACT, when you are up, to say the bid is spot on. "
        "If so you gain a die, up to your starting number. If not you lose one."
    ),
    Topic.LADDER: N_(
        "Ladder: neither the number nor the face may fall. After 3 5s you may bid 3 6s or 4 5s, but not 4 2s."
    ),
    Topic.CLASSIC: N_(
        "Classic: no opening on wild 1s, one Palifico each, and Exact out of turn, as EXACT 3 4. More: RULES EXACT."
    ),
    Topic.CALLS: N_(
        "Call this number to play by keypad. "
        "34# bids three 4s, 0# is Dudo, 9# is Exact, # repeats, 5# is the menu. Text PIN for a PIN."
    ),
}
_CLASSIC_EXACT = N_(
    "Anyone but the bidder may text EXACT and the bid, as EXACT 3 4, on turn or not. "
    "If it is spot on you regain a lost die, and if not you lose one."
)
_ONES = N_("Wild 1s are the exception: halve the number to bid them, and double it plus one to leave them.")
# Translators: what a player types after RULES.
_KEYWORDS = {
    Topic.WILD: N_("WILD"),
    Topic.PALIFICO: N_("PALIFICO"),
    Topic.EXACT: N_("EXACT"),
    Topic.LADDER: N_("LADDER"),
    Topic.CLASSIC: N_("CLASSIC"),
}


def explain(topic: Topic, view: TableView | None) -> str:
    rules, game = view.house.rules if view else Rules(), view.game if view else None
    palifico = game is not None and game.palifico
    wild = rules.wild and not palifico
    switches = {
        Topic.WILD: rules.wild,
        Topic.PALIFICO: rules.palifico,
        Topic.EXACT: rules.exact,
        Topic.LADDER: rules.ladder,
        Topic.CLASSIC: rules.classic,
    }
    match topic:
        case Topic.BASICS:
            return _basics(wild, palifico, [_(_KEYWORDS[switch]) for switch, on in switches.items() if on])
        case Topic.BID:
            return sentences(_("Bid how many, then the face."), _raising(rules, game), _(_ONES) if wild else "")
        case Topic.WILD if not rules.wild:
            return _("Wild is off here: a 1 is only a 1, the lowest face, with no halving or doubling.")
        case Topic.WILD if palifico:
            return _("This round is Palifico, so a 1 is only a 1, the lowest face. The usual rule returns after it.")
        case Topic.WILD if rules.classic:
            return sentences(_(TOPICS[topic]), _("With Classic on, a round may not open on wild 1s."))
        case Topic.PALIFICO if rules.classic and rules.palifico:
            return sentences(_(TOPICS[topic]), _("With Classic on, each player has only one Palifico."))
        case Topic.EXACT if rules.classic and rules.exact:
            return sentences(
                _(_CLASSIC_EXACT), _("With Classic on, there is no Exact in Palifico or with two players left.")
            )
        case Topic.LADDER:
            return sentences(_(TOPICS[topic]), _(_ONES) if wild else "", _switch(rules.ladder, view))
        case Topic.TIMER:
            return _timer(view)
        case Topic.CALLS if not rules.exact:
            return _(
                "Call this number to play by keypad. "
                "34# bids three 4s, 0# is Dudo, # repeats, 5# is the menu. Text PIN for a PIN."
            )
        case _ if topic in switches:
            return sentences(_(TOPICS[topic]), _switch(switches[topic], view))
    return _(TOPICS[topic])


def _basics(wild: bool, palifico: bool, topics: list[str]) -> str:
    keywords = [_("BID"), _("DUDO"), *topics]
    return sentences(
        _("All roll in secret, then bid on ALL the dice: 3 4 claims at least three 4s."),
        _("1s count as any face.") if wild else "",
        _("This round is Palifico: 1s are not wild.") if palifico else "",
        _("In turn, raise or text DUDO to doubt. Whoever was wrong loses a die. Be the last with dice!"),
        _("More: RULES {topics}, TIMER or CALLS.", topics=", ".join(keywords)),
    )


def _raising(rules: Rules, game: View | None) -> str:
    if game and game.palifico and len(game.hand) != 1:
        return _(
            "This round is Palifico: keep the face, and raise the number. Only a player with one die may change it."
        )
    if rules.ladder:
        return _("With Ladder, one must rise and neither may fall: after 3 4, try 3 5 or 4 4.")
    return _("To raise, bid more of any face, or as many of a higher face: after 3 4, try 3 5 or 4 2.")


def _timer(view: TableView | None) -> str:
    if view is None or view.timer_awaits_company:
        limit = _("With friends you have {time} to move, then the computer does.", time=duration(DEFAULT_TIMER))
    elif view.timer:
        limit = _("You have {time} to move, then the computer does.", time=duration(view.timer))
    else:
        limit = _("There is no timer here.")
    if view and view.game and view.alone:
        return sentences(limit, _("AWAY pauses the game until you are BACK."))
    return sentences(limit, _("AWAY has the computer play until you are BACK. SKIP has it move for a slow player."))


def _switch(on: bool, view: TableView | None) -> str:
    if view:
        return _("It's on here.") if on else _("It's off here.")
    return _("It's on by default.") if on else _("It's off by default.")
