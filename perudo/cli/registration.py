"""The answers for a US carrier registration form."""

import textwrap
from enum import StrEnum

import phonenumbers

from perudo.cli.samples import samples
from perudo.language.catalogue import ENGLISH, speaking
from perudo.service.addresses import UNITED_STATES, toll_free
from perudo.settings import Settings

_WIDTH = 100


class Scheme(StrEnum):
    LOCAL = "A2P 10DLC registration"
    TOLL_FREE = "toll-free verification"


def scheme_for(settings: Settings) -> Scheme | None:
    """The registration that US carriers require of this number, if any."""
    number = phonenumbers.parse(settings.phone_number)
    if number.country_code != 1:
        return None
    if toll_free(settings.phone_number):
        return Scheme.TOLL_FREE
    return Scheme.LOCAL if settings.countries & UNITED_STATES else None


def advice(settings: Settings) -> str:
    """Say what registration this number needs, with the form's answers."""
    if (scheme := scheme_for(settings)) is None:
        return "Only +1 numbers that text the US register with its carriers. Twilio may ask for a regulatory bundle."
    lead = (
        f"US carriers block texts from this number until its {scheme} is approved, and Twilio must approve your "
        "Primary Compliance Profile before that."
    )
    paragraphs = [f"{lead} In the Twilio Console, give these answers. Keep the server running: reviewers visit it."]
    if not (settings.operator_name and settings.operator_contact):
        paragraphs.append("First set PERUDO_OPERATOR_NAME and PERUDO_OPERATOR_CONTACT, which those pages must show.")
    # An answer stays on one line, to be pasted whole.
    form = [f"{question}:\n  {answer}" for question, answer in answers(settings).items()]
    return "\n\n".join([*(textwrap.fill(paragraph, _WIDTH) for paragraph in paragraphs), *form])


def answers(settings: Settings) -> dict[str, str]:
    """Answer each question of the registration form."""
    site, number = settings.public_url, settings.phone_number
    with speaking(ENGLISH):
        texts = samples(settings)
    with speaking("es"):
        spanish = samples(settings)
    run_by = f", run by {settings.operator_name}" if settings.operator_name else ""
    return {
        "Campaign description": (
            f"Perudo is a free turn-based dice game played by text{run_by}. A person texts this number to join a "
            "table, and then receives their own dice, the other players' moves and a prompt when it is their turn. "
            "No money is involved, there is nothing to buy, and no marketing is sent. Messages are in English, or in "
            "Spanish for a person who chooses it."
        ),
        "How people opt in": (
            f"A person opts in by texting JOIN to {number} from their own phone. The number, the message frequency, "
            f"the rates notice and links to the terms and the privacy policy are shown at {site}/. The first reply "
            "names the program, says that messages recur, and explains HELP and STOP. We text only numbers that have "
            "texted us first, and nobody can enter another person's number. A person who texts ENTRAR or another "
            "Spanish keyword gets the same notice and the same help message in Spanish."
        ),
        "Opt-in keywords": "JOIN, NEW, GO, LEARN, ENTRAR, NUEVA, VAMOS, APRENDER",
        "Opt-in message": texts.welcome,
        "Opt-in message in Spanish": spanish.welcome,
        "Help keywords": "HELP, INFO, AYUDA",
        "Help message": texts.help,
        "Help message in Spanish": spanish.help,
        "Opt-out keywords": "STOP, STOPALL, UNSUBSCRIBE, CANCEL, END, QUIT, REVOKE, OPTOUT, ALTO, BAJA, PARAR",
        "Opt-out message": (
            "Keep Twilio's own. An opt-out that Twilio does not answer gets one confirmation, and then nothing more."
        ),
        "Sample message 1": texts.welcome,
        "Sample message 2": texts.prompt,
        "Sample message 3": texts.reveal,
        # A campaign that declares phone numbers or links is rejected unless a sample has one.
        "Sample message 4": texts.invitation,
        "Sample message 5": texts.help,
        "Messages contain links": f"Yes, only to {site}",
        "Messages contain phone numbers": "Yes, only this number, in an invitation that a player can forward",
        "Privacy policy": f"{site}/privacy",
        "Terms": f"{site}/terms",
    }
