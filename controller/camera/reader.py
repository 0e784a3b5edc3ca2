"""Finds and reads the lines of print in a picture, at any angle, with RapidOCR."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from math import atan2, cos, hypot, pi, sin, sqrt

import cv2
import numpy as np

from controller.camera import patches
from controller.camera.patches import Patch
from controller.camera.pictures import Pixels
from controller.table.tags.sight import Enough, Print, Sight

_MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}
# Finding lines takes time in proportion to the pixels, so each look has a budget: the side of a square.
_GLANCE, _CLOSE, _STARE = 480, 384, 672
_MOST_LINES, _MOST_THINGS = 16, 3
_LINE_HEIGHT = 48
_CLEAR = 0.95
_LEGIBLE = 0.5
_CARD = 15
"""The most that one piece spans, in heights of its name."""
_TURNS = 12
_WORDS_ON_A_CARD = 9
_DIGITS = frozenset("12345678")
"""A 9 is a 6 on its head, and a 0 is the disc itself."""


class Reader:
    """For one thread at a time."""

    def __init__(self, threads: int) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads this as it is imported
        from rapidocr import RapidOCR

        cv2.setNumThreads(1)
        # With a model's path, RapidOCR neither downloads nor writes anything.
        paths = {
            f"{job}.model_path": str(files("rapidocr") / "models" / name) for job, name in _MODELS.items()
        }
        self._ocr = RapidOCR(
            params={
                **paths,
                "Global.log_level": "critical",
                "Global.use_cls": False,  # it knows only upside down, and is often wrong about short words
                "Global.use_rec": False,
                "Global.use_preprocess_img": False,
                "Global.use_vertical_padding": False,
                "EngineConfig.onnxruntime.intra_op_num_threads": min(threads, os.cpu_count() or 1),
                "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
                "Det.limit_type": "max",
                "Det.limit_side_len": 2 * _STARE,
                "Det.box_thresh": 0.4,
                "Rec.rec_img_shape": [3, _LINE_HEIGHT, _LINE_HEIGHT],  # no line is padded to a longer one
            }
        )
        blank = np.zeros((_LINE_HEIGHT, _LINE_HEIGHT, 3), np.uint8)
        self._ocr(blank)  # each model loads at its first use
        self._ocr.recognize_txt([blank])

    def read(self, picture: Pixels, enough: Enough) -> Sight:
        bright = patches.brightened(picture)
        parts = patches.detailed_parts(bright)
        lines: list[Print] = []
        looks = 0
        for looks in self._look(bright, parts[0], parts[1:], lines) if parts else ():
            lines[:] = [replace(line, aside=patches.is_aside(picture, line, parts[1:])) for line in lines]
            if enough(Sight(tuple(lines), looks=looks)):
                break
        return Sight(tuple(lines), patches.flaws(picture, parts[0] if parts else None, lines), looks)

    def _look(
        self, picture: Pixels, part: Patch, things: Sequence[Patch], lines: list[Print]
    ) -> Iterator[int]:
        """Adds to the lines, and pauses after each look."""

        def read(view: Patch, side: int) -> None:
            for patch in self._find(picture, view, side):
                self._add(picture, patch, lines)

        read(part, _GLANCE)
        main = _main(lines)
        # With more in view than one piece fills, a glance may have missed another, or the piece itself.
        stared = not main or max(part.length, part.height) > _CARD * main.height
        if 1 < len(things) <= _MOST_THINGS:
            for thing in things:
                read(thing, _CLOSE)
                if not _main(
                    [line for line in lines if hypot(line.x - thing.x, line.y - thing.y) < thing.length / 2]
                ):
                    read(_turned(thing, pi / 4), _GLANCE)
        elif stared:
            read(part if main else _turned(part, pi / 4), _STARE)
        yield 1
        if not _main(lines):  # a token's outline can pass for one huge letter, so leave it out
            read(replace(part, length=part.length / 2, height=part.height / 2), _CLOSE)
        if main := _main(lines):
            read(_close_to(main, part), _CLOSE)
            yield 2
            if sum(len(line.text.split()) for line in lines) < _WORDS_ON_A_CARD:
                self._add_numbers(picture, _close_to(_main(lines) or main, part), lines)
            yield 3
            read(_turned(part, main.angle + stared * pi / 4), _GLANCE if stared else _STARE)
            yield 4

    def _add_numbers(self, picture: Pixels, view: Patch, lines: list[Print]) -> None:
        """A token's numbers each stand in a disc, any way up, and the finder of lines misses many."""
        for disc in patches.discs(picture, view):
            ways = [replace(disc, angle=n * 2 * pi / _TURNS) for n in range(_TURNS)]
            result = self._ocr.recognize_txt([way.cut(picture, _LINE_HEIGHT / way.height) for way in ways])
            votes = Counter[str]()
            for text, score in zip(result.txts, result.scores, strict=True):
                votes[text] += text in _DIGITS and score > 0.9
            digit, count = votes.most_common(1)[0]
            if count > 1:
                lines[:] = [line for line in lines if len(line.text) > 2 or not _overlap(line, disc)]
                lines.append(Print(digit, 1, disc.x, disc.y, disc.length, disc.height))

    def _find(self, picture: Pixels, view: Patch, side: int) -> list[Patch]:
        """The tallest lines, the longest first."""
        scale = min(side / sqrt(view.length * view.height), 2 * side / max(view.length, view.height))
        view = replace(view, length=max(view.length, 64 / scale), height=max(view.height, 64 / scale))
        boxes = self._ocr(view.cut(picture, scale)).boxes
        found = [_patch(view, box / scale) for box in (() if boxes is None else boxes)]
        tallest = sorted(found, key=lambda patch: -patch.height)[:_MOST_LINES]
        return sorted(tallest, key=lambda patch: -patch.length)

    def _add(self, picture: Pixels, patch: Patch, lines: list[Print]) -> None:
        """A new reading of the same place is kept only if it is the better one."""
        same = [line for line in lines if _overlap(line, patch)]
        if any(line.confidence > _CLEAR and line.length > 0.9 * patch.length for line in same):
            return
        line = self._read_line(picture, patch, _main(lines))
        if line.confidence < _LEGIBLE:
            line = replace(line, text="")  # it may still be the rest of a name
        if not same or _worth(line) > sum(map(_worth, same)):
            lines[:] = [*(each for each in lines if each not in same), patches.with_looks(picture, line)]

    def _read_line(self, picture: Pixels, patch: Patch, main: Print | None) -> Print:
        """It most likely runs the way that the others do. A squarish one may run any way."""
        ways = [patch, replace(patch, angle=patch.angle + pi)]
        if patch.length < 1.6 * patch.height:
            ways += [Patch(patch.x, patch.y, patch.height, patch.length, way.angle + pi / 2) for way in ways]
        readings = []
        for way in sorted(ways, key=lambda way: -cos(way.angle - (main.angle if main else 0))):
            readings.append(line := self._recognize(picture, way))
            if line.confidence > _CLEAR and (len(line.text) > 7 or (main and main.runs_with(line))):
                break
        if len(ways) > 2 and max(map(_worth, readings)) < 2 and not main:  # or even across its corners
            readings += [self._recognize(picture, replace(way, angle=way.angle + pi / 4)) for way in ways]
        best = max(readings, key=_worth)
        if 1 < len(best.text) < 5:  # a short word's box is often askew, or clips a letter
            wider = replace(patches.patch_of(best), length=best.length + best.height / 2)
            readings += [
                self._recognize(picture, replace(wider, angle=wider.angle + n)) for n in (-0.2, 0, 0.2)
            ]
        return max(readings, key=_worth)

    def _recognize(self, picture: Pixels, patch: Patch) -> Print:
        result = self._ocr.recognize_txt([patch.cut(picture, _LINE_HEIGHT / patch.height)])
        text, confidence = result.txts[0].strip(), float(result.scores[0])
        confidence *= any(letter.isascii() and letter.isalnum() for letter in text)
        return Print(text, confidence, patch.x, patch.y, patch.length, patch.height, patch.angle)


def _main(lines: Sequence[Print]) -> Print | None:
    """The likeliest to be a name: tall, clear and short."""
    words = (line for line in lines if sum(map(str.isalpha, line.text)) > 1)
    return max(
        words, key=lambda line: line.height * line.confidence**2 / len(line.text.split()) ** 0.3, default=None
    )


def _close_to(line: Print, part: Patch) -> Patch:
    """Upright, and about the size of a token whose name this is."""
    side = min(max(8 * line.height, 1.6 * line.length), 1.2 * max(part.length, part.height))
    return Patch(*patches.patch_of(line).place(0, side / 5), side, side, line.angle)


def _turned(part: Patch, angle: float) -> Patch:
    c, s, longest = abs(cos(angle)), abs(sin(angle)), 1.1 * max(part.length, part.height)
    length, height = part.length * c + part.height * s, part.length * s + part.height * c
    return Patch(part.x, part.y, min(length, longest), min(height, longest), angle)


def _patch(view: Patch, corners: Pixels) -> Patch:
    """A box that was found in a view, as a patch of the whole picture that lies along its longer side."""
    a, b, c, d = corners.astype(float)
    along, across = sorted(((b - a + c - d) / 2, (d - a + c - b) / 2), key=lambda side: -hypot(*side))
    right, down = (a + b + c + d) / 4 - (view.length / 2, view.height / 2)
    return Patch(*view.place(right, down), hypot(*along), hypot(*across), view.angle + atan2(*along[::-1]))


def _overlap(line: Print, patch: Patch) -> bool:
    other = Print("", 0, patch.x, patch.y, patch.length, patch.height, patch.angle)

    def holds(outer: Print, inner: Print) -> bool:
        right, down = outer.offset(inner)
        return abs(right) < outer.length / 2 and abs(down) < outer.height * 0.4

    return holds(line, other) or holds(other, line)


def _worth(line: Print) -> float:
    return sum(each.isascii() and each.isalnum() for each in line.text) * line.confidence**4
