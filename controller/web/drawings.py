"""Serves the `web` folder of each game, and tells the dashboard which game has which."""

import json

from fastapi import FastAPI, Request
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles

from engines.catalog import FOLDERS

_ROOT = "/static/games"


def serve_drawings(app: FastAPI) -> None:
    names = {game: path.name.replace("_", "-") for game, path in FOLDERS.items() if (path / "web").is_dir()}
    script = (
        f"const FOLDERS = new Map({json.dumps(list(names.items()))});\n"
        "export const folderOf = (game) => FOLDERS.get(game) ?? null;\n"
    )

    async def index(_: Request) -> Response:
        return Response(script, media_type="text/javascript")

    app.add_route(f"{_ROOT}/index.js", index, include_in_schema=False)
    for name, path in {name: FOLDERS[game] for game, name in names.items()}.items():
        app.mount(f"{_ROOT}/{name}", StaticFiles(directory=path / "web"))
