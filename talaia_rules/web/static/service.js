// JSON-RPC calls to the library. Calls that are made together travel as one batch.
/** @import { Method, Params, Result } from "./types.js" */
import { catalogue } from "./catalogue.js";
import { inPyodide, onServer } from "./transports.js";

export const NO_SUCH_MATCH = 3;

/** The library refused a request. Its message is for the user. */
export class Refused extends Error {
  /** @param {{ code: number, message: string }} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const send = catalogue.pyodide === null ? onServer() : inPyodide(catalogue.pyodide);

/** @type {{ method: string, params: object, resolve: (result: any) => void, reject: (error: unknown) => void }[]} */
let waiting = [];
let lastBatch = Promise.resolve();

/** @template {Method} M @param {M} method @param {Params<M>} params @returns {Promise<Result<M>>} */
export function call(method, params) {
  if (!waiting.length) lastBatch = lastBatch.then(sendWaiting);
  return new Promise((resolve, reject) => waiting.push({ method, params, resolve, reject }));
}

async function sendWaiting() {
  const batch = waiting;
  waiting = [];
  try {
    const requests = batch.map(({ method, params }, id) => ({ jsonrpc: "2.0", id, method, params }));
    const replies = JSON.parse(await send(JSON.stringify(requests)));
    batch.forEach(({ resolve, reject }, id) => {
      // A batch that cannot be read at all has one reply.
      const { error, result } = Array.isArray(replies) ? replies[id] : replies;
      if (error) reject(new Refused(error));
      else resolve(result);
    });
  } catch (error) {
    for (const { reject } of batch) reject(error);
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Wraps requests of which only the newest matters. An overtaken one never settles. */
export function newestOnly() {
  let count = 0;
  /** @type {<T>(request: Promise<T>) => Promise<T>} */
  return (request) => {
    const mine = ++count;
    return new Promise((resolve, reject) =>
      request.then((result) => mine === count && resolve(result), (error) => mine === count && reject(error)),
    );
  };
}
