"""How the printed pieces differ from their names, for the camera."""

from collections.abc import Collection, Mapping

from engines.core.face import Face
from engines.core.game import Piece

_HITS = ("Archer", "Knight", "Swordsman", "Hero")
_PARTNERS = {"brick": "mortar", "mortar": "brick"}
_HARBINGER = " Harbinger"
_FEEL = "A Harbinger is a triangle, shaped like an Orc's token."


def faces(pieces: Mapping[str, Piece], box_values: Collection[str]) -> dict[str, Face]:
    found = {piece.id: _face(piece, pieces, box_values) for piece in pieces.values()}
    return {piece: face for piece, face in found.items() if face != Face()}


def _face(piece: Piece, pieces: Mapping[str, Piece], box_values: Collection[str]) -> Face:
    first, *_, last = piece.name.split() * 2
    if last in _HITS:
        return Face(title=last, says=(first.lower(),))
    if piece.name.endswith(_HARBINGER):
        return Face(title=piece.name.removesuffix(_HARBINGER), bare=True, feel=_FEEL)
    if piece.id in _PARTNERS and piece.box == "castle-panic":  # Engines of War has a Resource of each name
        return Face(says=(_PARTNERS[piece.id], "wall"))
    health = f"{piece.box}.monsters.{piece.id}.health"
    return Face(
        pictured=piece.box == "wizards-tower" and f"{piece.id}-harbinger" in pieces,
        number=health if health in box_values else "",
    )
