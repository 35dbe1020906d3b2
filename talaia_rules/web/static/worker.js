// Runs the library in Pyodide, away from the page. The first message says where Pyodide is; the rest are requests.
/** @import { WorkerNews } from "./types.js" */

const STEPS = 8;
const START = `
from pathlib import Path
from talaia_rules.adapters.service import Service
from talaia_rules.house import load_house
Service(house=load_house("house-rules.py") if Path("house-rules.py").exists() else None).handle
`;

/** @param {WorkerNews} news */
const tell = (news) => postMessage(news);
let stepsDone = 0;
const stepDone = () => tell({ progress: Math.min(++stepsDone, STEPS - 1) / STEPS });

// Pyodide waits for ever when one of its files is missing, so its downloads are watched.
const download = fetch;
self.fetch = async (address, options) => {
  const response = await download(address, options).catch(() => null);
  const whole = response?.ok && (await response.clone().blob().catch(() => null));
  if (whole) stepDone();
  else tell({ failure: String(address) });
  return response ?? Response.error();
};

/** @param {string} indexURL @returns {Promise<(line: string) => string>} */
async function start(indexURL) {
  const library = fetch("library.tar.gz").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  stepDone();
  const pyodide = await loadPyodide({ indexURL });
  stepDone();
  pyodide.unpackArchive(await library, "gztar");
  const handle = pyodide.runPython(START);
  tell({ progress: 1 });
  return handle;
}

/** @type {ReturnType<typeof start> | undefined} */
let service;
onmessage = async ({ data }) => {
  try {
    if (service) tell({ reply: (await service)(data) });
    else await (service = start(data));
  } catch (error) {
    tell({ failure: String(error) });
  }
};
