"""Runs a throwaway Synapse on loopback for as long as stdin is open.

The argument is a JSON object with the fields of `Options`. Each line of input is `start` or `stop`,
and is answered, once that is done, with the server's name, address and log's path as JSON.
"""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

UNLIMITED = {"per_second": 10_000, "burst_count": 10_000}
START_SECONDS = 180
LOGGING = {
    "version": 1,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"level": "ERROR", "handlers": ["stderr"]},
    "loggers": {"synapse.access": {"level": "INFO"}},
}


@dataclass
class Options:
    # With none, the limits on what people do in rooms are Synapse's own.
    messages_per_second: float | None
    # The federation ports of this server and of its one peer, if it has one.
    ports: list[int]

    @property
    def name(self) -> str:
        return f"localhost:{self.ports[0]}" if self.ports else "localhost"


def listener(port: int, resource: str) -> dict[str, object]:
    return {
        "type": "http",
        "bind_addresses": ["127.0.0.1"],
        "port": port,
        "tls": resource == "federation",
        "resources": [{"names": [resource]}],
    }


def settings(folder: Path, port: int, options: Options) -> dict[str, object]:
    config = alone(folder, port, options.name)
    if options.messages_per_second is not None:
        config |= lifted_limits(options.messages_per_second)
    if options.ports:
        config |= federating(folder, options.ports)
        config["listeners"] = [listener(port, "client"), listener(options.ports[0], "federation")]
    return config


def alone(folder: Path, port: int, name: str) -> dict[str, object]:
    return {
        "server_name": name,
        "listeners": [listener(port, "client")],
        "database": {"name": "sqlite3", "args": {"database": str(folder / "synapse.db")}},
        "media_store_path": str(folder / "media"),
        "signing_key_path": str(folder / "signing.key"),
        "log_config": str(folder / "logging.yaml"),
        "macaroon_secret_key": "for tests only",
        # These four keep it from contacting any other host.
        "report_stats": False,
        "trusted_key_servers": [],
        "federation_domain_whitelist": [],
        "send_federation": False,
        "enable_registration": True,
        "enable_registration_without_verification": True,
        "bcrypt_rounds": 4,
        "enable_search": False,
        # Otherwise every board is scaled to five sizes as it is uploaded.
        "dynamic_thumbnails": True,
        "user_directory": {"enabled": False},
        "presence": {"enabled": False},
        "rc_registration": UNLIMITED,
        "rc_login": dict.fromkeys(["address", "account", "failed_attempts"], UNLIMITED),
    }


def lifted_limits(messages_per_second: float) -> dict[str, object]:
    return {
        "rc_message": {
            "per_second": messages_per_second,
            "burst_count": max(2, int(messages_per_second)),
        },
        "rc_room_creation": UNLIMITED,
        "rc_joins_per_room": UNLIMITED,
        "rc_joins": dict.fromkeys(["local", "remote"], UNLIMITED),
        "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], UNLIMITED),
    }


def federating(folder: Path, ports: list[int]) -> dict[str, object]:
    key, certificate = str(folder / "tls.key"), str(folder / "tls.crt")
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return {
        "tls_private_key_path": key,
        "tls_certificate_path": certificate,
        "send_federation": True,
        "federation_domain_whitelist": [f"localhost:{port}" for port in ports],
        "federation_verify_certificates": False,
        "ip_range_whitelist": ["127.0.0.1", "::1"],
        # Otherwise a restart of the peer costs minutes.
        "federation": {
            "destination_min_retry_interval": "1s",
            "destination_max_retry_interval": "2s",
            "max_long_retry_delay": "2s",
        },
    }


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def answers(port: int) -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", "/_matrix/client/versions")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


class Synapse:
    def __init__(self, folder: Path, options: Options) -> None:
        self.port = free_port()
        self.log = folder / "log"
        self.config = folder / "homeserver.yaml"
        self.config.write_text(json.dumps(settings(folder, self.port, options)))
        (folder / "logging.yaml").write_text(json.dumps(LOGGING))
        (folder / "signing.key").write_text(f"ed25519 test {'A' * 43}\n")
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        command = [sys.executable, "-m", "synapse.app.homeserver", "-c", str(self.config)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, cwd=self.config.parent, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        give_up_at = time.monotonic() + START_SECONDS
        while not answers(self.port):
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                sys.exit(f"Synapse did not start:\n{self.log.read_text()[-4000:]}")
            time.sleep(0.1)

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # Waiting for the disk would be most of what Synapse does.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="chaughts-synapse-", dir=memory) as folder:
        options = Options(**json.loads(sys.argv[1]))
        synapse = Synapse(Path(folder), options)
        url = f"http://127.0.0.1:{synapse.port}"
        place = {"name": options.name, "url": url, "log": str(synapse.log)}
        try:
            for line in sys.stdin:
                {"start": synapse.start, "stop": synapse.stop}[line.strip()]()
                print(json.dumps(place), flush=True)
        finally:
            synapse.stop()


if __name__ == "__main__":
    main()
