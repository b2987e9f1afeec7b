"""A plain file server that stands in for GitHub Pages."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.requests = []
        self.extra_headers = {"Cache-Control": "max-age=600"}
        # By the end of a path: a function that answers in place of the file.
        self.faults = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def forbid_offline_play(self):
        """Spare a test the storing of the release, and the second Python that makes a snapshot."""
        self.faults["sw.js"] = lambda handler: handler.send_error(404)

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        # Two deploys within a second would otherwise look the same.
        del self.headers["If-Modified-Since"]
        path = self.path.partition("?again=")[0]  # A second try meets the same fault.
        faults = self.server.faults.copy()  # The test's thread may change them.
        fault = next((f for end, f in faults.items() if path.endswith(end)), None)
        with suppress(ConnectionError):
            fault(self) if fault else super().do_GET()

    def send_file(self):
        super().do_GET()

    def send_response(self, code, message=None):
        super().send_response(code, message)
        for name, value in self.server.extra_headers.items() if code == 200 else ():
            self.send_header(name, value)

    def log_message(self, *args):
        pass
