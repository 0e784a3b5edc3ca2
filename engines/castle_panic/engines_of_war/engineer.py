"""The Engineer: one task at a time, paid for with Resources."""

from engines.castle_panic.engines_of_war.events import Committed, TaskAssigned, TaskCanceled
from engines.castle_panic.pieces import Card, Task, Verb
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Engineer
from engines.core.prompt import ask


def engineer(play: Play) -> Engineer:
    assert play.state.engineer is not None
    return play.state.engineer


def possible_tasks(play: Play) -> dict[str, Task[Play]]:
    return {task.id: task for task in play.box.tasks.values() if task.buildable(play)}


def cancel(play: Play, seat: int | None = None) -> None:
    work = engineer(play)
    assert work.task is not None
    play.tell(TaskCanceled(work.task, tuple(work.committed), seat))
    _clear(play)


def _clear(play: Play) -> None:
    for card in engineer(play).committed:
        play.discard(card)
    play.state.engineer = Engineer()


def _assign(play: Play, task: Task[Play]) -> None:
    engineer(play).task = task.id
    play.tell(TaskAssigned(play.seat, task.id, task.cost))


class Resource(Card[Play]):
    """Laying one gives it to the Engineer, who first asks for a task if there is none."""

    def playable(self, play: Play) -> bool:
        task = engineer(play).task
        if task is None:
            return any(self.id in each.cost and each.buildable(play) for each in play.box.tasks.values())
        lacking = play.box.task_needs(play.state)
        return self.id in lacking and (len(lacking) > 1 or play.box.tasks[task].buildable(play))

    async def play(self, play: Play) -> None:
        work = engineer(play)
        if work.task is None:
            tasks = {name: task for name, task in possible_tasks(play).items() if self.id in task.cost}
            private = play.hides_play  # the list would tell the card, and Back can still keep it
            _assign(play, await ask(Kind.TASK, play.seat, tasks, about=self.id, private=private))
        assert work.task is not None
        task, completes = play.box.tasks[work.task], len(play.box.task_needs(play.state)) == 1
        site = await task.choose_site(play) if completes else None
        work.committed.append(self.id)
        play.tell(Committed(play.seat, play.hand().take(self.id), task.id, play.box.task_needs(play.state)))
        if completes:
            _clear(play)
            task.build(play, site)


class AssignTask(Verb[Play]):
    """Until a Resource is committed, the task may simply be changed."""

    id, name = "task", "Choose a task"

    def allowed(self, play: Play) -> bool:
        work, tasks = engineer(play), play.box.tasks.values()
        return not work.committed and any(task.id != work.task and task.buildable(play) for task in tasks)

    def shortcuts(self, play: Play) -> list[str]:
        now = engineer(play).task
        return [task.id for task in play.box.tasks.values() if task.id != now and task.buildable(play)]

    async def perform(self, play: Play) -> None:
        tasks = {task: play.box.tasks[task] for task in self.shortcuts(play)}
        _assign(play, await ask(Kind.TASK, play.seat, tasks))


class CancelTask(Verb[Play]):
    id, name = "cancel-task", "Cancel the task"

    def allowed(self, play: Play) -> bool:
        return engineer(play).task is not None

    async def perform(self, play: Play) -> None:
        cancel(play, play.seat)
