"""The screens' jobs, side by side. Any thread may call them, and they raise as `TableApi` does."""

from controller.table.screens.access import TableAccess
from controller.table.screens.boxes import Boxes
from controller.table.screens.learning import Learning
from controller.table.screens.listening import Listening
from controller.table.screens.photos import Photos
from controller.table.screens.pieces import Pieces
from controller.table.screens.saves import Saves
from controller.table.screens.seating import Seating


class Screens:
    def __init__(self, access: TableAccess) -> None:
        self.seating = Seating(access)
        self.saves = Saves(access)
        self.pieces = Pieces(access)
        self.boxes = Boxes(access)
        self.photos = Photos(access)
        self.learning = Learning(access)
        self.listening = Listening(access)
