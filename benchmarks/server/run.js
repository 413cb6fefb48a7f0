// The server's benchmarks, for Linux. See docs/programmers/measurements.md.

import { parseArgs } from "node:util";
import { Load } from "./load.js";
import { boardgame, cpuSeconds, ninetynine } from "./servers.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tables: { type: "string" },
    interval: { type: "string", default: "1000" },
    seconds: { type: "string", default: "30" },
    "warm-up": { type: "string", default: "10" },
    rounds: { type: "string", default: "1" },
    database: { type: "string" },
    servers: { type: "string", default: "1" },
    "postgres-pid": { type: "string" },
  },
});
const interval = Number(options.interval);
const warmUp = { interval, seconds: Number(options["warm-up"]) };
const timed = { interval, seconds: Number(options.seconds) };

/** The two servers take turns, each started afresh. */
async function compare() {
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const start of [ninetynine, boardgame]) {
      const subject = await start();
      const load = new Load(subject);
      await load.growTo(Number(options.tables ?? 500));
      await load.play(warmUp);
      report(subject.name, await load.play(timed));
      await load.stop();
    }
  }
}

/** The growth from some tables to many, so that neither runtime's fixed costs count. */
async function memory() {
  const [some, many] = (options.tables ?? "500,2000").split(",").map(Number);
  for (const start of [ninetynine, boardgame]) {
    const subject = await start();
    const load = new Load(subject);
    const resident = [];
    for (const count of [some, many]) {
      const played = load.tables.splice(0);
      await load.growTo(count - played.length);
      await load.play({ interval: 0, moves: 20 });
      load.tables.push(...played);
      resident.push(await subject.residentBytes());
    }
    report(subject.name, {
      "kB/room": (resident[1] - resident[0]) / (many - some) / 1e3,
      [`MB at ${many}`]: resident[1] / 1e6,
    });
    await load.stop();
  }
}

/** More and more tables, until the 99th percentile passes 100 ms. */
async function capacity() {
  const subject = await ninetynine({ ...options, servers: Number(options.servers) });
  const databaseCpu = () => options["postgres-pid"] && cpuSeconds(options["postgres-pid"]);
  const load = new Load(subject);
  for (const count of (options.tables ?? "1000,2000,3000,4000").split(",").map(Number)) {
    await load.growTo(count);
    await load.play(warmUp);
    const before = databaseCpu();
    const result = await load.play(timed);
    if (before) result["database µs/move"] = (1e6 * (databaseCpu() - before)) / result.moves;
    report(`${count} tables`, result);
    if (result["p99 ms"] > 100) break;
  }
  await load.stop();
}

function report(title, figures) {
  const shown = Object.entries(figures).map(([name, n]) => `${n.toFixed(n < 100 ? 1 : 0)} ${name}`);
  console.log(`${title}: ${shown.join(", ")}`);
}

const benchmark = { compare, memory, capacity }[positionals[0]];
if (benchmark) await benchmark();
else console.error("Say which benchmark to run: compare, memory or capacity.");
process.exit(benchmark ? 0 : 2);
