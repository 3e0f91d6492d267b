#!/usr/bin/env python3
"""Serves a folder on loopback, with ranges, at a fixed speed. usage: server.py FOLDER PORT BYTES_PER_SECOND"""

import http.server
import sys
import time
from pathlib import Path

FOLDER, PORT, SPEED = Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
PIECE = 256 * 1024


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
        self.send_header("Content-Length", str(end - start))
        self.end_headers()
        began = time.monotonic()
        with path.open("rb") as file:
            for offset in range(start, end, PIECE):
                time.sleep(max(0, began + (offset - start) / SPEED - time.monotonic()))
                self.connection.sendfile(file, offset, min(PIECE, end - offset))


http.server.ThreadingHTTPServer(("127.0.0.1", PORT), Handler).serve_forever()
