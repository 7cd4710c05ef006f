"""The proof over HTTP, for this machine alone. Everything is served from memory."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from importlib.resources import files

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from treepress.faults import Fault, Refusal
from treepress.proof.desk import Desk

HOST = "127.0.0.1"
VIEWER, FONTS = files("treepress.proof") / "viewer", files("treepress.fonts")
OWN_FILES = {
    "/": (VIEWER / "index.html", "text/html"),
    "/proof.css": (VIEWER / "proof.css", "text/css"),
    "/proof.js": (VIEWER / "proof.js", "text/javascript"),
    "/icon.svg": (VIEWER / "icon.svg", "image/svg+xml"),
    "/title.ttf": (FONTS / "Grandstander_800ExtraBold.ttf", "font/ttf"),
    "/bold.ttf": (FONTS / "Andika-Bold.ttf", "font/ttf"),
    "/regular.ttf": (FONTS / "Andika-Regular.ttf", "font/ttf"),
}
HEADERS = [
    ("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),  # unpublished pages stay off the disk
]


def listen(port: int) -> socket.socket:
    """Port 0 is any free one."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = "is taken" if error.errno == errno.EADDRINUSE else "may not be used"
        remedy = "Choose another, or leave the option out to get a free one."
        raise Refusal(Fault("--port", "", f"port {port} {reason}", remedy)) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._files = {path: (file.read_bytes(), kind) for path, (file, kind) in OWN_FILES.items()}
        self._streams: set[asyncio.Event] = set()
        routes = [
            *(Route(path, self._own_file) for path in OWN_FILES),
            Route("/events", self._events),
            Route("/looking", self._looking, methods=["POST"]),
            Route("/pictures/{address}", self._picture),
            Route("/spots/{address}", self._spots),
        ]
        guard = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST])
        app = Starlette(routes=routes, middleware=[guard])
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", proxy_headers=False, headers=HEADERS
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for news in self._streams:  # or they would be waited for
            news.set()
        await super().shutdown(sockets)

    async def _own_file(self, request: Request) -> Response:
        data, kind = self._files[request.scope["path"]]
        return Response(data, media_type=kind)

    async def _events(self, request: Request) -> Response:
        return StreamingResponse(self._reports(request), media_type="text/event-stream")

    async def _reports(self, request: Request) -> AsyncIterator[bytes]:
        """Each report is whole, so a slow browser gets only the newest."""
        loop, news, newest = asyncio.get_running_loop(), asyncio.Event(), [b""]

        def tell(report: bytes) -> None:
            newest[0] = report
            if news in self._streams:
                loop.call_soon_threadsafe(news.set)

        wanted = request.query_params
        self._streams.add(news)
        try:
            with self._desk.watching(self._desk.view_for(wanted), wanted.get("page", ""), tell):
                while not self.should_exit and await news.wait() and not self.should_exit:
                    news.clear()
                    yield b"retry: 1000\ndata: " + newest[0] + b"\n\n"
        finally:
            self._streams.discard(news)

    async def _looking(self, request: Request) -> Response:
        wanted = request.query_params
        self._desk.look_at(self._desk.view_for(wanted), wanted.get("page", ""))
        return Response(status_code=204)

    async def _picture(self, request: Request) -> Response:
        picture = self._desk.picture_at(request.path_params["address"])
        return Response(picture.svg, media_type="image/svg+xml") if picture else _gone()

    async def _spots(self, request: Request) -> Response:
        if not (picture := self._desk.picture_at(request.path_params["address"])):
            return _gone()
        spots = [spot._asdict() for spot in picture.spots]
        return Response(msgspec.json.encode(spots), media_type="application/json")


def _gone() -> Response:
    return PlainTextResponse("Not Found", 404)
