"""The name of each award, and why it was given."""

from perudo.dialogue.awards import Award, Feat
from perudo.language.catalogue import N_, _
from perudo.language.texts.phrases import bid_words

_WORDS = {
    Feat.READER: (N_("Best reader"), N_("Bids guessed rightly: {number}")),
    Feat.BLUFF: (N_("Boldest bluff"), N_("Bid {bid}, at odds of {number}%")),
    Feat.CHALLENGES: (N_("Lie detector"), N_("Challenged rightly {number} times")),
    Feat.CLOSE_SHAVE: (N_("Close shave"), N_("Was doubted on {bid}, with none to spare")),
    Feat.LAST_DIE: (N_("Last stand"), N_("Survived {number} rounds on one die")),
    Feat.HIGHEST_BID: (N_("Tall but true"), N_("Made the highest true bid: {bid}")),
    Feat.FIRST_CATCH: (N_("First catch"), N_("Made the first right challenge, in round {number}")),
}


def title(award: Award) -> str:
    return _(_WORDS[award.feat][0])


def reason(award: Award) -> str:
    return _(_WORDS[award.feat][1], number=award.number, bid=bid_words(award.bid) if award.bid else "")
