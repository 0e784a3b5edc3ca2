"""The words that mean the same in every game.

A phrase acts only if all its words are accounted for. So a word is a filler only if it can turn no remark
into a move: "is", "has" and "will" are not.
"""

FILLER, TALK, UNKNOWN = "filler", "talk", "unknown"
REMARKS = "to-be it-is to-have drew rolled"
"""These tell how things are. That answers a question about a real piece, and is otherwise a remark."""
PREPOSITIONS = {
    **{each: each for each in ("in", "on", "at", "to", "with", "for", "from", "of")},
    "inside": "in",
    "into": "to",
    "towards": "to",
    "toward": "to",
    "over to": "to",
    "onto": "on",
    "against": "on",
    "upon": "on",
    "versus": "on",
    "vs": "on",
    "off": "from",
    "out of": "from",
    "using": "with",
    "paying": "with",
    "spending": "with",
    "by": "with",
    "via": "with",
    **{f"in {each} for": "for" for each in ("exchange", "return")},
}
JOINERS = ("and", "then", "plus", "also", "after that", "followed by", "as well as", "along with")
POSSESSIVES = ("my", "our", "own", "mine", "his", "her", "their", "your", "yours", "hers")
ARTICLES = ("the", "a", "an", "that", "this", "some", "another", "those", "these", "any", "'s")
NUMBER_SOUNDS = {"won": "1", "to": "2", "too": "2", "tree": "3", "free": "3", "for": "4", "fore": "4"}
NUMBER_SOUNDS |= {"fife": "5", "sicks": "6", "sex": "6", "sax": "6", "ate": "8"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_SUFFIXES = ("st", "nd", "rd", *["th"] * 6)
_SELF = (
    "i, me, we, us, myself, i will, we will, i shall, i am going to, we are going to, i am just going to, "
    "i want to, we want to, i would like to, we would like to, i should like to, i would love to, "
    "i think i will, i guess i will, i think i am going to, i reckon i will, i have decided to, "
    "i choose to, i would like us to, i will have to, i am ready to, i decide to, i wish to, i had better, "
    "i might as well, i may as well, let us, let me, for me, i think we will, i believe i will, "
    "i suppose i will, i will try, i will try to, let us try, i am happy to, i would prefer to, i opt to, "
    "imma, my move is, my play is"
)
_SELF += (
    ", i am going to go ahead and, i will go ahead and, i would like to just, i have got to, i gotta, "
    "i think i want to, i think i would like to, i elect to, i am choosing to, "
    "i am about to, i intend to, i am off to, we shall, i guess we will, i guess i am going to, "
    "i think we are going to, what i will do is, what i am going to do is, it is time to, allow me to, "
    "i would better"
)
_CRIES = "oh, ah, ooh, oh no, uh oh, ugh, argh, ha, haha, aha, wow, yay, oops, whoa, yikes, damn, darn, phew"
_CRIES += ", great, cool, boom, bam"
_CRIES += ", whoops, hooray, woohoo, yippee, gosh, blimey, crikey, dang, aw, aww, eek, pow, kaboom, mwahaha"
_NO_MORE = ", ".join(
    way.format(deed)
    for deed in ("do", "play")
    for way in (
        *(f"{nothing} i can {{}}" for nothing in ("nothing else", "nothing more", "not much else")),
        *(f"that is {everything} i can {{}}" for everything in ("all", "everything", "about all")),
        *(f"i can not {{}} {more}" for more in ("anything more", "any more", "much else")),
        *(f"{have} nothing {more} to {{}}" for have in ("i have", "i have got") for more in ("else", "more")),
    )
)


def _by_another(*deeds: str) -> str:
    return ", ".join(f"{who} {deed}" for who in ("he", "she") for deed in deeds)


WORDINGS = {
    FILLER: ", ".join(
        (
            *(*PREPOSITIONS, *JOINERS, *POSSESSIVES, *ARTICLES, _SELF, _CRIES),
            "1 each, please, kindly, ok, okay, alright, all right, right, um, umm, uh, uhh, er, erm, hm, "
            "hmm, mm, so",
            "well, now, just, hey, yo, actually, fine, sorry, wait, right now, right away, straight away",
            "straight, at once, for now, this turn, this time, this round, instead, again, too, as well",
            "go ahead, go on, going to, time to, it, him, them, there, here, as, up, down, over, back, round",
            "around, away, out, through, under, together, new, other, last, big, little, quickly, "
            "first of all",
            "first up, finally, of course, obviously, definitely, simply, hey table, ok table, table crier, "
            "number, sitting, standing, lurking, located, near, next to, in front of, outside, currently, "
            "directly, remaining, trusty, nasty, pesky, for free, for the win, for good, in order to, "
            "so that, so i can, if i may, if you please, if you would, if you do not mind, if possible, "
            "if that is ok, if that is okay, if that is all right, if that is alright, "
            "here goes, here we go, anyway, basically, then again, this go, for my turn, "
            "once and for all, all the way, right there, across, along, forward, so it is, so that it is, "
            "outright, completely, entirely, immediately, promptly, swiftly, proudly, hereby, officially",
            "right then, okay then, very well, you know what, tell you what, "
            "in that case, to start with, to begin with, for starters, to finish, lastly, last of all, "
            "while i am at it, real quick, nice and simple, for sure, after all, no question, "
            "right here, over there, down there, up there, right up, hiding, hanging around, "
            "my luck, pass the rest on, for good measure, from my hand please, happily, gladly, "
            "reluctantly, bravely",
        )
    ),
    "self": _SELF,
    "cry": _CRIES,
    "opinion": "stupid, ugly, horrible, wretched, blasted, bloody, damned, annoying, rotten, filthy, smelly, "
    "stinking, evil, mean, scary, silly, dumb, poor, old, good old, mighty, brave, faithful, loyal, useless, "
    "spare, precious, shiny, fancy, sneaky, huge, fat, tiny, lonely, lone, dreaded, beloved, lousy, pathetic",
    "rather": "i mean, i meant, no i mean, sorry i mean, no wait, wait no, no sorry, sorry no, no actually, "
    "actually no, make that, no make that, or rather",
    "hedge": "i think, i guess, i reckon, i suppose, thanks, thank you, cheers",
    TALK: "not, no, no no, lose, never, nor, neither, none, without, if, unless, would, could, should, "
    "might, may, must, can, will, shall, ought, maybe, perhaps, probably, was, were, had, did, does, been, "
    "because, but, or, either, than, wish, hope, bet, suppose, imagine, what, who, whose, why, when, "
    "where, how, which, nearly, almost, yet, already, always, usually, still, only, ago, earlier, later, "
    "before, soon, last time, last turn, last round, last game, next time, next turn, next round, come on, "
    "well done, he, she, they, somebody, anyone, anybody, everyone, need, love, hate, like, save, hold, "
    "hang on, careful, watch, remember, forget, took, gave, built, stole, shot, lost, won, went, made, "
    "blew, said, read, thought, threw, chose, kept, paid, sent, slew, slain, dead, gone, thanks for, "
    "thank you for, there is, there are, pass me, pass us, pass it, pass that, pass the, pass them, "
    "moment, minute, o clock, can have, pass those, pass over, done it, done that, done for, done with, "
    "i am done with, i am done for",
    "to-do": "play, use, put, put down, place, lay, send, cast, do, go, go with, go for, make, pick, "
    "choose, select, set, add, spend, pay, activate, apply, stick, slap, drop, throw, toss, bring, unleash, "
    "let, gets, goes, pop, deploy, trigger, move, sic, whip out, break out, call, name, target, put up, "
    "fire up, lay down, slap down, throw down, plonk, plop, bung, dispatch, employ, utilize, invoke, "
    "opt for, settle for, make use of, use up, bring out, bring in, send in, send out, put in play, "
    "call in, call on, call upon, roll out, pull out, bust out",
    "to-take": _by_another("is giving me", "will give me", "hands me", "passes me", "is handing me")
    + ", is giving me, will give me, hands me, take, takes, get, grab, want, give me, gives me, get me, "
    "have, i would like, i will have, "
    "receive, comes to me, he gives me, she gives me, they give me, you give me, collect, fetch, claim, "
    "ask for, retrieve, recover",
    "to-give": _by_another("is getting", "will get", "is taking", "will take", "can take", "receives")
    + ", is getting, will get, hand him, hand her, part with, give away, give, offer, hand over, give up, "
    "gift, donate, he can have, she can have, you can have, "
    "he gets, she gets, you get, he takes, she takes, pass my, pass you, "
    "pass him, pass her",
    "to-trade": "trade, swap, exchange, switch, swop, barter",
    "to-discard": "discard, dump, ditch, chuck, bin, scrap, trash, junk, toss, drop, throw away, trade in, "
    "swap out, throw out, get rid of, gets rid of, rid, put back, replace, redraw, cycle, shed, give up, "
    "sacrifice, this card the, this card my, jettison, mulligan, let go of, do away with, toss out, "
    "toss away, chuck out, chuck away, dispose of, get shot of, get shut of, offload, recycle, disk card, "
    "this guard, discord",
    "to-draw": "deal me, draw, pick up, pull, flip, turn over, turn up, reveal, scan",
    "to-build": "build, rebuild, assemble, construction, set up, plug, brick up, create, construct, erect, "
    "raise, make, put up, repair, fix, mend, patch, restore, put back up, build back, build up, throw up, "
    "reconstruct, patch up, fix up",
    "to-roll": "roll, throw, die, dice",
    "to-be": "is, are, am, be, says, shows, reads",
    "it-is": "it is, that is, this is, here is, here comes, next, it was, looks like, goes, comes, came, "
    "came out, comes out, that will be, this 1 is, it is the 1 where, the 1 where, "
    "next up is, next 1 is, next is, turns out to be, it says, it shows, "
    "we have here",
    "to-have": "i have, we have, i have got, we have got, has, has got, i hold, i am holding, i got, got",
    "drew": "drew, drawn, pulled, picked, picked up, flipped, turned up, turned over, found, got, i got, "
    "dealt, pulled out, fished out, grabbed, revealed, uncovered",
    "rolled": "rolled, threw, came up, comes up, landed, lands, got, i got, tossed, it landed, turned out",
    "their": "you, your, yours, his, her, hers, their",
    "own": "mine, myself",
    "card": "card",
    "all": "all, both, everything, every, all of them, whole, entire",
    "twice": "twice, 2 times",
    "pair": "both, pair, couple",
    "done": _NO_MORE + ", done, finished, pass, skip, end turn, end my turn, end the turn, end of turn, "
    "end of my turn, "
    "end my go, end of my go, done for now, i am done for now, done for this turn, "
    "i am done for this turn, done for the turn, i am done playing, done playing, that is me, "
    "that is everything, that is all i can do, that is all i have got, i have no more cards, "
    "i am out of cards, no more moves, no more plays, nothing else to play, nothing else to do, "
    "leave it there, wrap up, call it there, finish my turn, finish turn, finish up, i am done, "
    "i am all done, all done, all finished, i am finished, i have finished, i am through, i am all set, "
    "that is all, that is it for me, that is all for me, that is me done, that is my turn, that is my go, "
    "that will do, that will be all, that ends my turn, my turn is over, my turn is done, turn over, "
    "turn done, nothing else, nothing more, no more, no more cards, done with my turn, "
    "i am done with my turn, pass the turn, pass my turn, skip my turn, nothing to play, "
    "i have nothing to play, i have nothing else, i think i am done, stop there, i am out, that is my lot, "
    "that does it, that should do it, that is all from me, that is it from me, nothing else from me, "
    "nothing more from me, that is all i have, that is all i got, i have nothing left, nothing left to play, "
    "i can not do anything else, i can not do anything, i can not play anything, "
    "i can not play anything else, i can not go, conclude my turn, complete my turn, turn complete, "
    "end go, end the go, finish my go, and of turn, i am dun, dun, call it a turn, call it a day, "
    "leave it at that, we can move on, that is all folks, nothing for me, no move, no play, i am done here, "
    "i am finished here, that is me finished, that is my move, that is my go done, that is my turn done, "
    "that is my turn over, that is it for my turn, that is it for this turn, that is all for now, "
    "that is it for now, that is all for this turn, that is enough for me, nothing i can play, "
    "i have got nothing else, i have got nothing left, i have got nothing to play, i have nothing more, "
    "stop here, sit this 1 out, end it there",
    "next-up": "that is it, next player, next person, your turn, your go, over to you, move on, carry on, "
    "nothing, enough, end it, end here, i am good",
    "yes": "yes, yeah, yep, yup, sure, agreed, i agree, deal, it is a deal, accept, absolutely",
    "no": "no, nope, nah, no thanks, no thank you, no deal, decline, refuse, not this time, not now",
    **{f"nth:{n}": f"{word}, {n}{_SUFFIXES[n - 1]}" for n, word in enumerate(_ORDINALS, 1)},
}

CUES = {
    "read-back": r"read ?back|read (it|everything) back",
    "since": r"since my last|(did|have) i miss(ed)?|what (has |just )?happened|"
    r"what did \w+ (just )?(do|play)|catch me up|recap|fill me in|last (move|thing)",
    "briefing": r"briefing|brief me|status|situation|summary|going on|where (do|are) (we|things)|how are we",
    "hint": r"hints?|advi[cs]e|suggest\w*|recommend\w*|(should|shall) (i|we)|best (move|play)|ideas?|tip|"
    r"would you do|stuck|help me (decide|choose)",
    "turn": r"(whose|who is) (turn|go|move|up|playing|next(?! to))|(my|your) (turn|go)|who (goes|plays)|"
    r"what (now|next)|(we|you|it|table) waiting|(what|which) (turn|phase)",
    "deck-empty": r"deck (is )?empty|empty deck|(runs?|ran) out|reshuffle",
    "scores": r"scores?|winning|lead|leading|leader|ahead|losing|behind|points|standings|trophies",
    "threats": r"threats?|threaten\w*|danger\w*|urgent|worry|trouble|risk|safe|about to|going to (lose|hit|"
    r"fall|break|attack|happen)|coming|attack(s|ing)?|closest|nearest",
    "plays": r"(can|could|may) (i|we)|(i|we) can|playable|options|choices|moves|plays",
    "hand": r"hands?|my cards|(cards|what) (do|have) i|(do|have) i (have|got|hold)|i (have|got)|"
    r"holding|rack|did i (just )?(draw|get)",
    "board": r"board|table|everything|overview|map|field|battlefield",
}
"""How people ask for the topics that every game has. The first that fits is taken."""
WHAT_IT_DOES = r"do|does|works?|means?|for|about|powers?|ability|special|explain|describe|rules?|what is an?"
COST = r"costs?|price|how much|need|needs|needed|take to|takes|requires?|worth|expensive"
