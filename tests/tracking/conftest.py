import base64
import contextlib
import shutil
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pacexp.tracking.address import Address
from pacexp.tracking.ui import ui_server


class Proxy(BaseHTTPRequestHandler):
    """Notes who logs in, adds `headers`, and refuses once each request named in `refusals`."""

    def pass_on(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if login := self.headers.get("Authorization"):
            self.server.logins.append(base64.b64decode(login.split()[1]).decode())
        word = self.path.partition("?")[0].rpartition("/")[2]
        status, answer = self.server.refusals.pop(word, None), self.server.refusal_text
        if status is None:
            with contextlib.closing(HTTPConnection(self.server.behind)) as connection:
                headers = dict(self.headers) | self.server.headers
                connection.request(self.command, self.path, body, headers)
                response = connection.getresponse()
                status, answer = response.status, response.read()
        self.send_response(status)
        self.send_header("Content-Length", len(answer))
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST = do_PUT = pass_on

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def server(tmp_path_factory, blank_store):
    """MLflow's own, behind a `Proxy`. It keeps its store and its files in `folder`."""
    folder = tmp_path_factory.mktemp("server")
    store = Address.of(shutil.copy(blank_store, folder))
    with ui_server(store, 0) as (url, _), ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        proxy.behind, proxy.folder = url.removeprefix("http://"), folder
        proxy.uri, proxy.logins, proxy.refusals = f"http://127.0.0.1:{proxy.server_port}", [], {}
        proxy.refusal_text, proxy.headers = b"{}", {}
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()
