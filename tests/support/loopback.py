"""A real HTTP server on 127.0.0.1 that sends whatever bytes a test gives it, and the ways in which servers fail."""

import json
import socket
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    target: str
    headers: dict
    body: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query, keep_blank_values=True))


def response(body="", status=200, headers=None):
    """The bytes of a well-formed response. A dict or a list is sent as JSON."""
    kind = "application/json" if isinstance(body, dict | list) else "text/html; charset=utf-8"
    body = json.dumps(body) if isinstance(body, dict | list) else body
    body = body.encode() if isinstance(body, str) else body
    fields = {"Content-Type": kind, "Content-Length": len(body), "Connection": "close"} | (headers or {})
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    return f"HTTP/1.1 {status} Status\r\n{head}\r\n".encode() + body


HANG = object()
REFUSE = object()

#: Handlers for `serve`. Run the timeout with a short `timeout` setting.
FAULTS = {
    "timeout": lambda request: HANG,
    "refused": REFUSE,
    "429": lambda request: response("slow down", 429, {"Retry-After": "0"}),
    "503": lambda request: response("down for repair", 503),
    "empty": lambda request: response(""),
    "truncated": lambda request: response('<html><body><div class="', headers={"Content-Length": 5000}),
    "markup": lambda request: response("<html><body><h1>Welcome to the hotel's network</h1></body></html>"),
}


class Loopback:
    def __init__(self, handler):
        self.handler = handler
        self.requests = []
        self._closing = threading.Event()
        self._server = None
        if handler is REFUSE:
            # Bound but not listening: the port is ours, and it refuses every connection.
            self._socket = socket.socket()
            self._socket.bind(("127.0.0.1", 0))
        else:
            self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler_class())
            self._socket = self._server.socket
            threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"

    def _handler_class(self):
        server = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                request = Request(self.command, self.path, {k.lower(): v for k, v in self.headers.items()}, body)
                server.requests.append(request)
                reply = server.handler(request)
                if reply is HANG:
                    server._closing.wait(30)
                else:
                    self.wfile.write(reply)

            do_POST = do_GET

            def log_message(self, *args):
                pass

        return Handler

    def close(self):
        self._closing.set()
        if self._server:
            self._server.shutdown()
        self._socket.close()
