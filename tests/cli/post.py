"""A mail server on loopback, and the messages that players write."""

import email
import email.policy
import email.utils
import socketserver
import threading
import time
from email.message import EmailMessage
from typing import Callable, Optional

from support import MusterTest

UMPIRE = "umpire@example.org"


class Conversation(socketserver.StreamRequestHandler):
    server: "PostOffice"

    def say(self, line: str) -> None:
        self.wfile.write(line.encode() + b"\r\n")

    def take_data(self, recipients: list[str]) -> None:
        self.say("354 go on")
        lines: list[bytes] = []
        for line in self.rfile:
            if line == b".\r\n":
                self.say("250 taken" if self.server.take(recipients, b"".join(lines)) else "451 not taken")
                return
            lines.append(line.removeprefix(b"."))

    def handle(self) -> None:
        self.say("220 loopback")
        recipients: list[str] = []
        for line in self.rfile:
            verb, _, rest = line.decode().strip().partition(" ")
            if verb == "DATA":
                self.take_data(recipients)
                recipients = []
            elif verb == "RCPT" and rest[4:-1] in self.server.unknown:
                self.say("550 no such user")
            else:
                recipients += [rest[4:-1]] if verb == "RCPT" else []
                self.say("221 bye" if verb == "QUIT" else "250 fine")


class PostOffice(socketserver.ThreadingTCPServer):
    """It holds its port from the start, and refuses connections until it is opened."""

    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Conversation, bind_and_activate=False)
        self.server_bind()
        self.url = f"smtp://127.0.0.1:{self.server_address[1]}"
        self.received: list[tuple[list[str], EmailMessage]] = []
        self.unknown: set[str] = set()
        self.before_taking: Callable[[], bool] = lambda: True
        self.is_open = False

    def open(self) -> None:
        self.server_activate()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        self.is_open = True

    def close(self) -> None:
        if self.is_open:
            self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        """A killed sender breaks its connection, which is no fault here."""

    def take(self, recipients: list[str], data: bytes) -> bool:
        is_taken = self.before_taking()
        if is_taken:
            self.received.append((recipients, parsed(data)))
        return is_taken

    def mail_for(self, player: str) -> list[EmailMessage]:
        return [message for to, message in self.received if to == [address_of(player)]]


def parsed(data: bytes) -> EmailMessage:
    message = email.message_from_bytes(data, policy=email.policy.default)
    assert isinstance(message, EmailMessage)
    return message


def address_of(player: str) -> str:
    return f"{player.lower()}@example.org"


def body_of(message: EmailMessage) -> str:
    body = message.get_body(("plain",))
    assert isinstance(body, EmailMessage)
    return str(body.get_content()).replace("\r\n", "\n")


class MailTest(MusterTest):
    def setUp(self) -> None:
        super().setUp()
        self.office = PostOffice()
        self.addCleanup(self.office.close)
        self.written = 0
        self.start = time.time() - 3600

    def enter_addresses(self, *players: str) -> None:
        for player in ("umpire", *players):
            self.muster("address", "g", player, address_of(player))

    def message(self, player: str, text: str, answers: Optional[EmailMessage] = None) -> EmailMessage:
        """Each is dated after the last. A reply quotes all that it answers."""
        self.written += 1
        message = EmailMessage()
        message["From"] = f"{player} <{address_of(player)}>"
        message["To"] = UMPIRE
        message["Date"] = email.utils.formatdate(self.start + self.written)
        message["Message-ID"] = f"<{self.written}@example.org>"
        message["Subject"] = "my orders" if answers is None else f"Re: {answers['Subject']}"
        if answers is not None:
            quoted = "".join(f"> {line}\n" for line in body_of(answers).splitlines())
            text += f"\n\nAm 4. Januar 2027 um 10:32 schrieb <{UMPIRE}>:\n{quoted}"
        message.set_content(text, cte=("quoted-printable", "base64", "8bit")[self.written % 3])
        return message

    def save(self, message: EmailMessage, folder: str = "in") -> str:
        path = self.folder / folder / f"{self.written}.eml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(message.as_bytes())
        return f"{folder}/{path.name}"
