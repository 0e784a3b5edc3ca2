"""The table's commands, and the replies to its own questions, as people say them."""

import re

from engines.core.phrases.spelling import tokens

_THAT = r"( (that|it|this|the last|my last|that last|my|the)( last)?( (1|move|play|thing|bit|action|step))?)?"
_SPEAK = r"((speak|talk|go|read|read it|say it|say that|repeat that|speech|be|make it) )?"
_LEVEL = r"((be|keep it|use|(set |switch |change )?((the )?(speech|verbosity) )?to|verbosity) )?"
_SPEECH = r"(speech|mode|answers|verbosity|details?)"
_GUIDE = r"(the )?(guide|tutorial|tips)"
_WAYS = {
    "yes": r"y|yes|yeah|yep|yup|sure|ok|okay|right|that is right|do it|go ahead|confirm|exactly|"
    r"correct|i did",
    "no": r"n|no|nope|nah|wrong|that is wrong|do not|not that|i did not",
    "cancel": rf"never ?mind|(forget|cancel){_THAT}|i changed my mind|changed my mind",
    "undo": rf"undo{_THAT}( last)?( move)?|take{_THAT} back|take back{_THAT}|(scratch|reverse|revert){_THAT}|"
    r"un do|undue|undo (the|that|my) \w+|i take (that|it) back|go back (1|(a|1) (move|step))|rewind|"
    r"roll( that| it)? back|"
    r"cancel (my|the) last (move|play)|undo what (i|we) just did|take ?backs?",
    "redo": rf"re ?do{_THAT}|put (that|it) back again|do (that|it) after all",
    "back": r"(go )?back|back up|(close|leave|exit)( the)? menu|exit",
    "repeat": rf"repeat{_THAT}( again)?|"
    r"repeat (yourself|(what|the last thing) you( just)? said|the question)|"
    rf"(say|read){_THAT} (again|1 more time|once more)|"
    r"again|come again|pardon( me)?|what (was that|did you( just)? say)|(1 more time|once more)|"
    r"i (did not (hear|catch|get)|missed)( (that|it|you))?|say what|what|huh|eh|excuse me|say again",
    "stop": r"stop( (talking|speaking|reading|it|that))?|(be )?quiet|hush|sh+|shush|shut up|silence|"
    r"enough talking|that is enough talking|mute",
    "more": r"(tell me |say |give me )?more( details?)?|go on|and then|continue|"
    r"keep (going|reading)|what else|anything else",
    "explain": rf"explain{_THAT}( rule)?|why( is that| not)?|"
    r"what is (the|that) rule|how come|why did that happen",
    "faster": rf"{_SPEAK}(faster|quicker|more quickly)|speed( it| the speech)? up|too slow|"
    r"you are (talking |speaking )?too slow(ly)?",
    "slower": rf"{_SPEAK}(slower|(more )?slowly)|slow( it| the speech)? down|too fast|not so fast|"
    r"you are (talking |speaking |going )?too fast",
    "louder": rf"{_SPEAK}louder|speak up|(turn )?(it|(the )?(volume|sound)) up|turn up( the (volume|sound))?|"
    r"(raise|increase)( the)? volume|more volume|too quiet|i can not hear( you)?",
    "quieter": rf"{_SPEAK}(quieter|softer|(more )?(quietly|softly))|(turn )?(it|(the )?(volume|sound)) down|"
    r"turn down( the (volume|sound))?|(lower|decrease|reduce)( the| your)? (volume|voice)|less volume|"
    r"(you are |that is )?too loud|not so loud|quiet down",
    "verbosity": r"(change( the)? )?verbosity",
    "brief": rf"{_LEVEL}(brief|briefer|short|shorter|concise|terse)( {_SPEECH})?|(say|talk) less|"
    r"less (detail|talk|talking|wordy)|fewer words|you talk too|too wordy",
    "normal": rf"{_LEVEL}normal {_SPEECH}|(speech|verbosity)( to)? normal|(speak|talk) normally",
    "full": rf"{_LEVEL}(full|long|longer|detailed) {_SPEECH}|(speech|verbosity)( to)? full|"
    r"be (more )?(detailed|verbose|wordy)|(speak|talk) in full",
    "guide-on": rf"((turn|switch) )?({_GUIDE} on|on {_GUIDE})",
    "guide-off": rf"((turn|switch) )?({_GUIDE} off|off {_GUIDE})|stop explaining",
    "next": r"next( (1|choice|option|item))?",
    "previous": r"previous( (1|choice|option|item))?",
    "select": r"select( (that|it|this)( 1)?)?",
    "menu": r"((open|show|show me|go to|bring up) )?(the )?(main )?menu",
    "ask": r"ask|ask a question|questions|list( the)? questions",
    "aside": r"(ask )?aside",
    "look": r"look at a (piece|card)|look",
    "earlier": r"earlier|before that|what (came|was|happened) before( that)?",
    "later": r"later|after that",
    "walk": r"walk( the board)?",
    "correct": r"correct (a fact|something|the (board|table|game))|((make|start) a )?correction|"
    r"fix a mistake|correct a mistake",
    "help": r"help( me)?|i need help|what can i say|what can i ask|how does this work",
    "new-game": r"((start|begin|set up|play) )?(a |another )?new game|start a game",
    "again-game": r"same again|play again|rematch|another game",
}
_PATTERNS = {name: re.compile(ways) for name, ways in _WAYS.items()}
_POLITE = re.compile(
    r"^((please|ok|okay|um|uh|er|oh|oops|whoops|sorry|hey|wait|hang on|hold on|no|actually|just|so|table|"
    r"(can|could|would|will) you|(can|could) (i|we)(?=.* please$| undo| redo| take .*back)|"
    r"i (want|need|would like) to|let us|let me|ah|hmm?|ugh|my (bad|mistake)|i made a mistake|"
    r"i did not mean( to do)? (that|it|to)|that was (wrong|a mistake))\b ?)+"
    r"|\b(a (little bit|little|bit|tad|touch|notch|lot)|(little )?bit|"
    r"please|thanks|thank you|for me|now|much)\b"
)
_REASON = re.compile(
    r"\b(because )?((that (was|is) |i \w+ )?(the )?wrong \w+|i (meant|misspoke|messed up|"
    r"made a mistake)( \w+){0,4}|"
    r"i (was|did|could) not (listening|paying attention|hear|catch|follow|mean)( \w+){0,4}|"
    r"i (zoned out|was distracted|can not keep up|can (barely|hardly) hear( you)?)|"
    r"that (was|is) not (right|what i (meant|said|wanted))|(it is|that is) (too |so |"
    r"really )?noisy( in here)?)$"
)
"""It may follow a command, and is none itself."""


def command_in(text: str, *, awaited: bool) -> str | None:
    """The phrase must be nothing else. A yes or a no counts only if the table has asked for one."""
    found: list[str] = []
    for part in " ".join(tokens(text)).split(","):
        ways = [" ".join(each.split()) for each in (part, _POLITE.sub("", part.strip()))]
        if found or _REASON.search(ways[1], 1):
            ways.append(_REASON.sub("", ways[1]).strip())
        names = (name for way in ways for name in _PATTERNS if _PATTERNS[name].fullmatch(way))
        name = next((name for name in names if awaited or name not in ("yes", "no")), None)
        if name is None and ways[1] and ways[-1]:
            return None
        found += [name] if name else []
    return found[-1] if found else None
