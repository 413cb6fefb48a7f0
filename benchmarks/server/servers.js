// Starting the servers under test on loopback, and reading their costs from Linux's /proc.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { BoardgameTable, NinetynineTable } from "./protocols.js";

const TICKS_A_SECOND = 100;
process.setMaxListeners(0); // Each server started is stopped at exit.

/** By default one server on a new SQLite file. It is run by the `python` on the PATH. */
export async function ninetynine({ database, servers = 1 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ninetynine-benchmark-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const env = { NINETYNINE_DATABASE: database ?? join(folder, "rooms.sqlite3") };
  const command = "python -m ninetynine serve --host=127.0.0.1 --port=0 --no-rate-limits".split(
    " ",
  );
  const started = await Promise.all(Array.from({ length: servers }, () => start(command, env)));
  return subject("ninetynine", NinetynineTable, started);
}

export async function boardgame() {
  const script = fileURLToPath(new URL("boardgame-server.js", import.meta.url));
  const server = await start([process.execPath, "--expose-gc", script], { NODE_ENV: "production" });
  return subject("boardgame.io", BoardgameTable, [server], () => server.child.kill("SIGUSR2"));
}

function subject(name, Table, servers, collectGarbage = () => {}) {
  const pids = servers.map(({ child }) => child.pid);
  return {
    name,
    async openTable() {
      const table = new Table();
      await table.open(servers.map(({ url }) => url));
      return table;
    },
    cpuSeconds: () => sum(pids.map(cpuSeconds)),
    async residentBytes() {
      collectGarbage();
      await sleep(2000);
      return sum(pids.map((pid) => 1024 * /VmRSS:\s*(\d+)/.exec(proc(pid, "status"))[1]));
    },
    stop: () => Promise.all(servers.map(({ child }) => child.kill() && once(child, "exit"))),
  };
}

/** Of all the process's threads and its children, in user and kernel mode. */
export function cpuSeconds(pid) {
  const ticks = proc(pid, "stat").split(") ").at(-1).split(" ").slice(11, 15).map(Number);
  const children = proc(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return sum(ticks) / TICKS_A_SECOND + sum(children.map(cpuSeconds));
}

function start([program, ...args], env) {
  const options = { env: { ...process.env, ...env }, stdio: ["ignore", "ignore", "pipe"] };
  const child = spawn(program, args, options);
  process.on("exit", () => child.kill("SIGKILL"));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", () => reject(new Error(`${program} did not start.`)));
    child.stderr.on("data", (data) => {
      const url = /Listening on (\S+)/.exec(data)?.[1];
      if (url) resolve({ child, url });
      else if (!/ INFO /.test(data)) process.stderr.write(data);
    });
  });
}

const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
