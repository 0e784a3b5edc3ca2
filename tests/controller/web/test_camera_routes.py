import pytest

from controller.web import camera_routes, limits
from tests.support.programs import require_module


def see(http, body, game="citadels", **options):
    return http.post("/api/see", params={"game": game}, content=body, **options)


def test_without_the_extra_the_reply_says_how_to_get_it(wired, http, monkeypatch):
    monkeypatch.setattr(wired._camera, "installed", False)
    for reply in (see(http, b"x"), http.post("/api/tags/photo", content=b"x")):
        assert (reply.status_code, "deploy/add camera" in reply.json()["reason"]) == (501, True)
    assert http.post("/api/tags/start", json={"game": "kastles", "job": "camera"}).status_code == 409


@pytest.fixture
def faces(monkeypatch):
    require_module("rapidocr")
    from tests.support import camera, faces

    monkeypatch.setattr("controller.camera.camera._load", lambda _threads: camera.load_once(1))
    return faces


def test_each_bad_request_has_its_own_refusal(http, faces, monkeypatch):
    assert see(http, b"x", headers={"Authorization": "Bearer WRONG1"}).status_code == 401
    assert "no such game" in see(http, b"x", "chess").json()["reason"]
    assert see(http, b"x" * (limits.PICTURE_BYTES + 1)).status_code == 413
    for _ in range(limits.PICTURES + 1):  # a refused picture gives its place back
        assert see(http, b"x").status_code == 422
    monkeypatch.setattr(camera_routes, "_places", type(camera_routes._places)(0))
    assert (busy := see(http, b"x")).status_code == 503
    assert busy.headers["retry-after"]


def test_a_photo_that_never_arrives_does_not_leave_the_table_looking(http, faces):
    http.post("/api/tags/start", json={"game": "kastles", "job": "camera"})
    assert http.post("/api/tags/photo", content=b"x" * (limits.PICTURE_BYTES + 1)).status_code == 413
    assert http.get("/api/table").json()["menu"]["text"].startswith("The photo did not arrive.")


def test_seeing_names_a_piece_and_changes_says_and_keeps_nothing(wired, http, faces):
    def everything():
        files = {path: path.stat().st_size for path in wired.settings.data_dir.rglob("*")}
        return [files, *(http.get(f"/api/{path}").json() for path in ("state", "speech", "table"))]

    picture, before = faces.as_file(faces.photo(faces.card("Manor")), "PNG", compress_level=1), everything()
    assert see(http, picture).json() == {"piece": "manor", "candidates": ["manor"], "text": "Manor."}
    stranger = see(http, picture, "kastles").json()
    assert (stranger["piece"], stranger["candidates"]) == (None, [])
    assert everything() == before
