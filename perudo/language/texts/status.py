"""How things stand for one player, and what they could send next."""

from perudo.dialogue.news import raises
from perudo.language.catalogue import _
from perudo.language.grammar import sentences
from perudo.language.reveals import my_place, result
from perudo.language.texts import game as telling
from perudo.language.texts import notes, prompts, table
from perudo.language.texts.game import Style
from perudo.language.texts.phrases import your_dice
from perudo.tables.view import TableView


def status(view: TableView, style: Style) -> str:
    """Answer STATUS."""
    if view.tournament:
        return table.next_step(view)
    last = telling.last_reveal(view, view.last_reveal) if view.last_reveal else ""
    if (game := view.game) is None:
        if view.winner is not None:
            return sentences(table.title(view), last, result(view, view.winner), my_place(view), table.next_step(view))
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


def what_now(view: TableView | None) -> str:
    """Suggest something that would work at this moment."""
    if view is None:
        return _(notes.WAYS_IN)
    if (game := view.playing) is None:
        return table.next_step(view)
    return prompts.legal_example(game) if view.my_turn else telling.waiting_for(view, game)
