"""Words that cannot be names, because a text that held one would mislead its reader or a carrier."""

_COMMANDS = """
    add afk again away back begin board bot bots brb command commands computer computers cpu create deal dice erase
    forget go hand hint hints host instructions jion join kick ladder learn leaderboard leave link loud menu mute name
    new nickname odds options palifico pin play practice practise probability quiet recap record rematch remove rename
    replay resign ring robot robots rule rules score scoreboard scores set settings skip start statistics stats status
    timer tip tips tutorial unmute wild wilds
"""
_MOVES = """
    bid bluff bluffing bs bullshit call calza calzo calzone challenge dodo doubt dudo exact exactly exacto liar liars
    lie lier lies lying raise spoton
"""
_CARRIERS = "cancel end help info optout quit revoke stop stopall unstop unsub unsubscribe yes"
_NUMBERS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety ones twos threes fours fives sixes
"""
_SCANNED_FOR = "perudo round table turn you your yours"
_GAMBLING = """
    bet bets betting casino casinos gamble gambler gambling jackpot jackpots lottery lotto poker prize prizes stake
    stakes wager wagers
"""

_WORDS = frozenset(" ".join([_COMMANDS, _MOVES, _CARRIERS, _NUMBERS, _SCANNED_FOR, _GAMBLING]).split())
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def is_reserved(plain: str) -> bool:
    """`plain` is in lower-case ASCII. Compounds such as "twentyone" begin with their tens."""
    return plain in _WORDS or plain.startswith(_TENS)
