"""The Tags item of the table's menu."""

from functools import partial

from controller.table.input.desk import Desk
from controller.table.input.dialog import Branch, branch
from controller.table.input.menus.tagging import enrollment, mending, naming, sorting
from controller.table.tags import kit
from engines.catalog import GAMES


async def tags_menu(desk: Desk) -> None:
    """Select alone takes up what was left: an unknown tag, or else a paused job."""
    items: dict[str, tuple[str, Branch]] = {}
    if desk.memory.unknown_uid and desk.tags.find(desk.memory.unknown_uid):
        desk.memory.unknown_uid = None
    if desk.memory.unknown_uid:
        items["teach"] = ("Name the unknown tag", partial(mending.teach, desk))
    if (bookmark := desk.records.bookmark) and bookmark.game in GAMES:
        label = f"Resume tagging {GAMES[bookmark.game].title}"
        items["resume"] = (label, partial(enrollment.resume, desk, bookmark))
    items |= {
        "guided": ("Tag a box, guided", partial(enrollment.begin, desk, guided=True)),
        "any-order": ("Tag in any order", partial(enrollment.begin, desk, guided=False)),
        "sort": ("Sort pieces", partial(sorting.sort, desk)),
        "missing": ("What is missing?", partial(_missing, desk)),
        "replace": ("Replace a sticker", partial(mending.replace_sticker, desk)),
    }
    items.setdefault("teach", ("Name one tag", partial(mending.teach, desk)))
    items |= {
        "rename": ("Rename or forget a tag", partial(mending.rename_or_forget, desk)),
        "alias": ("Teach a second reader", partial(mending.learn_aliases, desk)),
    }
    await branch("Tags.", items)


async def _missing(desk: Desk) -> None:
    game = await naming.which_game(desk)
    await naming.say_missing(desk, kit.Tally(desk.records.tags()), kit.pieces(game))
