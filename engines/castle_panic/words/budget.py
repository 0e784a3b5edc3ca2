"""What the Engineer's tasks cost, and whose cards could pay."""

from collections import Counter
from collections.abc import Iterable

from engines.castle_panic.engines_of_war import engineer
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.names import Names
from engines.core.english import article, listed


def open_tasks(play: Play) -> dict[str, Counter[str]]:
    """What could be built without a cancellation, and the Resources that each still takes."""
    work = play.state.engineer
    if work is None:
        return {}
    return {
        name: Counter(task.cost) - Counter(work.committed) if work.committed else Counter(task.cost)
        for name, task in engineer.possible_tasks(play).items()
        if name == work.task or not work.committed
    }


def a_task(names: Names, task: str) -> str:
    """ "a Wall", but "the Ballista", of which there is one."""
    one = task == "keep" or task in names.box.weapons
    return names.task(task) if one else article(names.piece(task))


def who_could_pay(names: Names, play: Play, tasks: Iterable[str], whose: str, *, or_none: bool = True) -> str:
    """Of the hands that everyone may see."""
    box = play.box
    hands = {seat: Counter(play.hand(seat).cards()) for seat in play.seats if play.hand(seat).known}
    if box.hidden_hands or not hands:
        return ""
    costs = {task: Counter(box.tasks[task].cost) for task in tasks}
    alone = [task for task, cost in costs.items() if cost <= hands.get(play.seat, Counter())]
    pooled = sum(hands.values(), Counter[str]())
    together = [task for task, cost in costs.items() if cost <= pooled and task not in alone]
    all_hands = "the known hands" if len(hands) < len(play.seats) else "the hands"
    said = [
        f"{lead} can pay for {listed((a_task(names, task) for task in payable), 'or')}."
        for lead, payable in ((f"{whose} hand", alone), (f"Together, {all_hands}", together))
        if payable
    ]
    return " ".join(said) or f"Even together, {all_hands} cannot pay for a whole task yet." * or_none
