"""The Tags item of the table's menu."""

from functools import partial

from controller.table.input.dialog import Branch, branch
from controller.table.input.menus.tagging import by_camera, camera_look, enrollment, mending, naming, sorting
from controller.table.input.parts import Parts
from controller.table.tags import kit
from engines.catalog import GAMES


async def tags_menu(table: Parts) -> None:
    """Select alone takes up what was left: an unknown tag, or else a paused job."""
    items: dict[str, tuple[str, Branch]] = {}
    if table.tags.unknown_uid and table.tags.find(table.tags.unknown_uid):
        table.tags.unknown_uid = None
    if table.tags.unknown_uid:
        items["teach"] = ("Name the unknown tag", partial(mending.teach, table))
    if (bookmark := table.records.bookmark) and bookmark.game in GAMES:
        label = f"Resume tagging {GAMES[bookmark.game].title}"
        items["resume"] = (label, partial(enrollment.resume, table, bookmark))
    items |= {
        "guided": ("Tag a box, guided", partial(enrollment.begin, table, guided=True)),
        "any-order": ("Tag in any order", partial(enrollment.begin, table, guided=False)),
        "sort": ("Sort pieces", partial(sorting.sort, table)),
        "missing": ("What is missing?", partial(_missing, table)),
        "replace": ("Replace a sticker", partial(mending.replace_sticker, table)),
    }
    items.setdefault("teach", ("Name one tag", partial(mending.teach, table)))
    items |= {
        "rename": ("Rename or forget a tag", partial(mending.rename_or_forget, table)),
        "alias": ("Teach a second reader", partial(mending.learn_aliases, table)),
    }
    if table.camera.installed:  # last, so that a camera changes no other item's number
        items["camera"] = ("Tag a box with the camera", partial(by_camera.begin, table))
    if table.camera.plugged_in:
        items["look"] = ("Look at a piece with no sticker", partial(camera_look.look, table))
    await branch("Tags.", items)


async def _missing(table: Parts) -> None:
    game = await naming.which_game(table)
    await naming.say_missing(table, kit.Tally(table.records.tags()), kit.pieces(game))
