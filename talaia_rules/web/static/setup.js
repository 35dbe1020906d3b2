// Before a game: who sits at the table and by which options, and the games that can be taken up again.
/** @import { Game, Saved, Screen } from "./types.js" */
import { amendAddress, link, tableIn, tableQuery } from "./address.js";
import { botLabel, introduction, language, nameOf, say } from "./catalogue.js";
import { button, errorLine, fill, h, select } from "./dom.js";
import { saveRecord } from "./files.js";
import { boxLid } from "./home.js";
import { forgetGame, Match, savedGames, tableLink } from "./match.js";
import { optionsForm } from "./options.js";
import { messageOf } from "./service.js";

/** @param {Game} game @param {number} seat */
function seatRow(game, seat) {
  const label = nameOf([], seat);
  const name = h("input", { name: `name-${seat}`, placeholder: label, maxlength: 24, autocomplete: "off", "aria-label": say("name-of", { seat: label }) });
  /** @type {[string, string][]} */
  const bots = game.bots.map((bot) => [bot, say("bot", { kind: botLabel(bot) })]);
  const bot = select([["", say("person")], ...bots], seat ? introduction(game).opponent : "", `bot-${seat}`);
  bot.ariaLabel = say("who-plays", { seat: label });
  return { name, bot, root: h("div", { class: "seat-row" }, name, bot) };
}

/** @param {Game} game @param {Saved} saved @param {() => void} changed */
function savedRow(game, saved, changed) {
  const { to_act, scores } = saved.progress;
  const scoreLine = scores.map((score, seat) => say("score", { name: nameOf(saved.names, seat), score })).join(" · ");
  const time = new Date(saved.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const forget = () => confirm(say("delete-sure")) && (forgetGame(saved.id), changed());
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, scoreLine), h("small", {}, time)),
    h(
      "div",
      { class: "row" },
      h("a", { class: to_act.length ? "button primary" : "button", href: tableLink(game, saved) }, say(to_act.length ? "resume" : "see-result")),
      button(say("save-record"), () => saveRecord(game.name, saved.record), { class: "quiet" }),
      button(say("delete"), forget, { class: "quiet" }),
    ),
  );
}

/** @param {Game} game @returns {Screen} */
export function setupScreen(game) {
  let table = tableIn(game, new URLSearchParams());
  const seats = Array.from({ length: Math.max(...game.players) }, (_, seat) => seatRow(game, seat));
  const seated = () => seats.slice(0, table.players ?? game.default_players);
  const [rows, error] = [h("div"), errorLine()];
  const start = h("button", { class: "primary large" }, say("start"));
  const form = h("form", { class: "card" });
  const saved = h("section", { class: "card saved" });

  function changed() {
    fill(rows, ...seated().map((seat) => seat.root));
    amendAddress(link(game.name, "play", tableQuery(game, table)));
  }

  /** @param {number} count */
  function countChoice(count) {
    const radio = h("input", { type: "radio", name: "players", value: count, checked: count === seated().length });
    radio.addEventListener("change", () => ((table.players = count), changed()));
    return h("label", {}, radio, h("span", {}, String(count)));
  }

  function listSaved() {
    const games = savedGames(game);
    saved.hidden = !games.length;
    fill(saved, h("h2", {}, say("your-games")), h("ul", {}, ...games.map((each) => savedRow(game, each, listSaved))));
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = seated().map(({ name }) => name.value.trim());
    const names = typed.some(Boolean) ? typed.map((_, seat) => nameOf(typed, seat)) : [];
    const bots = seated().map(({ bot }) => bot.value || null);
    start.disabled = true;
    try {
      const match = await Match.start(game, { ...table, players: table.players ?? game.default_players }, names, bots);
      location.hash = tableLink(game, match.saved);
    } catch (fault) {
      error.textContent = messageOf(fault);
    }
    start.disabled = false;
  });

  return {
    root: h("div", { class: "sheet setup" }, h("div", { class: "box" }, boxLid(game, "h1"), h("p", { class: "credit" }, introduction(game).credit)), saved, form),
    enter(query) {
      table = tableIn(game, query);
      error.textContent = "";
      const counts = h("fieldset", { class: "counts" }, h("legend", {}, say("players")), ...game.players.map(countChoice));
      const hint = h("p", { class: "hint" }, say("hot-seat-hint"));
      fill(form, h("h2", {}, say("new-game")), counts, rows, hint, optionsForm(game, table.options, changed), h("div", { class: "start" }, error, start));
      changed();
      listSaved();
    },
  };
}
