"""List the lines that Whisper mishears, to mend their wording: python -m benchmarks.understood"""

import argparse

from benchmarks import sound
from benchmarks.understood import figures, listen, sample, scored

parser = argparse.ArgumentParser(prog="python -m benchmarks.understood", description=__doc__)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--lines", type=int, default=40, help="of each game")
parser.add_argument("--voice", choices=sound.VOICES, default=sound.VOICES[0])
options = parser.parse_args()
heard = listen(options.voice, sample(options.seed, options.lines))
for (game, said, written), facts in zip(heard, scored(heard), strict=True):
    if wrong := [f"{fact.kind} {fact.words}" for fact in facts if not fact.right]:
        print(f"{game}: {', '.join(wrong)}\n  said:  {said}\n  heard: {written}")
for name, figure in figures(heard).items():
    print(f"{name}: {figure}")
