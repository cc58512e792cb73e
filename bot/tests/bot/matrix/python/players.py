"""Matrix users, each a matrix-nio client with keys of its own.

The argument is the homeserver's address. Each line of input is a JSON array: a user's name, a
method of `Player`, and its arguments. The result is printed as one line of JSON.
"""

import asyncio
import json
import logging
import struct
import sys
import uuid
from collections import defaultdict
from typing import Any

import aiohttp
import nio
import vodozemac
from nio.crypto.attachments import decrypt_attachment
from nio.crypto.sessions import OutboundGroupSession
from nio.store import SqliteMemoryStore

Json = dict[str, Any]


def checked(response: Any) -> Any:
    if isinstance(response, nio.ErrorResponse):
        raise RuntimeError(response)
    return response


class Player:
    def __init__(self, homeserver: str, name: str) -> None:
        config = nio.AsyncClientConfig(
            encryption_enabled=True, store=SqliteMemoryStore, max_timeout_retry_wait_time=1
        )
        self.client = nio.AsyncClient(homeserver, name, config=config)
        self.timelines: dict[str, list[Json]] = defaultdict(list)
        self.read_to: dict[str, str] = {}
        self.withheld: dict[str, OutboundGroupSession] = {}

    async def register(self, password: str) -> None:
        checked(await self.client.register(self.client.user, password))
        await self.sync()

    async def register_without_device(self, password: str) -> None:
        account = {"username": self.client.user, "password": password, "inhibit_login": True}
        await self.request("POST", "register", account | {"auth": {"type": "m.login.dummy"}})

    async def sync(self) -> None:
        checked(await self.client.sync(timeout=0))
        if self.client.should_upload_keys:
            checked(await self.client.keys_upload())
        if self.client.should_query_keys:
            checked(await self.client.keys_query())

    async def fetch(self, method: str, path: str, body: Json | None = None) -> bytes:
        token = self.client.access_token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else json.dumps(body)
        while True:
            try:
                response = await self.client.send(method, f"/_matrix/client/{path}", data, headers)
                answer: bytes = await response.read()
            except aiohttp.ClientError:
                # The homeserver is being restarted.
                await asyncio.sleep(0.5)
                continue
            if response.status == 200:
                return answer
            if response.status != 429:
                raise RuntimeError(f"{method} {path}: {answer!r}")
            await asyncio.sleep(json.loads(answer)["retry_after_ms"] / 1000)

    async def request(self, method: str, path: str, body: Json | None = None) -> Json:
        answer: Json = json.loads(await self.fetch(method, f"v3/{path}", body))
        return answer

    async def send(self, room: str, kind: str, content: Json) -> Json:
        """Sends an event, encrypted if the room is, and returns it as the server has it."""
        await self.sync()
        sent = await self.client.room_send(room, kind, content, ignore_unverified_devices=True)
        return await self.request("GET", f"rooms/{room}/event/{checked(sent).event_id}")

    async def has_event(self, room: str, event: str) -> bool:
        try:
            await self.request("GET", f"rooms/{room}/event/{event}")
        except RuntimeError:
            return False
        return True

    async def send_without_keys(self, room: str, content: Json) -> Json:
        """Sends a message under a new key that nobody is given."""
        await self.sync()
        self.client.olm.create_outbound_group_session(room)
        session = self.client.olm.outbound_group_sessions[room]
        # A key opens only later messages, so it is copied before it is used.
        copy = vodozemac.GroupSession.from_pickle(session._session.pickle(bytes(32)), bytes(32))
        self.withheld[room] = OutboundGroupSession(copy)
        session.shared = True
        sealed = self.client.olm.group_encrypt(room, {"type": "m.room.message", "content": content})
        del self.client.olm.outbound_group_sessions[room]
        path = f"rooms/{room}/send/m.room.encrypted/{uuid.uuid4()}"
        sent = await self.request("PUT", path, sealed)
        return await self.request("GET", f"rooms/{room}/event/{sent['event_id']}")

    async def send_withheld_key(self, room: str) -> None:
        self.client.olm.outbound_group_sessions[room] = self.withheld.pop(room)
        checked(await self.client.share_group_session(room, ignore_unverified_devices=True))

    async def timeline(self, room: str) -> list[Json]:
        """Every event that this user can see, oldest first, decrypted where there is a key."""
        since = f"&from={self.read_to[room]}" if room in self.read_to else ""
        page = await self.request("GET", f"rooms/{room}/messages?dir=f&limit=1000{since}")
        if page["chunk"]:
            self.read_to[room] = page["end"]
            # A key is sent before its message, so this sync brings it.
            await self.sync()
            self.timelines[room] += [self.decrypted(event) for event in page["chunk"]]
        return self.timelines[room]

    async def events_after(self, room: str, sent_at: int) -> list[Json]:
        events = await self.timeline(room)
        return [event for event in events if event["origin_server_ts"] > sent_at]

    def decrypted(self, event: Json) -> Json:
        if "ciphertext" not in event["content"]:
            return event
        sealed = nio.MegolmEvent.from_dict(event)
        sealed.room_id = event["room_id"]
        try:
            plain = self.client.decrypt_event(sealed).source
        except nio.EncryptionError:
            return event
        # Relations travel in the clear.
        clear = {key: value for key, value in event["content"].items() if key == "m.relates_to"}
        return event | {"type": plain["type"], "content": plain["content"] | clear, "sealed": True}

    async def invitations(self) -> list[str]:
        await self.sync()
        return list(self.client.invited_rooms)

    async def measure_png(self, content: Json) -> Json:
        """Downloads and decrypts an image event's file, and describes it as `info` should."""
        file = content.get("file", content)
        data = await self.fetch("GET", f"v1/media/download/{file['url'].removeprefix('mxc://')}")
        if "key" in file:
            data = decrypt_attachment(data, file["key"]["k"], file["hashes"]["sha256"], file["iv"])
        if not data.startswith(b"\x89PNG\r\n\x1a\n"):
            raise RuntimeError("the file is not a PNG")
        width, height = struct.unpack(">II", data[16:24])
        return {"mimetype": "image/png", "size": len(data), "w": width, "h": height}


async def main() -> None:
    players: dict[str, Player] = {}
    try:
        while line := await asyncio.to_thread(sys.stdin.readline):
            name, method, *arguments = json.loads(line)
            if name not in players:
                players[name] = Player(sys.argv[1], name)
            result = await asyncio.wait_for(getattr(players[name], method)(*arguments), 120)
            print(json.dumps(result), flush=True)
    finally:
        for player in players.values():
            await player.client.close()


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    asyncio.run(main())
