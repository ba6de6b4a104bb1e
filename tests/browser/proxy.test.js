// The server behind nginx, with HTTPS and under a path, set up just as docs/serve.md says.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Club, onPath } from "./club.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function untilListening(port) {
  for (let tries = 0; tries < 200; tries += 1) {
    const socket = connect(port, "127.0.0.1");
    const isOpen = await once(socket, "connect").then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (isOpen) return;
    await sleep(50);
  }
  assert.fail("nginx did not start");
}

test("a turn is played through an HTTPS proxy, which logs no token", async (t) => {
  const club = await Club.create(
    t,
    "border-war",
    "--players",
    "Red=Ann,Blue=Bob",
    "--bot",
    "Green",
    "--bot",
    "Amber",
    "--seed",
    "1",
  );
  const port = await freePort();
  await club.serve("--url", `https://club.localhost:${port}/campaign`);
  const location = /```nginx\n(.*?)```/s
    .exec(readFileSync("docs/serve.md", "utf8"))[1]
    .replace("8470", club.port);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((use) => `${use}_temp_path ${use};`)
    .join(" ");
  writeFileSync(
    join(club.folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log access.log; ${temporary}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; ${location} } }`,
  );
  const certify =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=club.localhost -keyout key.pem -out cert.pem";
  execFileSync("openssl", certify.split(" "), { cwd: club.folder, stdio: "ignore" });
  const nginx = spawn(onPath("nginx"), ["-p", club.folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  t.after(() => nginx.kill("SIGKILL"));
  await untilListening(port);

  await club.handOutLinks({ ignoreHTTPSErrors: true });
  await club.players.Red.order("Recruit", { Number: 2, Province: "A1" });
  await club.playUntil((view) => view.turn === 2);
  assert.match(club.finish(), /Red orders: recruit 2 in A1/);
  const log = readFileSync(join(club.folder, "access.log"), "utf8");
  assert.match(log, /PUT \/campaign\/api\/sheet HTTP\/1.1" 200/);
  assert.match(log, /GET \/campaign\/api\/view HTTP\/1.1" 304/);
  for (const { url } of club.links) assert.ok(!log.includes(url.split("#")[1]));
});
