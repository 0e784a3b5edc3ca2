"""The picture that opens a seat's turn: the worst threat, what its hand can do, and what to draw."""

from collections import Counter

from engines.castle_panic.guide.forecast import Threat
from engines.castle_panic.guide.hands import Holder
from engines.castle_panic.guide.threats import SAFE, Threats, them
from engines.castle_panic.rules import drawing
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Phase
from engines.castle_panic.words.aims import aim_of, is_fatal
from engines.castle_panic.words.budget import a_task, open_tasks
from engines.castle_panic.words.names import Names
from engines.core.english import article, counted, in_parts, sentence
from engines.core.event import Viewer

_MOST_NEEDED = ("wall", "keep", "ballista", "catapult")


class Briefing:
    """`play` is from `upcoming`."""

    def __init__(self, names: Names, play: Play, viewer: Viewer, *, sees_hand: bool) -> None:
        self._names, self._play = names, play
        self._holder = Holder(names, play.seat, viewer)
        self._threats = Threats(names, play, viewer, sees_hand=sees_hand)

    def first(self) -> str:
        found = self._threats.forecast.threats
        dangers = [each for each in found if each.dangerous]
        said = self._danger(dangers) if dangers else [SAFE * (not found), *self._nearest(), self._resources()]
        return " ".join(filter(None, said))

    def others(self) -> list[str]:
        threats, found = self._threats, self._threats.forecast.threats
        untold = found[any(each.dangerous for each in found) :]
        return in_parts([*(sentence(threats.threat(each)) for each in untold), *threats.footnotes()])

    def _danger(self, dangers: list[Threat]) -> list[str]:
        threats, worst = self._threats, dangers[0]
        lead = "Danger" if len(dangers) == 1 else f"Worst of {counted(len(dangers), 'danger')}"
        said = [threats.doom(), f"{lead}: {threats.threat(worst)}."]
        if not threats.sees_hand:
            return [*said, threats.needs(worst)]
        if cure := threats.cure(worst):
            return [*said, cure, self._resources()]
        return [*said, self._too_little(worst), self._castle_cards(worst) or self._resources()]

    def _too_little(self, threat: Threat) -> str:
        play, holder = self._play, self._holder
        cards = [
            card
            for card in play.hand().cards()
            if aim_of(play, card).points and {*play.box.cards[card].targets(play)} & {*threat.attackers}
        ]
        if not cards:
            return sentence(f"{holder.whose} hand cannot stop {them(threat)} yet")
        card = holder.held([play.hand().find(cards[0])])
        one = "it" if len(threat.attackers) == 1 else "one"
        return sentence(f"{holder.whose} {card} can hit {one}, but that is not enough")

    def _nearest(self) -> list[str]:
        play, holder = self._play, self._holder
        marching = [each for each in play.by_urgency(play.touchable) if not play.stays(each)]
        if not marching:
            return ["No Monster is on the march."]
        nearest = marching[0]
        said = [f"Nearest: {self._threats.monsters([nearest])}."]
        held = (play.box.cards[card] for card in play.hand().cards()) if self._threats.sees_hand else ()
        if hit := next((card.id for card in held if card.role and nearest in card.targets(play)), None):
            does = "slay" if is_fatal(play, nearest, aim_of(play, hit)) and not nearest.crew else "hit"
            said.append(sentence(f"{holder.whose} {holder.held([play.hand().find(hit)])} would {does} it"))
        return said

    @property
    def _chooses_deck(self) -> bool:
        play = self._play
        return (
            self._threats.sees_hand
            and play.turn.phase is Phase.DRAW_UP
            and len(drawing.stocked(play, play.box.plain_decks)) > 1
            and drawing.cards_held(play, play.seat) < play.hand_size
        )

    def _castle_cards(self, threat: Threat) -> str:
        hits = self._threats.reaching(threat) if self._chooses_deck else ()
        return f"Try the Castle deck for {article(self._names.piece(hits[0]))}." if hits else ""

    def _resources(self) -> str:
        """For the task under way, or else the most needed of those that lack least."""
        play, names = self._play, self._names
        if not self._chooses_deck or play.state.engineer is None:
            return ""
        hand, current = Counter(play.hand().cards()), play.state.engineer.task
        lacks = {task: needs - hand for task, needs in open_tasks(play).items()}
        wanted = [current] if current in lacks else [task for task in _MOST_NEEDED if task in lacks]
        task = min(filter(None, wanted), key=lambda each: lacks[each].total(), default=None)
        if task is None:
            return ""
        if not lacks[task]:
            return sentence(f"{self._holder.whose} Resources can already build {a_task(names, task)}")
        return f"Try the Resource deck: {a_task(names, task)} lacks {names.amounts(lacks[task].elements())}."
