import { prefs } from "./prefs.js";
import { BASE } from "./route.js";

const PATIENCE_MS = 30_000;

/**
 * Gets, or with a body posts, and gives the answer's bytes. Rejects with a `Refusal`.
 * @param {string} path @param {object} [body]
 */
export async function fetchFile(path, body) {
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const offline = () => Promise.reject({ code: "offline" });
  const request = body ? { method: "POST", body: payload, signal } : { signal };
  const response = await fetch(`${BASE}api/${path}`, request).catch(offline);
  if (response.status === 413) throw { code: "too_large" }; // A proxy's refusal is not JSON.
  if (!response.ok) throw await response.json().catch(offline);
  return response.blob().catch(offline);
}

/** The same, for a JSON answer. @param {string} path @param {object} [body] */
export const ask = async (path, body) => JSON.parse(await (await fetchFile(path, body)).text());

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** For answers that do not change while the page is open. @param {string} path */
function askOnce(path) {
  const answer = answers.get(path) ?? ask(path);
  answers.set(path, answer);
  answer.catch(() => answers.delete(path));
  return answer;
}

/** @returns {Promise<Sheet[]>} */
export const presets = () => askOnce("page/presets");

/** @returns {Promise<{addresses: string[], rules: RuleFile | null}>} */
export const site = () => askOnce("page/site");

/** @param {RulesSource} rules @returns {Promise<Sheet>} */
export const checkRules = (rules) => ask("page/rules", { rules });

/** The address that other people's devices should use. @param {string[]} addresses */
export const sharedAddress = (addresses) =>
  addresses.find((address) => address === prefs.value.address) ?? addresses[0] ?? BASE;
