// The rulebook for one table, with a search. The book keeps its own styles and ids in a shadow root.
/** @import { Book, Game, Screen, Table } from "./types.js" */
import { link, tableIn, tableQuery } from "./address.js";
import { catalogue, introduction, languageOf, say } from "./catalogue.js";
import { errorLine, fill, h } from "./dom.js";
import { call, messageOf, newestOnly } from "./service.js";

const MOST_RESULTS = 8;

/** A site comes with the usual table's book, so that it can be read while Pyodide starts. @param {Game} game @param {Table} table @returns {Promise<Book>} */
async function bookFor(game, table) {
  const { players = game.default_players, ...changes } = tableQuery(game, table);
  if (catalogue.pyodide !== null && Number(players) === game.default_players && !Object.keys(changes).length) {
    const response = await fetch(`rules/${game.name}.${languageOf(game)}.json`).catch(() => null);
    if (response?.ok) return response.json();
  }
  return call("rulebook", { ...table, lang: languageOf(game) });
}

/** @param {Game} game @returns {Screen} */
export function rulesScreen(game) {
  let table = tableIn(game, new URLSearchParams());
  /** The address of the book on the screen. */
  let opened = "";
  const [newestBook, newestSearch] = [newestOnly(), newestOnly()];
  const [subtitle, error, results] = [h("p", { class: "edition" }), errorLine(), h("ul", { class: "results" })];
  const words = h("input", { type: "search", placeholder: say("search"), "aria-label": say("search") });
  const search = h("form", { class: "search", role: "search" }, words, h("div", { "aria-live": "polite" }, results));

  const [host, book] = [h("div"), h("div", { class: "book" })];
  const sheets = ["page", "rulebook", "theme", "book"].map((name) => h("link", { rel: "stylesheet", href: `${name}.css` }));
  const styled = Promise.all(sheets.map((sheet) => new Promise((done) => (sheet.onload = sheet.onerror = done))));
  const shadow = host.attachShadow({ mode: "open" });
  shadow.append(...sheets, book);

  /** @param {string} id */
  const linkTo = (id) => link(game.name, "rules", { ...tableQuery(game, table), at: id });

  async function find() {
    const typed = words.value.trim();
    try {
      const found = await newestSearch(typed ? call("lookup", { ...table, words: typed, lang: languageOf(game) }) : Promise.resolve([]));
      const items = found.slice(0, MOST_RESULTS).map(({ id, title, text }) =>
        h("li", {}, h("a", { href: linkTo(id) }, h("strong", {}, `${introduction(game).clauses[id].number} ${title}`), h("small", {}, text))),
      );
      fill(results, ...items, typed && !items.length && h("li", { class: "hint" }, say("nothing-found")));
    } catch (fault) {
      fill(results, h("li", { class: "error" }, messageOf(fault)));
    }
  }
  words.addEventListener("input", find);
  words.addEventListener("click", find);
  results.addEventListener("click", () => setTimeout(() => fill(results)));
  search.addEventListener("submit", async (event) => {
    event.preventDefault();
    await find();
    results.querySelector("a")?.click();
  });

  async function open() {
    fill(subtitle, say("loading"));
    fill(error);
    opened = "";
    const [{ html, subtitle: edition }] = await newestBook(Promise.all([bookFor(game, table), styled]));
    book.innerHTML = html;
    for (const anchor of book.querySelectorAll("a")) anchor.href = linkTo(anchor.hash.slice(1));
    fill(subtitle, edition);
    opened = linkTo("");
  }

  return {
    root: h("div", { class: "rules" }, h("div", { class: "title" }, h("h1", {}, introduction(game).title), subtitle, error), search, host),
    async enter(query) {
      table = tableIn(game, query);
      try {
        if (opened !== linkTo("")) await open();
      } catch (fault) {
        for (const stale of [subtitle, book]) fill(stale);
        error.textContent = messageOf(fault);
      }
      shadow.querySelector(".chosen")?.classList.remove("chosen");
      const place = shadow.getElementById(query.get("at") ?? "");
      if (!place) return;
      place.classList.add("chosen");
      place.tabIndex = -1;
      place.focus({ preventScroll: true });
      place.scrollIntoView();
    },
  };
}
