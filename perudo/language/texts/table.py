"""The table itself: who is at it, its house rules, its score, and what to do between games."""

from perudo.dialogue.advice import games_finished
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import duration, listing, name_of, sentences
from perudo.language.table_news import SWITCHES
from perudo.language.texts import tournament
from perudo.language.texts.phrases import by_seat
from perudo.language.tournament import heat_result
from perudo.players.profile import Record
from perudo.tables.house import DEFAULT_TIMER, Setting
from perudo.tables.table import Phase
from perudo.tables.view import TableView


def title(view: TableView) -> str:
    return _("Table {code}.", code=view.code)


def company(view: TableView) -> str:
    """Name the table, and who else is at it."""
    if others := view.company:
        return _("Table {code} with {names}.", code=view.code, names=listing(others))
    return _("Table {code}, just you so far.", code=view.code)


def headcount(view: TableView) -> str:
    """Say how many are ready to play."""
    return ngettext(
        "Table {code} has {count} player.", "Table {code} has {count} players.", len(view.ready), code=view.code
    )


def invitation(view: TableView, number: str) -> str:
    if number.startswith("whatsapp:"):
        return _(
            "Table {code} is yours. GO deals, BOT adds a computer player. "
            "Forward this: Play Perudo with me! On WhatsApp, send JOIN {code} and your name to {number}.",
            code=view.code,
            number=number.removeprefix("whatsapp:"),
        )
    return _(
        "Table {code} is yours. GO deals, BOT adds a computer player. "
        "Forward this: Play Perudo with me! Text JOIN {code} and your name to {number}.",
        code=view.code,
        number=number,
    )


def house_rules(view: TableView) -> str:
    """List the house rules, such as "5 dice each, Wild on, ... Timer off."."""
    house, rules = view.house, view.house.rules
    switches = {
        Setting.WILD: rules.wild,
        Setting.PALIFICO: rules.palifico,
        Setting.EXACT: rules.exact,
        Setting.LADDER: rules.ladder,
        **({Setting.CLASSIC: True} if rules.classic else {}),  # off, it would cost a second segment
        Setting.ODDS: view.odds,
        Setting.QUIET: house.quiet,
        **({Setting.TALK: True} if house.talk else {}),
    }
    facts = [
        ngettext("{count} die each", "{count} dice each", rules.dice),
        *(_(N_("{rule} on") if on else N_("{rule} off"), rule=_(SWITCHES[rule])) for rule, on in switches.items()),
        _timer(view),
    ]
    return ", ".join(facts) + "."


def _timer(view: TableView) -> str:
    if view.timer_awaits_company:
        return _("Timer {time} with friends", time=duration(DEFAULT_TIMER))
    return _("Timer {time}", time=duration(view.timer)) if view.timer else _("Timer off")


def score(view: TableView) -> str:
    wins = {seat.id: seat.wins for seat in sorted(view.seats, key=lambda seat: -seat.wins) if seat.wins}
    return _("Games won: {wins}.", wins=by_seat(view, wins)) if wins else ""


def record(kept: Record, view: TableView | None) -> str:
    """Give the player's wins, and how many of their challenges were right."""
    if not kept.games:
        return _("You have not played yet.")
    finished = games_finished(kept, view)
    games = ngettext(
        "You have won {wins} of {count} game.", "You have won {wins} of {count} games.", finished, wins=kept.wins
    )
    challenges = ngettext(
        "{right} of your {count} call proved right.",
        "{right} of your {count} calls proved right.",
        kept.challenges,
        right=kept.challenges_right,
    )
    return sentences(games if finished else _("This is your first game."), challenges if kept.challenges else "")


def next_step(view: TableView) -> str:
    """Tell someone who holds no dice what they can do now."""
    mine = view.mine
    if view.tournament:
        return tournament.status(view, view.tournament)
    if view.fixture and view.phase is Phase.OVER:
        return "" if view.fixture.final else sentences(heat_result(view), _("I'll text you what comes next."))
    if view.phase is Phase.OVER and view.asked_again and view.me != view.host:
        return _("You are in the next game.")
    if view.club and view.phase is Phase.OVER:
        return _("Text AGAIN for a rematch, or STANDINGS.")
    if view.phase is Phase.OVER and view.guided:
        return _("That's the game! GO plays a full one, NEW opens a table for friends.")
    if view.phase is Phase.OVER:
        return _("Text AGAIN for a rematch.")
    if mine and not mine.ready:
        return _("Text AGAIN to sit down for the next game.")
    if view.game and view.me in view.game.counts and not view.asked_again:
        return _("I'll text you the result.")
    if view.game:
        return _("A game is under way, and you are in the next one.")
    if not view.may_deal and view.host in view.awaited:
        return _("Waiting for {host}, the host, to say AGAIN.", host=name_of(view, view.host))
    if not view.may_deal:
        return _("{host} will deal. RULES explains.", host=name_of(view, view.host))
    if view.awaited:
        return _("Text GO once the others have said AGAIN.")
    if len(view.ready) > 1:
        return _("Text GO when everyone is in.")
    if view.club and view.club.members > 1:
        return (
            _("Text GO when everyone is in.")
            if view.club.gathered
            else _("GATHER tells the members that a game is on.")
        )
    return _("GO plays the computer, LEARN teaches you.")
