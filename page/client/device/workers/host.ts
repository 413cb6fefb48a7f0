// Runs the host, in Python, off the page's thread. scripts/site puts `runtime/` in place.

import type { FromWorker, ToWorker } from "../messages";
import { openRooms, type Rooms } from "../rooms";

type Pyodide = typeof import("pyodide");
type Machine = NonNullable<Parameters<Pyodide["loadPyodide"]>[0]>["createPyodideModule"];

const RUNTIME = new URL("runtime/", import.meta.url).href;
const BEAT_MS = 500;
const FAILURES_PUT_UP_WITH = 3;
// WebKit can leave an idle worker waiting for ever on WebAssembly that it has finished compiling.
const BEAT_WHILE_STARTING_MS = 50;

const tell = (news: FromWorker) => postMessage(news);

function fail(trouble: FromWorker["trouble"], error: unknown) {
  const isMemory = error instanceof RangeError || /memory/i.test(String(error));
  // A script that has arrived but cannot be read is newer than this browser.
  const isUnreadable = trouble === "download" && error instanceof SyntaxError;
  tell({
    trouble: isMemory ? "memory" : isUnreadable ? "unsupported" : trouble,
    detail: String(error),
  });
  return new Promise<never>(() => {});
}

const or = <T>(work: Promise<T>, trouble: FromWorker["trouble"]): Promise<T> =>
  work.catch((error) => fail(trouble, error));

async function arrived(fetching: PromiseLike<Response> | Response) {
  const response = await fetching;
  if (!response.ok) throw new TypeError(`${response.url}: ${response.status}`);
  return response;
}

// Pyodide only logs a failure here, and then waits for ever. And a host may not know the file's
// type.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await or(arrived(source), "download");
  const headers = { "content-type": "application/wasm" };
  const isTyped = response.headers.get("content-type") === headers["content-type"];
  return instantiateStreaming(
    isTyped ? response : new Response(response.body, { headers }),
    imports,
  ).catch((error) =>
    fail(
      error instanceof WebAssembly.CompileError && response.bodyUsed ? "unsupported" : "download",
      error,
    ),
  );
};

/** A bot whose move cannot be stored tries again in silence, so somebody has to say. */
function watched(rooms: Rooms) {
  let failures = 0;
  return (call: string) => {
    const answer = rooms.bridge(call);
    answer.then(
      () => call.startsWith('["append"') && (failures = 0),
      (error) => ++failures >= FAILURES_PUT_UP_WITH && fail("storage", error),
    );
    return answer;
  };
}

/** With no `database`, games are kept in memory. */
async function start(database: string | null, stoppedAt?: number) {
  const rooms = database === null ? null : openRooms(database);
  const library = arrived(fetch(`${RUNTIME}python.zip`)).then((response) => response.blob());
  const [{ loadPyodide }, machine, zip]: [Pyodide, { default: Machine }, Blob] = await or(
    Promise.all([import(`${RUNTIME}pyodide.js`), import(`${RUNTIME}pyodide.asm.js`), library]),
    "download",
  );
  if (rooms) await or(rooms.open(), "storage");
  const python = await loadPyodide({
    indexURL: RUNTIME,
    createPyodideModule: machine.default,
    stdLibURL: URL.createObjectURL(zip),
    lockFileContents: await (await or(arrived(fetch(`${RUNTIME}lock.json`)), "download")).json(),
  });
  const host = await python
    .pyimport("ninetynine.device.start")
    .open_transport(
      (page: string, text: string) => tell({ page, text }),
      rooms ? watched(rooms) : undefined,
      stoppedAt,
    );
  const { clock } = host;
  function beat() {
    const [guests, time] = [host.beat(), clock.has_company ? clock.now() : null];
    tell({ company: { guests, time, isOverdue: clock.is_overdue } });
  }
  onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if ("beat" in data) beat();
    else if ("gone" in data) host.forget(data.gone);
    else if (data.invitation) host.hear_guest(data.page, data.text, data.invitation);
    else host.hear(data.page, data.text);
  };
}

onmessage = async ({ data }) => {
  // Pyodide 314.0.7 avoids WasmGC on iOS, where it crashes the tab; 314.0.8 does not. It tells an
  // iPad from a Mac by this, which a worker's own `navigator` lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: data.maxTouchPoints });
  const starting = setInterval(() => {}, BEAT_WHILE_STARTING_MS);
  setInterval(() => tell({ tick: true }), BEAT_MS);
  await or(start(data.database, data.stoppedAt), "crash");
  clearInterval(starting);
  tell({ ready: true });
};
addEventListener("unhandledrejection", ({ reason }) => fail("crash", reason));
