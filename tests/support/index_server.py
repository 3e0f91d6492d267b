"""Serves /files/index on loopback, and prints its address.

If /files/meanwhile exists, it is run once while Repair downloads, as a user who goes on working would. Should it fail,
the server dies. If /files/no-store exists, clients are told to keep nothing.
"""

import functools
import glob
import http.server
import os
import subprocess


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        is_downloading = glob.glob("/root/project/.venv/.cudnn-setup/wheels")
        if is_downloading and os.path.exists("/files/meanwhile"):
            os.rename("/files/meanwhile", "/files/done-meanwhile")
            if subprocess.call(["bash", "-e", "/files/done-meanwhile"], cwd="/root/project"):
                os._exit(1)
        super().do_GET()

    def end_headers(self):
        if os.path.exists("/files/no-store"):
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory="/files/index"))
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
