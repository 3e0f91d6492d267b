#!/usr/bin/env python3
"""Serves a folder on loopback, with ranges, at a speed that all clients share.

usage: server.py FOLDER PORT BYTES_PER_SECOND
"""

import http.server
import sys
import threading
import time
from pathlib import Path

FOLDER, PORT, SPEED = Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
PIECE = 256 * 1024


class Line:
    """Lets one piece through after another. It makes up for a client's pause only as far as a buffer would."""

    BUFFER_SECONDS = 0.1

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.free_at = 0.0

    def wait_for_turn(self, size: int) -> None:
        with self.lock:
            self.free_at = max(self.free_at, time.monotonic() - self.BUFFER_SECONDS) + size / SPEED
            turn = self.free_at
        time.sleep(max(0, turn - time.monotonic()))


LINE = Line()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        path = FOLDER / self.path.lstrip("/")
        if path.is_dir():
            path /= "index.html"
        if not path.is_file():
            self.send_error(404)
            return
        size = path.stat().st_size
        first, _, last = self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")
        start, end = int(first), int(last) + 1 if last else size
        self.send_response(206 if "Range" in self.headers else 200)
        self.send_header("Content-Range", f"bytes {start}-{end - 1}/{size}")
        self.send_header("Content-Type", "text/html" if path.suffix == ".html" else "application/octet-stream")
        self.send_header("Content-Length", str(end - start))
        self.end_headers()
        if self.command == "HEAD":
            return
        with path.open("rb") as file:
            for offset in range(start, end, PIECE):
                count = min(PIECE, end - offset)
                LINE.wait_for_turn(count)
                self.connection.sendfile(file, offset, count)

    do_HEAD = do_GET


# uv opens dozens of connections at once, and one that is not queued is only tried again after a second.
http.server.ThreadingHTTPServer.request_queue_size = 128
http.server.ThreadingHTTPServer(("127.0.0.1", PORT), Handler).serve_forever()
