// The games on offer and the page's words. They come with the page, so they need no running library.
/** @import { Catalogue, Game } from "./types.js" */
import { preferences } from "./storage.js";

/** @type {Catalogue} */
export const catalogue = await (await fetch("catalogue.json")).json();

export function language() {
  const wanted = [preferences.lang, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => code && Object.hasOwn(catalogue.words, code)) ?? "en";
}

/** A text from spec/common/web.*.toml. @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  const template = catalogue.words[language()][key] ?? catalogue.words.en[key];
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} bot */
export const botLabel = (bot) => (`bot-${bot}` in catalogue.words.en ? say(`bot-${bot}`) : bot);

/** @param {string[]} names @param {number} seat */
export const nameOf = (names, seat) => names[seat] || `P${seat + 1}`;

/** @param {string} name */
export const gameNamed = (name) => catalogue.games.find((game) => game.name === name);

/** A game that lacks the page's language is shown in English. @param {Game} game */
export const languageOf = (game) => (language() in game.introductions ? language() : "en");

/** @param {Game} game */
export const introduction = (game) => game.introductions[languageOf(game)];
