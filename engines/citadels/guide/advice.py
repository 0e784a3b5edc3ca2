"""The answers that depend on who asks: the briefing, threats, what can be done, and the hint."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.computer.player import advise
from engines.citadels.guide.dangers import Dangers, blows, to_be_called
from engines.citadels.prompts import Kind
from engines.citadels.rules import attacks
from engines.citadels.state import Phase
from engines.citadels.words.names import gold, the
from engines.citadels.words.picture import Picture
from engines.citadels.words.questions import about_of, public_text, question
from engines.core.english import in_parts, sentence
from engines.core.game import Reply
from engines.core.prompt import Prompt

_REPORTS = (Kind.CALL, Kind.CLAIMANT, Kind.FIRST, Kind.FACT, Kind.AMOUNT, Kind.TRUE_CARD)
_OVER = Reply(["The game is over."])


def own_characters(picture: Picture) -> list[str]:
    if not picture.you:
        return []
    player = picture.state.player(picture.you)
    return [card for card in (*player.shown, *player.characters) if card in CHARACTERS]


def briefing(picture: Picture, prompt: Prompt[Any] | None) -> Reply:
    if prompt is None:
        return _OVER
    alarm, lead, dangers = picture.alarm(), picture.lead(), _dangers(picture)
    first = [alarm, *blows(picture), *picture.means(prompt), *dangers[:1], lead if alarm else ""]
    later = [*dangers[1:], *(() if alarm else (picture.race(), lead)), *_powers(picture)]
    return Reply([*in_parts(first), *in_parts(later)], private=bool(picture.you))


def threats(picture: Picture, prompt: Prompt[Any] | None) -> Reply:
    if prompt is None:
        return _OVER
    alarm, harms = picture.alarm(), [*blows(picture), *_dangers(picture)]
    if picture.seat and not harms:
        harms = [f"Nothing threatens {picture.whose(picture.seat)} city, gold or cards just now."]
    race = [picture.lead(), picture.richest()]
    found = [alarm, *harms, *race] if alarm else [*harms, picture.race(), *race]
    return Reply(in_parts(found), private=bool(picture.you))


def plays(picture: Picture, prompt: Prompt[Any] | None) -> Reply:
    if prompt is None:
        return _OVER
    private = bool(picture.you)
    reports = prompt.real or prompt.kind in _REPORTS
    if picture.seat != prompt.seat or reports or (prompt.private and not private):
        waits_for = (
            [public_text(picture.names, picture.state, prompt)] if reports or picture.seat is None else []
        )
        found = [picture.whose_turn(), *waits_for, *picture.means(prompt), *blows(picture), *_powers(picture)]
        return Reply(in_parts(found), private=private)
    labels = question(picture.names, picture.state, prompt).labels
    if prompt.kind in (Kind.ACTION, Kind.BUILD) and not prompt.private:
        labels = {option: label for option, label in labels.items() if option not in DISTRICTS}
    choices = [*map(sentence, labels.values())]
    if len(labels) < len(prompt.options):
        choices.insert(0, _dearest_build(picture, prompt))
    means = picture.means(prompt) if prompt.kind == Kind.ACTION and about_of(prompt).why != "powers" else []
    if any(option in DISTRICTS for option in prompt.options):
        means = means[:1]
    return Reply(in_parts(["These are the choices.", *choices, *means, *_targets(picture)]), private=private)


def hint(picture: Picture, prompt: Prompt[Any] | None) -> Reply:
    if prompt is None:
        return _OVER
    who = picture.names.who(prompt.seat)
    if prompt.private and picture.you != prompt.seat:
        return Reply([f"Only {who} may know those choices."])
    asked = question(picture.names, picture.state, prompt)
    if prompt.real or prompt.kind in _REPORTS:
        return Reply([asked.text])
    if picture.seat != prompt.seat:
        return Reply([f"A hint is for {who}, whose choice it is."])
    option, reason = advise(picture.box, picture.state, prompt)
    if not picture.you and prompt.kind in (Kind.ACTION, Kind.BUILD) and option in DISTRICTS:
        return Reply(["Build the dearest district that you can pay for, since it scores its cost."])
    return Reply([f"{sentence(asked.labels[option])} {reason}"], private=bool(picture.you))


def _dangers(picture: Picture) -> list[str]:
    return Dangers(picture, picture.seat).all() if picture.seat else []


def _powers(picture: Picture) -> list[str]:
    """Of the character that the listener is playing, and of those that it has still to play."""
    turn, this_round = picture.own_turn(), picture.state.round
    playing = [turn.character] if turn and not turn.action_only else []
    waiting = [card for card in own_characters(picture) if card in to_be_called(picture)]
    waiting = [card for card in waiting if card not in (this_round.murdered, this_round.bewitched)]
    found = [f"The {name(card)}: {picture.names.power(card)}" for card in playing]
    found += [f"Your {name(card)} is still to be called. {picture.names.power(card)}" for card in waiting]
    if picture.you and not found and picture.state.phase is Phase.TURNS and not turn:
        found += ["You have no turn left this round."] * (not picture.state.player(picture.you).characters)
    return found


def _dearest_build(picture: Picture, prompt: Prompt[Any]) -> str:
    assert picture.state.turn is not None
    most = city.budget(picture.state, picture.state.turn) + about_of(prompt).number
    return f"Lay a district that costs up to {gold(most)}."


def _targets(picture: Picture) -> list[str]:
    """What the Warlord or the Diplomat could reach with the gold in hand."""
    turn = picture.own_turn()
    if picture.box.kids or not turn or turn.action_only or turn.character not in ("warlord", "diplomat"):
        return []
    warlord = turn.character == "warlord"
    targets = (attacks.warlord_targets if warlord else attacks.diplomat_targets)(
        picture.box, picture.state, turn
    )
    verb = "destroy" if warlord else "trade for"
    cities = [
        f"In {picture.whose(seat)} city, the {name(turn.character)} can {verb} "
        f"{the(dict.fromkeys(each.kind for each in reached), 'or')}."
        for seat, reached in targets.items()
        if seat != turn.seat
    ]
    return cities or [f"With this much gold, the {name(turn.character)} can {verb} no rival's district."]
