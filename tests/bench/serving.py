"""Sixty clients polling a served Mediterranean game in its 80th season, while its players build and save orders."""

import http.client
import json
import random
import re
import subprocess
import threading
import time
from collections import defaultdict
from pathlib import Path
from typing import Any, Iterator

from measure import MUSTER, run

SIDES = ("Rome", "Macedon", "Carthage", "Egypt", "Persia")
CLIENTS = 60
REQUESTS = 100_000


class Client:
    def __init__(self, url: str, times: dict[str, list[float]]) -> None:
        self.connection = http.client.HTTPConnection(url.split("/")[2])
        self.headers = {"Authorization": "Bearer " + url.split("#")[1]}
        self.times = times
        self.view: Any = None

    def ask(self, method: str, route: str, body: Any = None) -> Any:
        began = time.perf_counter()
        self.connection.request(method, "/api/" + route, body and json.dumps(body).encode(), self.headers)
        response = self.connection.getresponse()
        data = response.read()
        self.times[route].append(time.perf_counter() - began)
        if response.status not in (200, 304, 409):
            raise RuntimeError(f"{route}: {data!r}")
        if route == "view":
            self.headers["If-None-Match"] = response.headers["ETag"]
        return json.loads(data) if data else None

    def poll(self) -> None:
        self.view = self.ask("GET", "view") or self.view

    def give_an_order(self, draw: random.Random, pause: float) -> None:
        """It takes the place of his last, so that the sheet does not fill up."""
        order = draw.choice([each for each in self.ask("GET", "orders")["orders"] if each["legal"]])
        values: dict[str, list[str]] = {}
        while True:
            time.sleep(pause)
            built = self.ask("POST", "choices", {"of": "order", "name": order["name"], "values": values})
            field = next((each for each in built["fields"] if each["value"] is None), None)
            if not field or field["name"] in values:
                break
            values[field["name"]] = [draw.choice([each["text"] for each in field["options"] if each["legal"]] or ["X"])]
        self.poll()
        if built["complete"]:
            revision = self.view["sheet"]["revision"]
            self.ask("PUT", "sheet", {"text": built["line"], "revision": revision, "ready": False})


def late_game(folder: Path) -> Path:
    game = folder / "game"
    run(MUSTER, "new", game, "mediterranean", "--seed", 1, *(word for side in SIDES[1:] for word in ("--bot", side)))
    run(MUSTER, "advance", game, "--defaults", "Rome", "umpire", "--turns", 78)
    for side in SIDES[1:]:
        run(MUSTER, "seat", game, side, "--player", side + "n")
    run(MUSTER, "advance", game, "--defaults", *SIDES, "umpire", "--turns", 1)
    while (status := json.loads(run(MUSTER, "status", game, "--json")))["waiting"][0]["for"] != "orders":
        run(MUSTER, "advance", game, "--defaults")
    if status["turn"] != 80:
        raise SystemExit("this game does not reach its 80th season: give it another seed")
    return game


def megabytes(process: int) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) / 1024


def poll_for(seconds: float, urls: list[str], times: dict[str, list[float]]) -> None:
    """Each polls every second, which is three times as often as a page does. Five also tap every half second."""
    def play(number: int) -> None:
        draw = random.Random(number)
        client = Client(urls[number], times)
        while time.monotonic() < end:
            time.sleep(draw.uniform(0.5, 1.5))
            client.poll()
            if number < len(SIDES):
                client.give_an_order(draw, 0.5)

    end = time.monotonic() + seconds
    threads = [threading.Thread(target=play, args=(number,)) for number in range(CLIENTS)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def serving_figures(folder: Path) -> Iterator[tuple[str, str, str]]:
    game = late_game(folder)
    with subprocess.Popen([str(MUSTER), "serve", str(game), "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout and server.stdout.readline()
            urls = [link["url"] for link in json.loads(run(MUSTER, "links", game, "--json"))["links"]]
            times: dict[str, list[float]] = defaultdict(list)
            # An empire that has been conquered gives no orders.
            playing = [url for url in urls if Client(url, times).ask("GET", "view").get("wanted")]
            urls = (playing * len(SIDES))[:len(SIDES)] + (urls * CLIENTS)[:CLIENTS - len(SIDES)]
            poll_for(30, urls, times)
            for route, taken in sorted(times.items()):
                middle, slow = (1000 * sorted(taken)[int(share * len(taken))] for share in (0.5, 0.95))
                yield (f"`/api/{route}` among {CLIENTS} clients: median and 95th percentile of {len(taken)}",
                       f"{middle:.1f} and {slow:.1f} ms", "" if route == "sheet" else "50 ms")

            times.clear()
            draw = random.Random(1)
            clients = [Client(url, times) for url in urls]
            memory: list[float] = []
            while len(memory) < 10:
                for client in clients * 3:
                    client.poll()
                draw.choice(clients[:len(SIDES)]).give_an_order(draw, 0)
                if sum(map(len, times.values())) >= (len(memory) + 1) * REQUESTS / 10:
                    memory.append(megabytes(server.pid))
            yield ("The server's memory after 10,000, 50,000 and 100,000 requests",
                   f"{memory[0]:.0f}, {memory[4]:.0f} and {memory[9]:.0f} MB", "level, under 100 MB")
        finally:
            server.kill()
