"""Tables, played over real WebSockets from what their own screens show."""

import asyncio
import json
import random
import re
import time
from contextlib import suppress
from urllib.parse import urlencode

import websockets

from tests.support.patches import Patched

SEATS = 7
# What a page takes over one of the dealer's cards: its flight, and a beat.
FRAME_MS = 850
FAILURES = (OSError, TimeoutError, websockets.WebSocketException)


class Phone:
    def __init__(self, table, cookie=""):
        self.table, self.cookie, self.parts, self.marks = table, cookie, {}, {}
        self.shown_at = self.received = 0
        self.reader = None

    async def connect(self):
        if self.reader:  # What is left in the old socket must not reach the new one's patches.
            self.reader.cancel()
        self.updated, self.patched = asyncio.Event(), Patched()
        self.socket = await websockets.connect(
            f"ws://127.0.0.1:{self.table.port}/socket.io/?EIO=4&transport=websocket",
            additional_headers={"Cookie": self.cookie},
            local_addr=(self.table.address, 0),
            ping_interval=None,
            proxy=None,
            compression=None,
        )
        await self.socket.recv()
        await self.socket.send("40" + json.dumps({"table": self.table.code}))
        self.reader = asyncio.create_task(self._read())
        await self.updated.wait()

    async def reconnect(self):
        """With the page's own patience and back-off."""
        for failures in range(100):
            with suppress(*FAILURES):
                return await asyncio.wait_for(self.connect(), 4 * min(1 + failures / 2, 3))
            await asyncio.sleep(min(0.1 * 2**failures, 1.5) * random.uniform(0.5, 1))
        raise TimeoutError

    async def send(self, fields):
        self.answer = asyncio.get_running_loop().create_future()
        await self.socket.send("421" + json.dumps(["command", fields]))
        return await self.answer

    async def _read(self):
        with suppress(*FAILURES):
            async for message in self.socket:
                if message == "2":
                    await self.socket.send("3")
                elif message.startswith("431"):
                    self.answer.set_result(json.loads(message[3:])[0])
                elif message.startswith('42["update"'):
                    self.received += len(message.encode())
                    self._show(json.loads(message[2:])[1])
                    self.updated.set()

    def _show(self, update):
        frames = self.patched.whole(update)["frames"] if isinstance(update, dict) else ()
        for frame in frames:
            self.parts |= frame["parts"]
            self.marks |= frame["marks"]
        if frames[1:]:
            held = (frame.get("linger", FRAME_MS) for frame in frames[:-1])
            self.shown_at = time.perf_counter() + sum(held) / 1000

    async def watch(self):
        """Waits until a page would have shown every frame that has come."""
        await asyncio.sleep(self.shown_at - time.perf_counter())

    @property
    def controls(self):
        return self.parts.get("controls", "")

    def offers(self, command):
        return f'name="command" value="{command}"' in self.controls

    def form(self, command, **fields):
        decision = re.search(r'name="decision" value="(\d+)"', self.controls)
        return {"command": command, "decision": decision[1] if decision else "", **fields}


class Table:
    """Each has a loopback address of its own, as each group of friends has its own network."""

    def __init__(self, port, number):
        self.port, self.address = port, f"127.1.{number // 250}.{number % 250 + 1}"
        self.number, self.code, self.chance = number, str(number), random.Random(number)
        self.phones = []

    async def open(self, people=SEATS, **choices):
        for seat in range(people):
            path = f"/t/{self.code}" if seat else "/"
            cookie = re.search(r"Set-Cookie: ([^;]+)", await self._ask("GET /"))[1]
            seated = await self._ask(
                f"POST {path}", cookie, command="sit", name=f"Guest{self.number}{seat}", **choices
            )
            self.code = re.search(r"Location: /t/(\w+)", seated)[1]
            self.phones.append(Phone(self, cookie))
        return await self.connect()

    async def connect(self):
        for phone in self.phones:
            await phone.connect()
        return self

    async def close(self):
        await asyncio.gather(*(phone.socket.close() for phone in self.phones))

    def start_counting(self):
        for phone in self.phones:
            phone.received = 0

    def next_move(self):
        for phone in self.phones:
            if phone.offers("decline") or phone.offers("rematch"):
                return phone, phone.form("decline" if phone.offers("decline") else "rematch")
            if phone.offers("stand"):
                return phone, phone.form("hit" if self.chance.random() < 0.4 else "stand")
            if phone.offers("rebuy"):
                return phone, phone.form("rebuy")
            if phone.offers("bet") and not phone.offers("withdraw"):
                least = int(
                    re.search(r'id="amount"[^>]*value="([\d,]+)"', phone.controls)[1].replace(
                        ",", ""
                    )
                )
                varies = phone.marks["game"] == "open"
                most = int(
                    re.search(r'id="all-in-stack" data-amount="(\d+)"|$', phone.controls)[1]
                    or least
                )
                amount = min(100 * self.chance.randint(10, 20), most) if varies else least
                return phone, phone.form("bet", amount=str(amount), cut="0" * 32)
        dealer = next(phone for phone in self.phones if phone.offers("deal"))
        return dealer, dealer.form("deal")

    async def move(self):
        """Returns once the last screen has the update."""
        await self._all_current()  # A timer's change may be on its way.
        phone, fields = self.next_move()
        for each in self.phones:
            each.updated.clear()
        async with asyncio.timeout(20):
            refusal = await phone.send(fields)
            # A match deals by itself too, and may do so just as its host taps Deal.
            if refusal and (fields["command"], refusal["reason"]) != ("deal", "ROUND_IN_PLAY"):
                raise ConnectionError(refusal)
            for each in self.phones:
                await each.updated.wait()
            # Someone's coming or going sends updates too, so the first need not be this move's.
            await self._all_current()

    async def _all_current(self):
        while behind := self._behind():
            behind.updated.clear()
            await behind.updated.wait()

    def _behind(self):
        latest = max(phone.marks.get("version", 0) for phone in self.phones)
        return next((each for each in self.phones if each.marks.get("version", 0) < latest), None)

    async def _ask(self, request, cookie="", **fields):
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self.port, local_addr=(self.address, 0)
        )
        body = urlencode(fields)
        writer.write(
            f"{request} HTTP/1.0\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n"
            f"Content-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}".encode()
        )
        response = await reader.read()
        writer.close()
        return response.decode()


class FloorTable(Table):
    async def open(self):
        self.phones = [Phone(self) for _ in range(SEATS)]
        return await self.connect()

    def next_move(self):
        return self.chance.choice(self.phones), {"command": "hit"}


class Run:
    """Latency counts from when a move was due, however late a backed-up table sent it."""

    def __init__(self):
        self.latencies, self.sizes, self.errors = [], [], 0
        self.cpu_seconds = 0

    @property
    def cpu_ms(self):
        return 1000 * self.cpu_seconds / len(self.latencies)

    async def play(self, tables, period, seconds):
        start = time.perf_counter()
        await asyncio.gather(*(self._play(table, start, period, seconds) for table in tables))
        return self

    def percentile(self, share):
        return 1000 * sorted(self.latencies)[int(share * (len(self.latencies) - 1))]

    async def _play(self, table, start, period, seconds):
        due = start + table.chance.uniform(0, period)
        table.start_counting()
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            try:
                await table.move()
            except FAILURES:
                self.errors += 1
                return
            self.latencies.append(time.perf_counter() - due)
            self.sizes += [phone.received for phone in table.phones]
            table.start_counting()
            due += period
