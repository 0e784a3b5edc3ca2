"""The routes, the relay and the dashboard's files, put together behind the guards."""

from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles

from controller.web import camera_routes, hear, routes, say, screen_routes
from controller.web.drawings import serve_drawings
from controller.web.errors import explain_errors
from controller.web.guard import SameSite, SmallJson
from controller.web.once import Once
from controller.web.relay import Relay
from controller.web.site import Site

STATIC = Path(__file__).parent / "static"
_PAGES = {"/": "index.html", "/tables": "tables.html"}
_DESCRIPTION = (
    "Anyone on the network may watch the public game. Changing anything needs the table code or a seat key. "
    "The public game is also on MQTT 3.1.1, through the WebSocket at /mqtt."
)


def make_app(site: Site, relay: Relay, extra_hosts: Callable[[], Iterable[str]]) -> FastAPI:
    app = FastAPI(
        title="tablecrier",
        version="1",
        description=_DESCRIPTION,
        docs_url=None,  # both of these pages load their scripts from the internet
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.site = site
    explain_errors(app)
    for module in (routes, screen_routes, say, hear, camera_routes):
        # include_router would build each route again at the first request, and match it twice at every one.
        app.router.routes += module.api.routes
    app.router.add_websocket_route("/mqtt", relay.serve)
    serve_drawings(app)
    files = StaticFiles(directory=STATIC, check_dir=False)
    app.mount("/static", files)
    for path, name in _PAGES.items():
        app.add_route(path, _page(files, name), include_in_schema=False)
    app.add_middleware(Once)
    app.add_middleware(SmallJson)
    app.add_middleware(SameSite, extra_hosts=extra_hosts)
    return app


def _page(files: StaticFiles, name: str) -> Callable[[Request], Awaitable[Response]]:
    async def page(request: Request) -> Response:
        return await files.get_response(name, request.scope)

    return page
