"""A look at a card: its name, what it does, and what it means for the one who looks."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import CHARACTERS, DISTRICTS, name
from engines.citadels.prompts import Kind
from engines.citadels.state import Phase
from engines.citadels.words.names import gold
from engines.citadels.words.picture import Picture
from engines.core.english import listed
from engines.core.game import Reply
from engines.core.prompt import Prompt


def look(picture: Picture, prompt: Prompt[Any] | None, piece: str) -> Reply:
    private = bool(picture.you)
    if not (_is_open(picture, piece) or _is_own(picture, prompt, piece)):
        return Reply(["That card is hidden."], private=private)
    parts = _character(picture, piece) if piece in CHARACTERS else _district(picture, prompt, piece)
    return Reply([part for part in parts if part], private=private)


def _is_open(picture: Picture, piece: str) -> bool:
    """Whether every copy is face up, so that this one cannot be somebody's secret."""
    state = picture.state
    if state.phase is Phase.OVER:
        return True
    if piece in CHARACTERS:
        return piece in state.round.face_up or state.shown_by(piece) is not None
    return piece in picture.box.copies and piece not in city.unbuilt(picture.box, state)


def _is_own(picture: Picture, prompt: Prompt[Any] | None, piece: str) -> bool:
    if not picture.you:
        return False
    player = picture.state.player(picture.you)
    offered = prompt and prompt.private and prompt.seat == picture.you and piece in prompt.options
    return bool(offered) or piece in player.hand or piece in player.characters


def _character(picture: Picture, card: str) -> list[str]:
    state, now = picture.state, ""
    if card in state.round.face_up:
        now = "It sits out this round."
    elif seat := state.shown_by(card):
        now = f"It is {picture.whose(seat)} character this round."
    elif picture.you and (income := city.income(state.player(picture.you), card)):
        now = f"Your city would earn {gold(income)} with it."
    return [f"{name(card)}.", picture.names.power(card), now]


def _district(picture: Picture, prompt: Prompt[Any] | None, card: str) -> list[str]:
    state, you = picture.state, picture.you
    parts = [f"{picture.names.card(card)}.", DISTRICTS[card].text]
    if you and picture.names.real and card in (rack := state.player(you).rack):
        parts.append(f"You have one in slot {rack.index(card) + 1}.")
    if prompt and _is_own(picture, prompt, card):
        parts.append(_prospect(picture, prompt, card))
    if cities := [f"{picture.whose(seat)} city" for seat in state.seats if state.player(seat).owns(card)]:
        parts.append(f"One stands in {listed(cities)}.")
    return parts


def _prospect(picture: Picture, prompt: Prompt[Any], card: str) -> str:
    gain = f" It {gain}." if (gain := picture.gain(card)) else ""
    if prompt.seat == picture.you and prompt.kind in (Kind.ACTION, Kind.BUILD) and card in prompt.options:
        return f"You can build it now.{gain}"
    if not picture.has_room_for(card):
        return "You cannot build another."
    if short := picture.shortfall(card):
        return f"You need {short} more gold to build it.{gain}"
    return f"You have the gold for it, but cannot build it just now.{gain}"
