"""Prompts as TwiML."""

from twilio.twiml.voice_response import Gather, VoiceResponse

from perudo.language.catalogue import current_language
from perudo.language.speech.cues import Cue
from perudo.language.speech.remarks import remark
from perudo.language.vocabulary import vocabulary
from perudo.voice.prompt import Line, Prompt, Sound

MOST_FAULTS = 3
LONGEST_ENTRY = 50  # a spelt name. With no limit, a key every few seconds would hold the line open, uncounted


def render(prompt: Prompt, action: str, sounds: str) -> str:
    """Write a prompt as TwiML. The caller's keys go to `action`, and `sounds` is the URL of the folder of WAV files."""
    response, listen = VoiceResponse(), prompt.listen
    if listen is None and not prompt.lines:
        response.reject()  # the only refusal that is not billed
    elif listen is None:
        _add_lines(response, prompt.lines, prompt.language, sounds)
        response.hangup()
    elif prompt.conference:
        dial = response.dial(action=action, method="POST", hangup_on_star=True, time_limit=listen.timeout)
        dial.conference(prompt.conference, beep="false", wait_url="", jitter_buffer_size="small")
    else:
        gather = response.gather(
            action=action,
            method="POST",
            language=vocabulary(prompt.language).voice.hears,
            timeout=listen.timeout,
            num_digits=LONGEST_ENTRY,
            finish_on_key="#",
            action_on_empty_result=True,
            **(
                {"input": "dtmf speech", "hints": ", ".join(prompt.hints), "speech_timeout": "auto"}
                if listen.speech
                else {}
            ),
        )
        _add_lines(gather, prompt.lines or ((Sound.WAITING,) if listen.waiting else ()), prompt.language, sounds)
        for offer in prompt.offers:
            _say(gather, offer.line, offer.language)
        # Should Twilio ever pass over the action, the call would otherwise end here.
        response.redirect(action, method="POST")
    return str(response)


def apology(retry: str, faults: int) -> str:
    """Write TwiML that apologises for a fault and tries `retry`, or hangs up after too many."""
    response = VoiceResponse()
    if faults > MOST_FAULTS:
        _say(response, remark(Cue.STILL_AT_FAULT), current_language())
        response.hangup()
    else:
        _say(response, remark(Cue.FAULT), current_language())
        response.pause(length=faults)
        response.redirect(retry, method="POST")
    return str(response)


def _add_lines(parent: VoiceResponse | Gather, lines: tuple[Line, ...], language: str, sounds: str) -> None:
    """Add the lines to `parent`, each as speech, a pause or a sound."""
    for line in lines:
        if isinstance(line, str):
            _say(parent, line, language)
        elif line is Sound.PAUSE:
            parent.pause()
        else:
            parent.play(f"{sounds}/{line.name.lower().replace('_', '-')}.wav")


def _say(parent: VoiceResponse | Gather, line: str, language: str) -> None:
    voice = vocabulary(language).voice
    parent.say(line, voice=voice.name, language=voice.speaks)
