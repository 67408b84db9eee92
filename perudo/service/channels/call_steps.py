"""One step of a call: hear the entry, carry out what it asks, and say what comes next."""

from dataclasses import replace

from perudo.dialogue.news import News, news_from
from perudo.dialogue.offers import Offers
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Join
from perudo.language.catalogue import speaking
from perudo.language.speech.cues import Cue, Remark
from perudo.service.channels import call_line, conference, identity, talk_only
from perudo.service.delivery import rings
from perudo.service.money import limits, prices
from perudo.service.play import call_session, clubs, leagues, ownership
from perudo.service.play.actions import allowed, perform
from perudo.service.play.call_session import CallSession
from perudo.service.transaction import Transaction
from perudo.store import tables
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.tables.commands import Excuse, KeepUntil, Linger, RemindEarly
from perudo.tables.events import HeatBegan
from perudo.tables.table import Phase
from perudo.voice.call import ELSEWHERE, Caller, Keys
from perudo.voice.choices import Heard, PinGuess, Proof, TalkOnly
from perudo.voice.listening import SHORTEST_CODE, listen
from perudo.voice.prompt import Prompt
from perudo.voice.screens import IN_PLAY, WAY_IN, Screen
from perudo.voice.speaking import speak

WORDS_PER_SECOND = 2.2  # slower than any voice, so that a caller is not taken for gone in mid-sentence
HEARTBEAT = 30  # a caller whom we have not heard from for this long after a prompt has hung up
LONGEST_QUESTION = 25  # seconds to put a turn's question again, and wait for its answer
LONGEST_STEP = 15 * 60  # more between two steps is a leap of the clock, and the hang-up gives the true length
CHARGED_AHEAD = 61  # seconds: an open call will cost its next minute too, if only to be told of a limit


def advance(tx: Transaction, player: Player, session: CallSession, sid: str, keys: Keys | None) -> None:
    """Take a call one step on, and count what that will cost. `keys` is None for the first step."""
    session.step += 1
    if session.talks_at is None:
        _play(tx, player, session, sid, keys)
    if session.talks_at is not None:
        _only_talk(tx, player, session, sid)
    ahead = CHARGED_AHEAD if session.prompt.listen else _seconds_to_hear(session.prompt)
    so_far = min(tx.now - session.started_at, 60 * session.minutes + LONGEST_STEP)
    call_line.charge(tx, player, session, so_far + ahead)
    if session.prompt.hints:
        tx.ledger.charge(Charge.SPEECH, 1, player)
    call_session.save(tx.db, sid, session, tx.now)


def _play(tx: Transaction, player: Player, session: CallSession, sid: str, keys: Keys | None) -> None:
    """Take a player's call one step on: carry out their entry, end the call if it must end, and answer."""
    was_in = keys is not None and session.call.screen not in WAY_IN  # past the PIN and the pick-up
    replaced = (was_in or session.undecided) and not call_line.is_current(player, sid)
    _note_table_change(player, session, was_in)
    asked_about = session.call.turn

    language = tx.language(player)
    with speaking(language):
        heard, said = (Heard(), []) if replaced else _hear(tx, player, session, sid, keys, was_in)
    if Note.ERASED in said:
        session.vouched = True  # its last minute is still the player's own, though their PIN has gone
    else:
        language = tx.language(player)  # the entry may have changed it

    if replaced or not call_line.keep(tx, player, session, sid, silent=keys is None or keys.silent):
        heard, said = Heard(screen=Screen.ENDED), [*said, Cue.CALLED_AGAIN]
    if session.talks_at is not None:
        return
    proven = session.proven(player.profile) and not replaced
    if not limits.may_call(tx.ledger, player, session.proven(player.profile)):
        heard, said = Heard(screen=Screen.ENDED), [*said, *_at_limit(tx, player, proven)]

    _note_table_change(player, session, was_in)
    with speaking(language):
        if proven and not session.undecided:
            _answer_player(tx, player, session, heard, [*_untold(tx, player, session, keys), *said], was_in)
            # A turn that comes up in the answer to a move may go unheard, since people key a move and hang up.
            _report_to_delivery(tx, player, session, sid, surely_heard=not was_in or asked_about == session.call.turn)
        else:
            _answer_outsider(tx, player, session, heard, said)


def _answer_player(
    tx: Transaction, player: Player, session: CallSession, heard: Heard, said: list[Remark], was_in: bool
) -> None:
    """Answer a caller who may hear their dice. With nothing to hear, they may go to the conference."""
    said = [*said, *_reminders(tx, player, session, said, just_in=not was_in)]
    if Note.PIN in said:
        identity.issue_pin(tx, player, session)
    if heard == Heard() and not said and conference.join_if_idle(tx, player, session):
        return
    caller = _caller(tx, player, session, proven=True)
    _say(tx, session, heard, said, caller, _gather_news(tx, player, session, was_in))


def _answer_outsider(tx: Transaction, player: Player, session: CallSession, heard: Heard, said: list[Remark]) -> None:
    """Answer with nothing of their table a caller who is not proven, or whose phone may be on speaker."""
    if Note.PIN in said:
        identity.issue_pin(tx, player, session)
    _say(tx, session, heard, said, _caller(tx, player, session, proven=False), News())


def _say(tx: Transaction, session: CallSession, heard: Heard, said: list[Remark], caller: Caller, news: News) -> None:
    """Word the call's next prompt, and note whether its words invite a key."""
    session.call, session.prompt = speak(session.call, heard, said, caller, news, tx.now)
    if session.prompt.lines:
        session.lingers = bool(said) or session.call.screen is Screen.LOBBY


def _only_talk(tx: Transaction, player: Player, session: CallSession, sid: str) -> None:
    """Take one step on a call that is only to talk."""
    current = call_line.is_current(player, sid)
    at_limit = None if limits.may_call(tx.ledger, player, proven=True) else _which_limit(tx, player)
    with speaking(tx.language(player)):
        free = talk_only.go_on(tx, player, session, sid, farewell=at_limit if current else Cue.CALLED_AGAIN)
    if current:
        conference.report(tx, player, session, sid, _heartbeat(tx, session.prompt) if free else 0)


def _heartbeat(tx: Transaction, prompt: Prompt) -> float:
    """The time at which a caller who has been given this prompt is taken for gone, unless we hear from them."""
    return tx.now + _seconds_to_hear(prompt) + (prompt.listen.timeout if prompt.listen else 0) + HEARTBEAT


def _seconds_to_hear(prompt: Prompt) -> float:
    return sum(len(line.split()) / WORDS_PER_SECOND if isinstance(line, str) else 1 for line in prompt.lines)


def _note_table_change(player: Player, session: CallSession, was_in: bool) -> None:
    """Mark the open question as another table's if a tournament, a text or the entry itself has moved the caller."""
    if was_in and player.table_id not in (None, session.table_id):
        session.call = replace(session.call, turn=ELSEWHERE)


def _caller(tx: Transaction, player: Player, session: CallSession, proven: bool) -> Caller:
    """Collect all that the voice menus may know of the caller. One who is not `proven` is shown no table."""
    view = tx.view(player) if proven else None
    in_league = proven and session.call.screen not in IN_PLAY  # a move locks no hall
    league = leagues.view_for(tx, player) if in_league else None
    offers = allowed(tx, player, in_league) if proven else Offers()
    may_ring = not (player.usage.barred or rings.out_of_rings(tx, player))
    textable = identity.textable(tx, player)
    gathered = proven and not view and bool(clubs.gathered_to(tx, player))
    return Caller(
        player.profile, view, tx.settings.speech, textable, may_ring, league, offers, tx.settings.texts, gathered
    )


def _hear(
    tx: Transaction, player: Player, session: CallSession, sid: str, keys: Keys | None, was_in: bool
) -> tuple[Heard, list[Remark]]:
    """Read the caller's entry and act on it, or greet them at a first step. Returns what it meant, and what to say."""
    said: list[Remark] = []
    proven = session.proven(player.profile)
    if keys is None or (was_in and not proven):
        if session.outbound:
            return Heard(screen=Screen.PICKUP), []
        if not (proven and player.table_id):
            said.append(Cue.HELLO)
        if not proven:
            return Heard(screen=Screen.PIN), said + identity.ask_for_proof(tx, player)
        heard = Heard()
    else:
        if session.pin_hash != player.profile.pin.hashed:  # the PIN that # would repeat has been replaced
            session.call = replace(session.call, answer=tuple(each for each in session.call.answer if each != Note.PIN))
        session.call, heard = listen(session.call, keys, _caller(tx, player, session, proven), tx.now)
        heard = _without_menu_key(tx, heard)
        if not was_in:
            heard, said = identity.check(tx, player, session, heard)
        elif session.table_id and player.table_id is None and not unspoken(player):
            said.append(Cue.SEAT_GONE)
        said += [heard.cue] if heard.cue else []
    if isinstance(heard.request, TalkOnly):
        return heard, [*talk_only.ask(tx, player, session, sid, heard.request.code)]
    if session.proven(player.profile) and not was_in and _must_choose(tx, player, session, heard):
        return (heard if heard.screen is Screen.ENDED else Heard(screen=Screen.PLAY_OR_TALK)), said
    if session.proven(player.profile) and not (keys and keys.silent):
        player.profile.unanswered = 0
        said += ownership.notice_of_silence(player)
        moves = player.profile.record.moves
        said += perform(tx, player, None if isinstance(heard.request, PinGuess | Proof) else heard.request)
        player.profile.moves_keyed += player.profile.record.moves > moves
    return heard, said


def _must_choose(tx: Transaction, player: Player, session: CallSession, heard: Heard) -> bool:
    """Whether a seated caller has yet to say that they are playing. With TALK on, their phone may be on speaker."""
    seated, asked = tx.seat(player), session.undecided
    may_be_on_speaker = asked or bool(seated and seated.table.house.talk and not session.outbound)
    session.undecided = may_be_on_speaker and heard.request is not Proof.PLAYING
    if seated and session.undecided and not asked:
        tx.apply(seated.stored, Excuse(seated.seat.id))
    return session.undecided


def _without_menu_key(tx: Transaction, heard: Heard) -> Heard:
    """Read 2 and a code as that code, since someone who knows the menu keys them with no wait between."""
    match heard.request:
        case Join(str(keyed)) if keyed[0] == "2" and len(keyed) > SHORTEST_CODE and not tables.code_taken(tx.db, keyed):
            return heard._replace(request=Join(keyed[1:]))
    return heard


def unspoken(player: Player) -> list[Reply]:
    """The replies that wait for someone who takes no texts, and so can only be told on a call."""
    return [] if player.profile.texts else player.mailbox.replies


def _untold(tx: Transaction, player: Player, session: CallSession, keys: Keys | None) -> list[Remark]:
    """Take what comes before the answer: the replies that waited, and word that a key has left the conference."""
    if waiting := unspoken(player):
        tx.delivery(player).drop_replies()
    stepped_out = session.prompt.conference and keys and not keys.silent
    return [*waiting, *([Cue.STEPPED_OUT] if stepped_out else [])]


def _which_limit(tx: Transaction, player: Player) -> Cue:
    return Cue.AT_LIMIT if limits.budget(tx.ledger, player.address).reached else Cue.SHARE_USED


def _at_limit(tx: Transaction, player: Player, proven: bool) -> list[Remark]:
    """Return what to tell a caller whom a limit cuts off, and keep their game until the next month."""
    which = _which_limit(tx, player)
    if proven and (stored := tx.table(player.table_id)) and stored.table.mover:
        tx.apply(stored, KeepUntil(prices.next_month(tx.now), stored.table.seat_of(player.id).id))
        return [which, Cue.SEAT_KEPT]
    return [which]


def _reminders(
    tx: Transaction, player: Player, session: CallSession, said: list[Remark], just_in: bool
) -> list[Remark]:
    """List what a caller needs to be told, though they did not ask."""
    profile, stored = player.profile, tx.table(player.table_id)
    talk_was_on, session.told_of_talk = session.told_of_talk, bool(stored and stored.table.house.talk)
    due: dict[Remark, object] = {
        Cue.TALK_IS_ON: session.told_of_talk and not talk_was_on,
        Note.SEATED: just_in and stored and stored.table.phase is Phase.LOBBY,
        Note.PIN: stored and not profile.texts and profile.pin.hashed is None,
        Cue.NO_MORE_RINGS: just_in and profile.ring and rings.out_of_rings(tx, player),
    }
    return [each for each, needed in due.items() if needed and each not in said]


def _gather_news(tx: Transaction, player: Player, session: CallSession, was_in: bool) -> News:
    """Gather the caller's news. It counts as heard only when the next request shows that they stayed for it."""
    if (seated := tx.seat(player)) is None:
        session.table_id = None
        return News()
    stored, seat = seated
    if session.call.screen is Screen.TURN and session.call.silences and stored.table.mover is seat:
        tx.apply(stored, RemindEarly(LONGEST_QUESTION))
    if session.table_id == stored.id and was_in:
        tx.delivery(player).heard(session.cursor)
    else:
        session.table_id, session.cursor = stored.id, player.mailbox.cursor
    news = news_from(tx.events_after(stored, session.cursor), seat.id, spectate=was_in)
    session.cursor = stored.last_event
    if not was_in:  # someone who has just called needs how things stand, and not how they came about
        news.closing, news.bids, news.table = [], news.bids[-1:], []
        if stored.table.phase is Phase.OVER and stored.table.game:
            news.winner = stored.table.game.winner
        if stored.table.fixture:
            news.headlines = [HeatBegan()] if stored.table.mover else []
    return news


def _report_to_delivery(tx: Transaction, player: Player, session: CallSession, sid: str, surely_heard: bool) -> None:
    """Tell `Delivery` what has just been said to the caller, and until when to count them as on the line."""
    delivery, listening = tx.delivery(player), session.prompt.listen
    delivery.spoken(session.cursor)
    if listening and (seated := tx.seat(player)) and seated.table.phase is not Phase.PLAYING:
        tx.apply(seated.stored, Linger(seated.seat.id))
    if listening is None:
        delivery.hung_up()
    else:
        until, speech = _heartbeat(tx, session.prompt), _seconds_to_hear(session.prompt)
        free = session.told_of_talk and conference.is_free(session, delivery.view)
        conference.report(tx, player, session, sid, until if free else 0)
        delivery.on_the_line(until, prompted=session.call.screen is Screen.TURN, heard=surely_heard, speech=speech)
