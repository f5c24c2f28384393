"""A web host on the loopback. It serves a site under a sub-path, and is the far end of the serial port."""

import json
import threading
from contextlib import suppress
from functools import cache

from steinreich.tools.web import folder, server, site
from support.web_serial import MICROPYTHONS

SUB_PATH = "some/where"


@cache
def built(*boards):
    """The site, with an installer if any boards are named."""
    return site.site_files(MICROPYTHONS["1.29.0"] if boards else None, boards)


class Handler(server.Handler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.server.host
        if host.down or any(part in self.path for part in host.lacks):
            self.close_connection = True
            return
        host.asked.append(self.path)
        super().do_GET()

    def do_POST(self):
        body, cable = self.rfile.read(int(self.headers["Content-Length"])), self.server.host.cable
        try:
            if cable is None:
                raise OSError("No port selected by the user.")
            match self.path.removeprefix("/serial/"):
                case "open":
                    return self._stream(cable.open(int(body)))
                case "write":
                    cable.write(body)
                case "signals":
                    cable.signals(json.loads(body))
                case "close":
                    cable.close()
        except OSError as error:
            return self._answer(500, {"Content-Length": len(str(error))}, str(error).encode())
        self._answer(200, {"Content-Length": 0} | ({"Mute": 1} if cable.mute else {}))

    def _answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def _stream(self, pieces):
        self._answer(200, {"Content-Type": "application/octet-stream", "Connection": "close"})
        with suppress(OSError):
            for piece in pieces:
                self.wfile.write(piece)


class Host:
    def __init__(self, root):
        self.down = False
        self.lacks = []  # parts of the paths that it fails to send
        self.asked = []
        self.cable = None
        self._folder = root / SUB_PATH
        self._server = server.server(root, handler=Handler)
        self._server.host = self
        self._server.handle_error = lambda *_: None  # a tab that is closed drops its connections
        self.origin = f"http://{server.LOOPBACK}:{self._server.server_port}"
        self.url = f"{self.origin}/{SUB_PATH}/"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, files):
        folder.write_site(self._folder, files)

    def close(self):
        self._server.shutdown()
        self._server.server_close()
