"""A call as the service stores it: the state machine, who is proven to be on the line, and the last answer given."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sqlmodel import Session

from perudo.language.catalogue import speaking
from perudo.language.speech.cues import Cue
from perudo.language.speech.remarks import remark
from perudo.players.profile import Profile
from perudo.service.transaction import Transaction
from perudo.store import calls
from perudo.store.codec import Codec
from perudo.store.players import Player
from perudo.tables.commands import StopTalking
from perudo.voice.call import Call
from perudo.voice.prompt import Prompt
from perudo.voice.screens import Screen


@dataclass(slots=True)
class CallSession:
    """All that is kept of one call between its webhooks."""

    player_id: int
    call: Call
    started_at: float
    outbound: bool = False
    new_pin: bool = False  # we rang to give them one
    vouched: bool = False  # by the carrier, or by picking up our ring
    pin_hash: str | None = None  # the PIN that they gave, or were given
    pin_occasion: str = ""  # what the PIN last spoken was derived from
    step: int = 0
    prompt: Prompt = field(default_factory=Prompt)
    table_id: int | None = None
    cursor: int = 0  # the last of that table's events to be spoken
    minutes: int = 0  # charged so far
    undecided: bool = False  # they have yet to choose between playing and only talking, so no die may be read
    talks_at: int | None = None  # the table, if they called only to talk
    told_of_talk: bool = False
    lingers: bool = False  # the last words invited a key, which a conference would not pass on to us
    polls: bool = False  # a join or a pull has failed, so this call stays out of conferences

    def proven(self, profile: Profile) -> bool:
        """Whether the caller is known to own the number: they were vouched for, gave the PIN, or none is needed yet.

        None is needed while the phone has no PIN and has never texted. So this can turn false in mid-call.
        """
        if self.vouched or self.outbound:
            return self.vouched
        has_texted = profile.texts or profile.texts_suspended
        return self.pin_hash == profile.pin.hashed and (self.pin_hash is not None or not has_texted)


class Answer(NamedTuple):
    """What to say to a caller. `step` goes in the URL that the caller's keys are sent to."""

    prompt: Prompt
    step: int


_SESSION = Codec(CallSession)


def load(db: Session, sid: str) -> CallSession | None:
    stored = calls.get(db, sid)
    return _SESSION.load(stored.state, stored.version) if stored else None


def save(db: Session, sid: str, session: CallSession, now: float) -> None:
    calls.save(db, sid, session.player_id, _SESSION.dump(session), now)


def end_all(tx: Transaction, player: Player) -> None:
    """End this player's calls at their next step, and forget all that was said on them.

    Each keeps what it was charged, so that the minute counted ahead is given back when the hang-up is reported.
    """
    for row in calls.of_player(tx.db, player.id):
        session = _SESSION.load(row.state, row.version)
        stop_talking(tx, session, row.sid)
        ended = CallSession(
            player.id,
            Call(Screen.ENDED, hash_word="", keyed_at=0, stirred_at=0),
            session.started_at,
            session.outbound,
            vouched=session.proven(player.profile),
            prompt=last_words(Cue.GOODBYE, tx.settings.language),
            minutes=session.minutes,
        )
        save(tx.db, row.sid, ended, row.at)
    tx.delivery(player).cut_off()


def stop_talking(tx: Transaction, session: CallSession, sid: str) -> None:
    """Take a call that was only to talk off its table."""
    tx.apply_at(session.talks_at, StopTalking(sid))


def last_words(cue: Cue, language: str) -> Prompt:
    """A prompt that says one thing, and hangs up."""
    with speaking(language):
        return Prompt((remark(cue),))
