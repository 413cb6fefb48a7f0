import type { Progress } from "#protocol";
import { BASE } from "#ui/browser/site";
import type { AskOptions } from "../transport";

const PATIENCE_MS = 30_000;

export type Route = [path: string, body?: object];
type Reader<T> = (response: Response, stillAlive: () => void) => Promise<T>;

const offline = () => Promise.reject({ code: "offline" });

export const asText: Reader<string> = (response) => response.text().catch(offline);

export const asJson = <T>(response: Response): Promise<T> => response.json().catch(offline);

/** Lines of JSON that tell of progress, and then one with the answer or a refusal. */
export const asProgress =
  <T>(onProgress: (progress: Progress) => void): Reader<T> =>
  async ({ body }, stillAlive) => {
    const [reader, decoder] = [body?.getReader(), new TextDecoder()];
    for (let text = ""; ; ) {
      const chunk = await reader?.read().catch(offline);
      if (!chunk?.value) return offline();
      stillAlive();
      const lines = (text + decoder.decode(chunk.value, { stream: true })).split("\n");
      text = lines.pop() ?? "";
      for (const { progress, refusal, answer } of lines.map((each) => JSON.parse(each))) {
        if (refusal) throw refusal;
        if (!progress) return answer;
        onProgress(progress);
      }
    }
  };

/** Gets, or with a body posts. Rejects with a `Refusal`. */
export async function fetchApi<T>(
  [path, body]: Route,
  read: Reader<T>,
  options: AskOptions & { token?: string | null } = {},
) {
  const { signal, patience = PATIENCE_MS, onProgress, token } = options;
  const request = new AbortController();
  const abort = () => request.abort();
  let timer = setTimeout(abort, patience);
  function stillAlive() {
    clearTimeout(timer);
    timer = setTimeout(abort, patience);
  }
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(`${BASE}api/${path}`, {
      ...(body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }),
      headers: {
        ...(onProgress && { accept: "application/x-ndjson" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      signal: request.signal,
    }).catch(offline);
    // A proxy's refusal is not JSON.
    const unread = response.status === 413 ? () => ({ code: "too_large" }) : offline;
    if (!response.ok) throw await response.json().catch(unread);
    return await read(response, stillAlive);
  } finally {
    clearTimeout(timer);
  }
}
