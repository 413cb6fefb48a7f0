// The oldest browsers that Pyodide supports, or in Firefox's case that have module workers.

/** The first that matches names the engine. Every browser on iOS is the system's own Safari. */
const OLDEST: [RegExp, number][] = [
  [/ OS (\d+_\d+).* like Mac OS X/, 16.4],
  [/Chrome\/(\d+)/, 112],
  [/Firefox\/(\d+)/, 114],
  [/Version\/(\d+\.\d+).* Safari/, 16.4],
];

export function isTooOld(agent: string) {
  for (const [pattern, oldest] of OLDEST) {
    const version = pattern.exec(agent)?.[1];
    if (version) return Number(version.replace("_", ".")) < oldest;
  }
  return false;
}
