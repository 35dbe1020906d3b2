// The two ways to reach the library. Each gives a function from a request's line to its reply's.
/** @import { WorkerNews } from "./types.js" */
import { say } from "./catalogue.js";
import { button, h } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { randomNumber } from "./storage.js";

export function onServer() {
  const address = `service?tab=${randomNumber()}`;
  return async (/** @type {string} */ body) => {
    const response = await fetch(address, { method: "POST", body, referrerPolicy: "same-origin" }).catch(() => null);
    const reply = response?.ok ? await response.text().catch(() => null) : null;
    if (reply === null) throw new Error(say(response?.status === 403 ? "server-restarted" : "server-stopped"));
    return reply;
  };
}

/** @param {string} pyodide */
export function inPyodide(pyodide) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {{ resolve: (reply: string) => void, reject: (error: Error) => void } | null} */
  let caller = null;

  /** @param {string} cause */
  function fail(cause) {
    worker?.terminate();
    worker = null;
    const text = say("pyodide-failed", { cause });
    notify("pyodide", text, button(say("try-again"), start));
    caller?.reject(new Error(text));
  }

  function start() {
    const bar = h("progress", { value: 0, "aria-label": say("starting") });
    notify("pyodide", say("starting"), bar);
    worker = new Worker("worker.js", { type: "module" });
    worker.onerror = (event) => fail(event.message || "worker.js");
    worker.onmessage = (/** @type {MessageEvent<WorkerNews>} */ { data }) => {
      if ("reply" in data) caller?.resolve(data.reply);
      else if ("failure" in data) fail(data.failure);
      else if (data.progress < 1) bar.value = data.progress;
      else dismiss("pyodide");
    };
    worker.postMessage(new URL(pyodide, location.href).href);
    return worker;
  }

  start();
  /** @type {(line: string) => Promise<string>} */
  return (line) =>
    new Promise((resolve, reject) => {
      caller = { resolve, reject };
      (worker ?? start()).postMessage(line);
    });
}
