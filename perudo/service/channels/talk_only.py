"""A call that is only to talk, such as from a phone on speaker in a room of browsers.

Its prompts are made here, from no view of the table, so it can be told no die. Its keys are never read.
"""

from dataclasses import replace

from perudo.dialogue.replies import Note, Reply
from perudo.engine.refusal import Refused
from perudo.language import naming
from perudo.language.speech.cues import Cue
from perudo.language.speech.menus import asked_the_host
from perudo.language.speech.remarks import remark
from perudo.service.channels import conference
from perudo.service.play import call_session, finding, seating
from perudo.service.play.call_session import CallSession
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.tables.commands import AnswerTalker, AskToTalk
from perudo.tables.refusal import Denied
from perudo.tables.table import Table, Talker
from perudo.voice.listening import IDLE_PATIENCE
from perudo.voice.prompt import Listen, Prompt
from perudo.voice.questions import POLL_SECONDS
from perudo.voice.screens import Screen

ADMISSION_WAIT = 3 * 60  # for the host to let them in


def ask(tx: Transaction, player: Player, session: CallSession, sid: str, code: str | None) -> list[Reply]:
    """Ask to talk at the table with this code, or else at their own, and return any refusal."""
    try:
        if (stored := finding.by_code(tx, player, code) if code else tx.table(player.table_id)) is None:
            raise Refused(Denied.NOT_SEATED)
        seating.require_welcome(tx, player, stored)
        seat = stored.table.find_seat(player.id)
        name = seat.name if seat else naming.for_seat(player.profile.name, (), player.id, tx.language(player))
        tx.apply(stored, AskToTalk(Talker(sid, player.id, name)))
    except Refused as refused:
        return [Denied(refused.reason)]
    session.talks_at, player.seen_at = stored.id, tx.now
    if seat and seat.id == stored.table.host:
        tx.apply(stored, AnswerTalker(seat.id, stored.table.talkers[-1].name, admitted=True))
    elif stored.table.people and (host := tx.host(stored.table)):
        tx.interrupt(host, Note.ASKS_TO_TALK)
    return []


def go_on(tx: Transaction, player: Player, session: CallSession, sid: str, farewell: Cue | None) -> bool:
    """Set the call's next prompt, and return whether they are free to talk. A `farewell` ends the call."""
    stored = tx.table(session.talks_at)
    talker = stored and next((each for each in stored.table.talkers if each.call == sid), None)
    if not (stored and talker):
        _end(tx, session, sid, farewell or Cue.TALK_ENDED)
        return False
    if farewell := farewell or _why_to_end(tx, session, stored.table, talker):
        _end(tx, session, sid, farewell)
        return False

    just_asked = session.call.screen is not Screen.TALK_ONLY
    session.call = replace(session.call, screen=Screen.TALK_ONLY)
    if talker.admitted and session.told_of_talk and conference.company(tx, player, stored.table):
        conference.join(tx, player, session, stored.table)
        return True
    lines = []
    if talker.admitted and not session.told_of_talk:
        session.told_of_talk, lines = True, [remark(Cue.LET_IN)]
    elif just_asked:
        lines = [asked_the_host(talker.name)]
    session.prompt = Prompt(tuple(lines), Listen(POLL_SECONDS, waiting=True))
    return talker.admitted


def _end(tx: Transaction, session: CallSession, sid: str, why: Cue) -> None:
    call_session.stop_talking(tx, session, sid)
    session.call = replace(session.call, screen=Screen.ENDED)
    session.prompt = Prompt((remark(why), remark(Cue.GOODBYE)))


def _why_to_end(tx: Transaction, session: CallSession, table: Table, talker: Talker) -> Cue | None:
    if session.polls:
        return Cue.TALK_FAILED
    if not talker.admitted:
        return Cue.NOT_LET_IN if tx.now - session.call.keyed_at > ADMISSION_WAIT else None
    return Cue.TABLE_IDLE if tx.now - max(table.active_at, session.call.keyed_at) > IDLE_PATIENCE else None
