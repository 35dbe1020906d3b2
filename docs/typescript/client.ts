// A typed JSON-RPC client. Every method's parameters and result come from the generated schemas.
import type { Clause, Game, Games } from "./games.js";
import type { AnyEvent, AnyMove, AnyView, ClauseText, Refusal, RpcError, Service } from "./generated/service.js";

type Methods = Service["methods"];
type Params<M extends keyof Methods> = Methods[M]["params"];
type MatchMethod = { [M in keyof Methods]: "match" extends keyof Params<M> ? M : never }[keyof Methods];
type OtherMethod = Exclude<keyof Methods, MatchMethod | "create" | "load">;

/** The service's schema has what all games share. This puts one game's own types in its place, at any depth. */
type For<G extends Game, T> = T extends AnyView ? Games[G]["view"]
  : T extends Refusal ? Games[G]["refusal"]
  : T extends AnyEvent ? Games[G]["event"]
  : T extends AnyMove ? Games[G]["move"]
  : T extends ClauseText ? Omit<T, "id"> & { id: Clause<G> }
  : T extends object ? { [K in keyof T]: K extends "clause" ? Clause<G> : For<G, T[K]> }
  : T;

/** Sends one line to the service, and resolves to the line that it answers. */
export type Transport = (line: string) => Promise<string>;
type Request = (method: keyof Methods, params: object) => Promise<any>;

export class ServiceError extends Error {
  constructor(readonly details: RpcError) {
    super(details.message);
  }
}

/** An open match. Its views, moves, events and clauses have the types of its game. */
export class Match<G extends Game> {
  constructor(private readonly request: Request, readonly number: number) {}

  call<M extends MatchMethod>(method: M, params: Omit<Params<M>, "match">): Promise<For<G, Methods[M]["result"]>> {
    return this.request(method, { ...params, match: this.number });
  }

  /** The clause that refused a move, if that is what was thrown. */
  refusedUnder(error: unknown): Clause<G> | undefined {
    return error instanceof ServiceError ? (error.details.data?.clause as Clause<G> | undefined) : undefined;
  }
}

export class Client {
  #lastId = 0;

  constructor(private readonly send: Transport) {}

  async create<G extends Game>(
    params: Omit<Params<"create">, "game" | "options"> & { game: G; options?: Games[G]["options"] },
  ): Promise<Match<G>> {
    return new Match(this.#request, (await this.#request("create", params)).match);
  }

  /** Opens a record, which must be of this game. */
  async load<G extends Game>(game: G, params: Params<"load">): Promise<Match<G>> {
    const summary = await this.#request("load", params);
    if (summary.game === game) return new Match(this.#request, summary.match);
    await this.#request("close", { match: summary.match });
    throw new Error(`this is a record of ${summary.game}, not of ${game}`);
  }

  call<M extends OtherMethod>(method: M, params: Params<M>): Promise<Methods[M]["result"]> {
    return this.#request(method, params);
  }

  readonly #request: Request = async (method, params) => {
    const request = { jsonrpc: "2.0", id: ++this.#lastId, method, params };
    const reply = JSON.parse(await this.send(JSON.stringify(request)));
    if (reply.error) throw new ServiceError(reply.error);
    return reply.result;
  };
}
