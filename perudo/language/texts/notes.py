"""What goes round a text: the brand, the carriers' notice, and pointers to other ways to play."""

from perudo.language.catalogue import N_, _, other_languages, speaking

BRAND = N_("Perudo:")
# Translators: carriers require this notice, and Twilio acts on HELP and STOP only as they are spelt here.
NOTICE = N_("Recurring msgs; msg & data rates may apply. HELP for help, STOP to opt out.")

WAYS_IN = N_("JOIN finds a table, NEW opens one for friends, LEARN teaches you.")
REVIEW_OFFER = N_("REVIEW rates your play.")
WEB_OFFER = N_("Text WEB to play in a browser.")
BACK_TO_PAGE = N_("Or: {link}")


def language_offers() -> str:
    """Say how to ask for each other language, in its own words."""
    offers = []
    for code in other_languages():
        with speaking(code):
            # Translators: name your own language, and its command. Players of other languages read this.
            offers.append(_("For English, text ENGLISH."))
    return " ".join(offers)
