"""Turning the guide on or off for one player."""

from controller.table.input.dialog import choose
from controller.table.input.parts import Parts
from engines.core.prompt import seated


async def own_guide_menu(table: Parts) -> None:
    setup, learners = table.games.game.setup, table.announcer.learners
    people = seated(learners.people)
    labels = {
        item: f"Turn it {'off' if learners.is_guided(seat) else 'on'} for {setup.seat(seat).name}"
        for item, seat in people.items()
    }
    seat = people[await choose("Guide for one player.", labels)]
    guided = not learners.is_guided(seat)
    learners.guide(seat, guided)
    table.replies.say(f"The guide is {'on' if guided else 'off'} for {setup.seat(seat).name}.")
