// A game in progress: its match in the library, and its copy in the browser, from which it can always go on.
/** @import { Game, Progress, Saved, Table } from "./types.js" */
import { link, tableQuery } from "./address.js";
import { language, languageOf, say } from "./catalogue.js";
import { button } from "./dom.js";
import { saveRecord } from "./files.js";
import { dismiss, notify } from "./notices.js";
import { departures } from "./options.js";
import { call } from "./service.js";
import { browserStore, randomNumber } from "./storage.js";

/** The games that this tab has open, by id. They outlast a storage that is full. @type {Map<string, Match>} */
const open = new Map();

/** @param {string} id @returns {Saved | null} */
function stored(id) {
  const saved = browserStore.read(`game:${id}`);
  return saved?.id === id && saved.table?.options && saved.progress?.to_act && saved.names && saved.bots ? saved : null;
}

/** Newest first. @param {Game} game */
export function savedGames(game) {
  const ids = browserStore.keys().flatMap((key) => (key.startsWith("game:") ? [key.slice("game:".length)] : []));
  const all = [...new Set([...ids, ...open.keys()])].flatMap((id) => open.get(id)?.saved ?? stored(id) ?? []);
  return all.filter((saved) => saved.table.game === game.name).sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export function forgetGame(id) {
  open.delete(id);
  browserStore.write(`game:${id}`, null);
}

/** @param {Game} game @param {Saved} saved */
export const tableLink = (game, saved) => link(game.name, "table", { saved: saved.id, ...tableQuery(game, saved.table) });

export class Match {
  /** The library's number for the match, while it has it open. @type {number | null} */
  #number = null;
  /** The time on the stored copy when this tab last read or wrote it. */
  #storedTime;

  /** @param {Game} game @param {Saved} saved */
  constructor(game, saved) {
    this.game = game;
    this.saved = saved;
    this.#storedTime = saved.time;
    open.set(saved.id, this);
  }

  /** @param {Game} game @param {string} id */
  static find(game, id) {
    const saved = open.get(id)?.saved ?? stored(id);
    return saved?.table.game === game.name ? (open.get(id) ?? new Match(game, saved)) : null;
  }

  /**
   * A new game, or one that goes on from some of a record's moves.
   * @param {Game} game @param {Table} table @param {string[]} names @param {(string | null)[]} bots
   * @param {{ record: string, moves: number }} [from]
   */
  static async start(game, table, names, bots, from) {
    const seed = randomNumber();
    const shared = { bots, seed, reveal: true, lang: language() };
    const { match, options, ...created } = from
      ? await call("load", { record: from.record, ...shared })
      : await call("create", { ...table, names, ...shared });
    const progress = from ? await call("rewind", { match, move_count: from.moves }) : { match, ...created };
    const { record } = await call("save", { match });
    table = { ...table, options: departures(game, options) };
    const started = new Match(game, { id: String(randomNumber()), table, names, bots, seed, record, progress, time: 0 });
    started.#number = match;
    started.#store();
    return started;
  }

  get people() {
    return this.saved.bots.flatMap((bot, seat) => (bot === null ? [seat] : []));
  }

  /** The parameters that every call about this match takes. */
  async params() {
    const { record, bots, seed } = this.saved;
    const lang = languageOf(this.game);
    this.#number ??= (await call("load", { record, bots, seed, reveal: true, lang })).match;
    return { match: this.#number, reveal: true, lang };
  }

  /** After a fault the library's match cannot be trusted, so the next call loads the record again. */
  reopen() {
    this.#number = null;
  }

  /** Make or take back a move, and keep the result. @param {(params: { match: number }) => Promise<Progress>} request */
  async change(request) {
    const params = await this.params();
    const [progress, { record }] = await Promise.all([request(params), call("save", params)]);
    Object.assign(this.saved, { progress, record });
    this.#store();
  }

  download() {
    saveRecord(this.game.name, this.saved.record);
  }

  #store() {
    const { saved } = this;
    if ((stored(saved.id)?.time ?? this.#storedTime) !== this.#storedTime) {
      // Another tab has played on, so this one goes on with a copy.
      open.delete(saved.id);
      saved.id = String(randomNumber());
      open.set(saved.id, this);
      notify("copy", say("played-elsewhere"));
    }
    saved.time = Math.max(Date.now(), saved.time + 1);
    if (browserStore.write(`game:${saved.id}`, saved)) {
      this.#storedTime = saved.time;
      dismiss("storage");
    } else notify("storage", say("storage-full"), button(say("save-record"), () => this.download()));
  }
}
