"""Drawn pictures, through the real recognizer and the matching."""

import subprocess
import sys

import pytest

from controller.table.tags import advice
from controller.table.tags.recognition import Recognizer
from engines.catalog import GAMES
from tests.support import faces
from tests.support.camera import CameraRig
from tests.support.process import ROOT

GAME = GAMES["wizards-tower"]


@pytest.fixture(scope="module")
def see(tmp_path_factory):
    def worded(picture):
        sight = rig.camera.read(faces.as_file(picture), recognizer.has_enough)
        return advice.worded(recognizer.judge(sight), sight, GAME)

    recognizer = Recognizer(GAME)
    with CameraRig(tmp_path_factory.mktemp("data"), usb=False) as rig:
        yield worded


@pytest.mark.parametrize(("piece", "angle"), [("blue-knight", 200), ("hydra-harbinger", 100), ("hydra", 315)])
def test_a_piece_is_named_at_any_angle(see, piece, angle):
    assert see(faces.photo(faces.face(GAME.pieces[piece]), angle=angle)) == f"{GAME.pieces[piece].name}."


def test_a_finger_over_half_a_name_is_noticed(see):
    token = faces.token("Troll Mage")
    faces.ImageDraw.Draw(token).rounded_rectangle((222, 180, 460, 255), 30, (200, 140, 110))
    assert see(faces.photo(token, angle=20)).startswith("Not sure: Troll or Troll Mage?")


def test_a_face_down_piece_never_takes_its_neighbors_name(see):
    face_down, neighbor = faces.token(""), faces.token("Healer")
    picture = faces.photo(face_down, neighbor, size=(1200, 720), angle=0)
    assert see(picture).startswith("I see more than one piece.")


def test_a_dark_or_empty_picture_says_so(see):
    assert see(faces.Image.new("RGB", (640, 480), (9, 9, 9))) == "It is too dark. Add more light."
    assert see(faces.photo()).startswith("I see no piece.")


def test_nothing_heavy_loads_before_a_picture_and_reading_uses_no_network_and_writes_no_file():
    script = """if True:
        import os, sys
        from controller.camera.camera import Camera, CameraSettings
        camera, picture = Camera(CameraSettings("", threads=1), print), sys.stdin.buffer.read()
        camera.start()
        assert camera.installed and not {"cv2", "numpy", "PIL", "onnxruntime"} & set(sys.modules)
        def watch(event, details):
            writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR) and details[0] != os.devnull
            if writes or event in ("os.mkdir", "socket.connect", "socket.getaddrinfo", "socket.sendto"):
                print(event, details)
        sys.addaudithook(watch)
        print(*(line.text for line in camera.read(picture, lambda _: True).lines if line.text))
    """
    done = subprocess.run(
        [sys.executable, "-B", "-c", script],
        input=faces.as_file(faces.photo(faces.token("Healer"), angle=0)),
        cwd=ROOT,
        capture_output=True,
    )
    assert (done.stdout, done.stderr) == (b"Healer\n", b"")
