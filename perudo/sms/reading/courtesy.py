"""What people put round a request: greetings, fillers and thanks."""

from perudo.sms.reading.phrases import phrases

_EITHER_END = """
    please/pls/plz/plse, por favor, thanks/thx/thanx/thnx/thankyou/cheers/gracias, thank you/u, ok/okay/okey/kk,
    lol/lmao/haha/hahaha/hehe, now, then
"""
OPENERS = phrases(f"""
    {_EITHER_END}, hi/hello/hey/hiya/hola there/perudo?, yo, good morning/afternoon/evening, k, alright, all right,
    um/umm/uh/uhh/uhm/er/erm/eh/hm/hmm/ah/oh/ooh/ha/hah, well, so, and, right, fine, sure, cool, great,
    yes/yeah/yep/yup, sorry, oops, actually, just, kindly, lets, let me/us, i want/need to, i wanna, id like to,
    i would like to
""")
CLOSERS = phrases(f"{_EITHER_END}, thanks a lot, so/very much, many thanks, and thanks, and thank you, x/xx/xo/xoxo")
