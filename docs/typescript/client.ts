// A typed JSON-RPC client. Every method's parameters and result come from the generated schema.
import type { RpcError, Service } from "./generated/service.js";

type Methods = Service["methods"];

/** Sends one line to the service, and resolves to the line that it answers. */
export type Transport = (line: string) => Promise<string>;

export class ServiceError extends Error {
  constructor(readonly details: RpcError) {
    super(details.message);
  }
}

export class Client {
  #lastId = 0;

  constructor(private readonly send: Transport) {}

  async call<M extends keyof Methods>(method: M, params: Methods[M]["params"]): Promise<Methods[M]["result"]> {
    const request = { jsonrpc: "2.0", id: ++this.#lastId, method, params };
    const reply = JSON.parse(await this.send(JSON.stringify(request)));
    if (reply.error) throw new ServiceError(reply.error);
    return reply.result;
  }
}
