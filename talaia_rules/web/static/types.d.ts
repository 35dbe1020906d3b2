// The scripts are checked against the service's own schema, from which `make browsers` generates types.
import type * as schema from "service-schema";

export type { AnswerData, Book, Choice, Frame, Panel, Progress, Prompt, QuestionFact, QuestionForm, Scene, Told } from "service-schema";

export type Method = keyof schema.Service["methods"];
export type Params<M extends Method> = schema.Service["methods"][M]["params"];
export type Result<M extends Method> = schema.Service["methods"][M]["result"];

export type Components = Record<string, unknown> | null;

export interface Game extends schema.GameOffer {
  components: Components;
  introductions: Record<string, schema.Introduction>;
}

export interface Catalogue {
  words: Record<string, Record<string, string>>;
  games: Game[];
  /** Where Pyodide is, or null if a server runs the library. */
  pyodide: string | null;
}

/** What the rules depend on. `options` holds only those that are not at their default. */
export interface Table {
  game: string;
  players: number | null;
  options: Record<string, string>;
  components: Components;
}

/** A game as the browser keeps it. */
export interface Saved {
  id: string;
  table: Table;
  names: string[];
  bots: (string | null)[];
  seed: number;
  record: string;
  progress: schema.Progress;
  time: number;
}

export interface Screen {
  root: HTMLElement;
  /** Called each time that the address leads here. */
  enter(query: URLSearchParams): void | Promise<void>;
  leave?(): void;
}

/** What the worker tells the page. */
export type WorkerNews = { progress: number } | { failure: string } | { reply: string };
