"""Serves a site's folder to this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they may be wrong or missing.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def server(folder: Path, port: int = 0, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """A server that has yet to be started. Port 0 takes any that is free."""
    return ThreadingHTTPServer((LOOPBACK, port), partial(handler, directory=str(folder)))
