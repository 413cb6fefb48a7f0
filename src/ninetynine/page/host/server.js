// The host, when it is a server: each request as HTTP.
import { BASE } from "../lib/site.js";
import { Connection } from "./socket.js";

const PATIENCE_MS = 30_000;
const LINES = "application/x-ndjson";

/**
 * Gets, or with a body posts, and gives the answer's text. Rejects with a `Refusal`.
 * @param {string} path @param {object} [body] @param {Waiting & {token?: string}} [waiting] `patience` is for silence.
 */
export async function fetchText(path, body, waiting = {}) {
  const { signal, patience = PATIENCE_MS, onProgress, token } = waiting;
  const line = new AbortController();
  const hangUp = () => line.abort();
  let timer = setTimeout(hangUp, patience);
  signal?.addEventListener("abort", hangUp);
  const offline = () => Promise.reject({ code: "offline" });
  try {
    const response = await fetch(`${BASE}api/${path}`, {
      ...(body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }),
      headers: {
        ...(onProgress && { accept: LINES }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      signal: line.signal,
    }).catch(offline);
    // A proxy's refusal is not JSON.
    const unread = response.status === 413 ? () => ({ code: "too_large" }) : offline;
    if (!response.ok) throw await response.json().catch(unread);
    if (!onProgress || !response.body) return await response.text().catch(offline);

    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let text = ""; ; ) {
      const { value, done } = await reader.read().catch(offline);
      if (done) return offline();
      clearTimeout(timer);
      timer = setTimeout(hangUp, patience);
      const lines = (text + decoder.decode(value, { stream: true })).split("\n");
      text = lines.pop() ?? "";
      for (const { progress, refusal, answer } of lines.map((each) => JSON.parse(each))) {
        if (refusal) throw refusal;
        if (!progress) return JSON.stringify(answer);
        onProgress(progress);
      }
    }
  } finally {
    clearTimeout(timer);
  }
}

/** The path and the body of each request that is not JSON posted to `page/` and its name. @type {{[K in keyof Requests]?: (asked: Requests[K]["asks"]) => [string, object?]}} */
const ROUTES = {
  new_room: (asked) => ["rooms", asked],
  new_seat: ({ code, ...asked }) => [`rooms/${code}/seats`, asked],
  knock: ({ code }) => [`rooms/${code}`],
  record: ({ code, game }) => [`rooms/${code}/record${game ? `?game=${game}` : ""}`],
  presets: () => ["page/presets"],
  rivals: () => ["page/rivals"],
  rule_file: ({ file }) => ["page/rule-file", file],
  replay: ({ file }) => ["page/replay", file],
  coach: ({ file, seat = 0 }) => [`page/coach?seat=${seat}`, file],
  study: ({ file, seat = 0 }) => [`page/study?seat=${seat}`, file],
};

/** @type {HostDoor} */
export const door = {
  can: { invite: true, save: true },
  describe: async (waiting) => JSON.parse(await fetchText("page/site", undefined, waiting)),
  // If this fails, the server lets the room go by itself.
  discard: (code, token) => void door.ask("discard", { code, token }).catch(() => {}),
  connect: (code, token, on) => new Connection(`rooms/${code}`, token, on, door.describe),

  /** @param {keyof Requests} kind @param {any} asked */
  async ask(kind, asked, waiting) {
    const [path, body] = ROUTES[kind]?.(asked) ?? [`page/${kind}`, asked];
    const text = await fetchText(path, body, { ...waiting, token: asked.token });
    return kind === "record"
      ? { name: `99-${asked.code}-${asked.game}.json`, text }
      : JSON.parse(text);
  },
};
