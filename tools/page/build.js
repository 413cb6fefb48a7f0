// Writes the built page into the Python package. With --check it only fails if that is out of
// date, and with --watch it builds again after each change.

import { existsSync, mkdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { bundle, filesUnder, PAGE, ROOT } from "./bundle.js";

const BUILT = join(ROOT, "src/ninetynine/web/built");

function stalePaths(files) {
  const present = existsSync(BUILT) ? filesUnder(BUILT) : [];
  const isFresh = (path) =>
    present.includes(path) && files.get(path)?.equals(readFileSync(join(BUILT, path)));
  return [...new Set([...present, ...files.keys()])].filter((path) => !isFresh(path));
}

async function write() {
  const files = await bundle();
  const stale = stalePaths(files);
  for (const path of stale) {
    const target = join(BUILT, path);
    mkdirSync(dirname(target), { recursive: true });
    if (files.has(path)) writeFileSync(target, files.get(path));
    else rmSync(target);
  }
  console.log(`Built the page: ${stale.length} of ${files.size} files changed.`);
}

if (process.argv.includes("--check")) {
  const stale = stalePaths(await bundle());
  if (stale.length) {
    console.error(`The built page is out of date (${stale.join(", ")}). Run: npm run build`);
    process.exitCode = 1;
  }
} else if (process.argv.includes("--watch")) {
  let timer;
  const rebuild = () => write().catch(({ message }) => console.error(message));
  watch(PAGE, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, 100);
  });
  await rebuild();
} else {
  await write();
}
