"""The desk's jobs, side by side. Any thread may call them, and they raise as `TableApi` does."""

from controller.table.desk.boxes import Boxes
from controller.table.desk.counter import Counter
from controller.table.desk.listening import Listening
from controller.table.desk.pieces import Pieces
from controller.table.desk.saves import Saves
from controller.table.desk.seating import Seating


class Desk:
    def __init__(self, counter: Counter) -> None:
        self.seating = Seating(counter)
        self.saves = Saves(counter)
        self.pieces = Pieces(counter)
        self.boxes = Boxes(counter)
        self.listening = Listening(counter)
