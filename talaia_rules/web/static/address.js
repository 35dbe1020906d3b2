// The address says where the user is: `#/GAME/SCREEN?KEY=VALUE`. It holds plain text, and stays in the browser.
/** @import { Components, Game, Table, Told } from "./types.js" */
import { introduction, say } from "./catalogue.js";
import { h } from "./dom.js";

export function currentAddress() {
  const [path, ...query] = location.hash.split("?");
  const [, game = "", screen = ""] = path.split("/");
  return { game, screen, query: new URLSearchParams(query.join("?")) };
}

/** @param {string} game @param {string} screen @param {Record<string, string>} query */
export function link(game, screen, query = {}) {
  return `#/${game}/${screen}?${new URLSearchParams(query)}`.replace(/\?$/, "");
}

/** Note a change within a screen, with no new step for Back. @param {string} address */
export function amendAddress(address) {
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // A key held down may be refused the address bar; the page works without it.
  }
  dispatchEvent(new Event("amended"));
}

/** @param {string} prefix @param {Record<string, string>} values */
export const prefixed = (prefix, values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));

/** @param {string} prefix @param {URLSearchParams} query @returns {Record<string, string>} */
export const unprefixed = (prefix, query) =>
  Object.fromEntries([...query].flatMap(([key, value]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [])));

/** A record's own components are too long for an address, which holds their place in this list. @type {string[]} */
const boxes = [];

/** @param {Game} game @param {Table} table @returns {Record<string, string>} */
export function tableQuery(game, table) {
  const query = prefixed("option.", table.options);
  if (table.players !== null) query.players = String(table.players);
  const box = JSON.stringify(table.components);
  if (box !== JSON.stringify(game.components)) {
    if (!boxes.includes(box)) boxes.push(box);
    query.box = String(boxes.indexOf(box));
  }
  return query;
}

/** The library judges the values. @param {Game} game @param {URLSearchParams} query @returns {Table} */
export function tableIn(game, query) {
  const players = query.get("players");
  const box = boxes[Number(query.get("box") ?? NaN)];
  return {
    game: game.name,
    players: players ? Number(players) || 0 : null,
    options: unprefixed("option.", query),
    components: box ? /** @type {Components} */ (JSON.parse(box)) : game.components,
  };
}

/** A link to a clause of this table's rules. @param {Game} game @param {Table} table @param {string} id */
export function clauseLink(game, table, id) {
  const { number, title } = introduction(game).clauses[id] ?? { number: id, title: id };
  const href = link(game.name, "rules", { ...tableQuery(game, table), at: id });
  return h("a", { class: "cite", href, title, "aria-label": say("rule", { number, title }) }, number);
}

/** A text in which each `[clause.id]` is a link. @param {Game} game @param {Table} table @param {string} text */
export const withLinks = (game, table, text) =>
  text.split(/(\[[\w.-]+\])/).map((part) => {
    const id = part.slice(1, -1);
    return part === `[${id}]` && Object.hasOwn(introduction(game).clauses, id) ? clauseLink(game, table, id) : part;
  });

/** A list of sentences, each with a link to its clause. @param {Game} game @param {Table} table @param {Told[]} told */
export const citedList = (game, table, told) =>
  h("ul", { class: "cited" }, ...told.map(({ text, clause }) => h("li", {}, text, " ", clauseLink(game, table, clause))));
