"""Command cards and labels to print, as one web page that needs no other file."""

from collections.abc import Iterable
from html import escape

from controller.table.commands import COMMANDS
from controller.table.tags import kit, pictures
from engines.catalog import GAMES
from engines.core.game import Game, Piece

# Three cards by three, at the size of a playing card, fit both A4 and US Letter.
_STYLE = """
@page { margin: 7mm }
* { box-sizing: border-box }
body { margin: 0 auto; width: 189mm; font: 16pt/1.2 Verdana, "DejaVu Sans", sans-serif;
  color: #000; background: #fff }
ul { display: grid; grid-template-columns: repeat(var(--across), 1fr); margin: 0; padding: 0 }
li { display: flex; align-items: center; min-width: 0; padding: 2mm; outline: 0.2mm dashed #000;
  outline-offset: -0.1mm; break-inside: avoid }
b { line-height: 1.1 }
svg { flex: none; fill: none; stroke: #000; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
section + section { break-before: page }
.cards { --across: 3 }
.cards li { height: 88mm; flex-direction: column; justify-content: space-evenly; text-align: center }
.cards svg { width: 30mm; height: 30mm }
.cards b { font-size: 26pt }
.cards span { font-size: 14pt }
.places { --across: 2 }
.places li { height: 33mm; gap: 4mm; padding: 4mm }
.places svg { width: 22mm; height: 22mm }
.places b { font-size: 24pt }
.names { --across: 3 }
.names li { height: 22mm; justify-content: center; text-align: center }
.names b { font-size: 18pt }
@media print { header, h2 { display: none } }
"""
_HOW = (
    "Print at 100% on A4 or US Letter, and cut along the dashes. Put a sticker on the back of each command "
    "card that you want, and tag it under Tags in the table's menu."
)
_COLORS = {"red": "#b00020", "green": "#006b2d", "blue": "#0040c0"}


def sheets(game: Game | None) -> str:
    """For one game, or for all."""
    games = [game] if game else GAMES.values()
    pieces = {(piece.box, piece.id): piece for each in games for piece in each.pieces.values()}.values()
    piles = dict.fromkeys(_pile_of(piece) for each in games for piece in each.pieces.values())
    places = [*(_item(f"{pad} pad", path) for pad, path in pictures.PADS.items()), *map(_pile, piles)]
    names = [_item(piece.name) for piece in pieces for _ in range(piece.count if _is_card(piece) else 1)]
    title = escape(f"Cards and labels for {game.title if game else 'every game'}")
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>",
            f"<header><h1>{title}</h1><p>{_HOW}</p></header>\n<main>",
            _section("cards", "Command cards", map(_card, kit.command_pieces(game))),
            _section("places", "Labels for the pads and piles", places),
            _section("names", "Large names for the faces of cards, and for bags of tokens", names),
            "</main>\n</html>\n",
        ]
    )


def _section(kind: str, heading: str, items: Iterable[str]) -> str:
    return "\n".join([f'<section><h2>{heading}</h2><ul class="{kind}">', *items, "</ul></section>"])


def _card(card: Piece) -> str:
    meaning = COMMANDS[card.id].help if card.id in COMMANDS else ""
    return _item(
        card.name, pictures.CARDS.get(card.id, pictures.OTHER_CARD), meaning, _COLORS.get(card.id, "")
    )


def _is_card(piece: Piece) -> bool:
    return not {"deck", "pack"}.isdisjoint(_pile_of(piece).split())


def _pile_of(piece: Piece) -> str:
    """Without its exceptions."""
    return piece.pile.partition(",")[0]


def _pile(name: str) -> str:
    drawn = (pictures.PILES[word] for word in name.split() if word in pictures.PILES)
    return _item(name, next(drawn, pictures.OTHER_PILE))


def _item(name: str, path: str = "", meaning: str = "", color: str = "") -> str:
    ink = f' style="stroke: {color}"' if color else ""
    picture = f'<svg viewBox="-1 -1 26 26" aria-hidden="true"{ink}><path d="{path}"/></svg>' if path else ""
    return f"<li>{picture}<b>{escape(name)}</b>{f'<span>{escape(meaning)}</span>' if meaning else ''}</li>"
