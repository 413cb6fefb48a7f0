// Runs compile.py on Pyodide itself, since only that Python can write bytecode for it.
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, wheels, source, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
const python = await loadPyodide({ indexURL: pyodide + sep, env: { PYTHONHASHSEED: "0" } });
for (const [inside, folder] of Object.entries({ wheels, "source/ninetynine": source, output })) {
  python.mountNodeFS(`/${inside}`, folder);
}
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
