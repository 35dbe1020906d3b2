// Plays with no Python process: the wheels in the folder named on the command line run in Pyodide.
// In a browser, fetch() the wheels instead of reading them; the rest is the same.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { Client } from "./client.js";
import { playGame } from "./game.js";

const folder = process.argv[2];
if (!folder) throw new Error("usage: node build/in-pyodide.js FOLDER-OF-WHEELS");

const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const wheel of readdirSync(folder).filter((name) => name.endsWith(".whl"))) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(join(folder, wheel))), "wheel", { extractDir });
}

const service = pyodide.pyimport("talaia_rules.adapters.service").Service();
const client = new Client(async (line) => service.handle(line));

writeFileSync("build/pyodide.toml", await playGame(client));
const { version } = await client.call("about", {});
console.log(`Played by talaia-rules ${version} on ${pyodide.runPython("import sys; sys.platform")}.`);
