"""The table's own commands. They mean the same in every game, from every kind of control."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    label: str
    help: str


COMMANDS = {
    "next": Command("Next", "Reads the next choice."),
    "previous": Command("Previous", "Reads the choice before."),
    "select": Command("Select", "Takes the choice just read, or else the first."),
    "back": Command("Back", "Leaves a menu or a half-made choice. With nothing to leave, opens the menu."),
    "menu": Command("Menu", "Opens the table's menu."),
    "ask": Command("Ask", "Opens the list of questions."),
    "more": Command("More", "Goes on with the last answer, or with the briefing."),
    "aside": Command("Ask aside", "Opens the questions in an earphone, whoever's turn it is."),
    "look": Command("Look", "Makes the next scan a look, which changes nothing."),
    "undo": Command("Undo", "Takes back the last answer."),
    "redo": Command("Redo", "Puts back what Undo took."),
    "stop": Command("Stop", "Stops the speech."),
    "repeat": Command("Repeat", "Says the last thing again."),
    "earlier": Command("Earlier", "Steps back through the story of the game."),
    "later": Command("Later", "Steps forward through the story of the game."),
    "explain": Command("Explain", "Gives the rule behind the last event or refusal."),
    "walk": Command("Walk the board", "Starts a cursor that walks the board."),
    "correct": Command("Correct", "Corrects a fact that the table has wrong."),
    "help": Command("Help", "Names each key that you press, without acting, until Help is pressed again."),
    "faster": Command("Faster", "Speeds up the speech."),
    "slower": Command("Slower", "Slows down the speech."),
    "louder": Command("Louder", "Turns the volume up."),
    "quieter": Command("Quieter", "Turns the volume down."),
    "verbosity": Command("Verbosity", "Changes between brief, normal and full speech."),
}
MENU_KEYS = ("next", "previous", "select", "back", "stop", "repeat")
LOOKING = ("stop", "repeat", "ask", "more", "earlier", "later", "explain")
"""These never change the game."""
