"""Serves /files/index on loopback, and prints its address.

If /files/meanwhile exists, it is run once while Repair downloads, as a user who goes on working would. Should it fail,
the server dies. If /files/no-store exists, clients are told to keep nothing. If /files/whole-files exists, no
parts of files are served.
"""

import functools
import glob
import http.server
import os
import re
import subprocess


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        is_downloading = glob.glob("/root/project/.venv/.cudnn-setup/wheels")
        if is_downloading and os.path.exists("/files/meanwhile"):
            os.rename("/files/meanwhile", "/files/done-meanwhile")
            if subprocess.call(["bash", "-e", "/files/done-meanwhile"], cwd="/root/project"):
                os._exit(1)
        wanted = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        if wanted and os.path.isfile(self.translate_path(self.path)) and not os.path.exists("/files/whole-files"):
            self.send_part(int(wanted[1]), int(wanted[2]))
        else:
            super().do_GET()

    def send_part(self, first, last):
        with open(self.translate_path(self.path), "rb") as file:
            size = os.fstat(file.fileno()).st_size
            file.seek(first)
            part = file.read(last - first + 1)
        self.send_response(206)
        self.send_header("Content-Range", f"bytes {first}-{first + len(part) - 1}/{size}")
        self.send_header("Content-Length", str(len(part)))
        self.end_headers()
        self.wfile.write(part)

    def end_headers(self):
        if os.path.exists("/files/no-store"):
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory="/files/index"))
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
