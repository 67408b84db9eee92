"""The commands that are a fixed phrase, with the other ways in which people say them."""

from perudo.dialogue.requests import Ask, Explain, Join, Request, Topic
from perudo.sms.reading.phrases import phrases

_GAME = "the/this/a? game/table"

_ASKS = {
    Ask.GO: f"go/deal/begin, go go go?, start/begin {_GAME}, go ahead, deal the? dice, deal em/them/us, kick off",
    Ask.LEARN: "learn/tutorial/practice/practise, learn how? to play, learn perudo, learn the game, teach me",
    Ask.AGAIN: "again/rematch/replay, play/go/deal again, re match, another game/round, one more game",
    Ask.LEAVE: f"leave/resign, leave/quit/exit {_GAME}, i quit/resign/leave, im leaving, i? give up, quit/stop playing",
    Ask.AWAY: "away/afk/brb, im away, i am away, be right back, play for me",
    Ask.BACK: "back, im back, i am back",
    Ask.SKIP: "skip, skip him/her/them/player, skip his/her/their/the? turn",
    Ask.STATUS: """
        my/the/game? status, my? dice/hand, the dice, recap, whose/whos turn/go, whose/whos turn/go is it,
        is it? my turn/go, the? current/last bid, the bid, where are we, how many dice, what do i have
    """,
    Ask.SETTINGS: "set, the? settings/options, the? house/table rules",
    Ask.COMMANDS: "the? commands/command/menu, list of? commands, what can i do/say/text",
    Ask.TIP: "a? tip/hint, tips/hints, what should/do i do/bid",
    Ask.ODDS: "the/my? odds/probability",
    Ask.STATS: "my/the? stats/statistics/score/scores/record/scoreboard/leaderboard",
    Ask.BOARD: "the? board/link, the? board link, the? live board/page",
    Ask.QUIET: "quiet/mute, be/go quiet, turn? quiet mode? on, quiet mode, loud off, fewer/less texts",
    Ask.LOUD: "loud/unmute, be/go loud, turn? quiet mode? off, loud mode? on?",
    Ask.PIN: "a? new? pin, my pin, set/reset/change my? pin, i? forgot my? pin",
    Ask.RING_ON: "set/turn? ring/rings/ringing/calls on, turn on ring/ringing/calls, ring/call/phone me back?",
    Ask.RING_OFF: """
        set/turn? ring/rings/ringing/calls off, turn off ring/ringing/calls, no more? ring/rings/ringing/calls,
        stop ringing/calling me?, dont ring/call me, do not ring/call me
    """,
    Ask.FORGET: "forget me?, forget/delete/erase my data/account/details, delete me",
    Ask.ERASE: "erase me?",
}

_TOPICS = {
    Topic.BID: "bid/bids/bidding/raise/raises/raising",
    Topic.DUDO: "dudo/liar/doubt/challenge/challenges",
    Topic.WILD: "wild/wilds/ones/1s/aces, wild ones/1s/aces, ones/1s/aces wild",
    Topic.PALIFICO: "palifico/palafico/pacifico",
    Topic.EXACT: "exact/calza, spot on",
    Topic.LADDER: "ladder",
    Topic.TIMER: "timer/timers/time/timeout/away/skip",
    Topic.CALLS: "call/calls/calling/phone/voice/keys/keypad/pin/ring",
    Topic.BASICS: "basics/game/perudo/rules",
}
_ABOUT = "rules/rule/help/explain on/for/of/about? the? {0}, {0} rules/rule/help, what does {0} mean"
_WHAT_IS = "whats {0}, what is/are {0}, how does/do {0} work"
_BARE = {
    Topic.BASICS: "the? rules/rule/instructions, how to play, how do i/you play, how does this/it work",
    Topic.WILD: "wild/wilds",
    Topic.PALIFICO: "palifico",
    Topic.LADDER: "ladder",
}

COMMANDS: dict[str, Request] = {
    **{
        question: Explain(topic)
        for topic, names in _TOPICS.items()
        for name in phrases(names)
        for question in phrases(f"{_ABOUT}, {_WHAT_IS}".format(name))
    },
    **{each: Explain(topic) for topic, patterns in _BARE.items() for each in phrases(patterns)},
    **dict.fromkeys(phrases("play perudo?, im in, count/deal me in, sit down"), Join()),
    **{each: ask for ask, patterns in _ASKS.items() for each in phrases(patterns)},
}

# Ways to lead up to a command that would be too loose before a move.
ASKING = phrases("""
    can/could/may i/we have/get/see?, can/could/will/would you/u, show/tell/give/send me?, get/check/text/perudo,
    whats, what is/are
""")
