"""The page served on this computer. Only a browser that was given the token may use it."""

import asyncio
import secrets
import socket
from collections.abc import Mapping
from functools import lru_cache
from pathlib import PurePath
from typing import Final

from talaia_rules.adapters.jsonrpc import LONGEST_LINE
from talaia_rules.adapters.service import Service
from talaia_rules.core.errors import InputError, needs_extra
from talaia_rules.core.phrases import Phrase, as_phrase
from talaia_rules.text.errors import in_language
from talaia_rules.web.page import Offer, page_files

with needs_extra("web"):
    import uvicorn
    from starlette.applications import Starlette
    from starlette.concurrency import run_in_threadpool
    from starlette.requests import Request
    from starlette.responses import PlainTextResponse, RedirectResponse, Response
    from starlette.routing import Route

LOOPBACK: Final = "127.0.0.1"
# A browser keeps saved games by port, so the same one is tried first each time.
USUAL_PORTS: Final = range(8642, 8652)
_MOST_TABS: Final = 32
_NEEDS_TOKEN: Final = Phrase("open the address that talaia-rules web printed, with its token")
_MEDIA_TYPES: Final = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_HEADERS: Final = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Server:
    """It listens from the moment it is made, and answers once it is `run`."""

    def __init__(self, offer: Offer, port: int | None = None) -> None:
        self._files: Mapping[str, bytes] = page_files(offer)
        self._socket = _listening(port)
        self._port: int = self._socket.getsockname()[1]
        self._token = secrets.token_urlsafe(24)
        # Each tab has a service of its own, as it has in Pyodide. A tab that loses it loads its record again.
        self._tab = lru_cache(_MOST_TABS)(lambda tab: (Service(house=offer.house), asyncio.Lock()))

    @property
    def address(self) -> str:
        """Where the page is, with the token."""
        return f"http://{LOOPBACK}:{self._port}/?token={self._token}"

    def run(self) -> None:
        """Answer until the process is interrupted."""
        app = Starlette(routes=[Route("/{name:path}", self._answer, methods=["GET", "POST"])])
        config = uvicorn.Config(app, log_level="error", ws="none", lifespan="off", proxy_headers=False)
        uvicorn.Server(config).run([self._socket])

    async def _answer(self, request: Request) -> Response:
        name, cookie = request.path_params["name"] or "index.html", f"talaia-rules-{self._port}"
        if not self._is_from_our_page(request):
            return Response(status_code=403)
        if request.method != "POST" and self._is_token(request.query_params.get("token")):
            # The token moves to a cookie, so that no address that the user copies holds it.
            response = RedirectResponse("/", 303, _HEADERS)
            response.set_cookie(cookie, self._token, httponly=True, samesite="lax")
            return response
        if not self._is_token(request.cookies.get(cookie)):
            return PlainTextResponse("\n".join(in_language(_NEEDS_TOKEN, lang) for lang in ("en", "fr")), 403)
        if request.method == "POST" and name == "service":
            return await self._reply(request)
        if request.method != "POST" and name in self._files:
            return Response(self._files[name], 200, _HEADERS, _MEDIA_TYPES.get(PurePath(name).suffix))
        return Response(status_code=404)

    def _is_from_our_page(self, request: Request) -> bool:
        """Another site can point its own name at this computer, or send requests here from its pages."""
        host, origin = request.headers.get("host"), request.headers.get("origin")
        if host not in (f"{LOOPBACK}:{self._port}", f"localhost:{self._port}"):
            return False
        return origin == f"http://{host}" or (origin is None and request.method != "POST")

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self._token.encode())

    async def _reply(self, request: Request) -> Response:
        line = bytearray()
        async for chunk in request.stream():
            # Only enough is kept for the service to refuse a line that is too long.
            line += chunk[: LONGEST_LINE + 1 - len(line)]
        service, turn = self._tab(request.query_params.get("tab"))
        async with turn:
            reply = await run_in_threadpool(service.handle, bytes(line))
        return Response(reply, 200, _HEADERS, "application/json")


def _listening(port: int | None) -> socket.socket:
    for candidate in (*USUAL_PORTS, 0) if port is None else (port,):
        try:
            listener = socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            cause = as_phrase(error.strerror.partition(" (")[0] if error.strerror else str(error))
        else:
            # Without this, a reply's body waits some 40 ms for its headers to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(Phrase("cannot listen on port {port}: {cause}", port=candidate, cause=cause))
