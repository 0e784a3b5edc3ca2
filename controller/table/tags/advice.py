"""What the camera's verdict sounds like: a name, or else what would help."""

from controller.table.tags.recognition import Doubt, Verdict, face_of
from controller.table.tags.sight import Flaw, Sight
from engines.catalog import GAMES
from engines.core.english import listed, sentence
from engines.core.game import Game

_MOST_NAMED = 2
_MENDS = {
    Flaw.DARK: "It is too dark. Add more light.",
    Flaw.EMPTY: "I see no piece. Put it face up, right under the camera.",
    Flaw.CUT_OFF: "It runs off the picture. Move the camera farther away.",
    Flaw.SMALL: "It is very small in the picture. Move the camera closer.",
    Flaw.BLURRED: "The picture is blurred. Hold still, a little farther away.",
    Flaw.GLARE: "There is glare. Tilt it, or move it away from the lamp.",
}
_DOUBTS = {
    Doubt.NO_WORDS: ("I see no words.", "Turn it over."),
    Doubt.NO_NAME: ("I see words, but no name from this game.", "Keep your fingers off it, or turn it over."),
    Doubt.MISREAD: ("I cannot read the name clearly.", "Try again, closer and with more light."),
    Doubt.COVERED: ("Part of the name may be hidden.", "Keep fingers and stickers off it, and try again."),
    Doubt.TEXT: ("I need the text under its picture too.", "Show the whole card, with no finger on it."),
    Doubt.TWINS: ("More than one piece bears that name.", "Try again, with the whole piece in view."),
}


def worded(verdict: Verdict, sight: Sight, game: Game) -> str:
    pieces = verdict.candidates
    if stranger := verdict.stranger:
        name, own = face_of(stranger).title or stranger.name, ", which has its own" * bool(pieces)
        return f"{name}, from {GAMES[stranger.box].title}. It is not used in {game.title}{own}."
    match verdict.doubt:
        case None:
            return sentence(pieces[0].name)
        case Doubt.BACK:
            return "That looks like the back. Turn it over."
        case Doubt.SEVERAL:
            return "I see more than one piece. Show one at a time, with the others out of view."
    trouble, usual = _DOUBTS[verdict.doubt]
    mend = next((words for flaw, words in _MENDS.items() if flaw in sight.flaws), usual)
    if verdict.doubt is Doubt.NO_WORDS:
        if sight.flaws & {Flaw.DARK, Flaw.EMPTY}:
            return mend
        return f"{trouble} {usual}" + f" If that was its face: {mend}" * (mend != usual)
    feel = next(
        (face_of(piece).feel for piece in pieces if verdict.doubt is Doubt.TWINS and face_of(piece).feel), ""
    )
    return " ".join(filter(None, (_guess(verdict), trouble, feel, mend)))


def _guess(verdict: Verdict) -> str:
    names = [piece.name for piece in verdict.candidates]
    if len(names) == 1:
        return f"Not sure: perhaps {names[0]}."
    return f"Not sure: {listed(names, 'or')}?" if len(names) == _MOST_NAMED else "Not sure." * bool(names)
