// Opening a record, and stepping through it as the host, a seat or a spectator.
/** @import { Frame, Game, Screen } from "./types.js" */
import { amendAddress, citedList, link, tableQuery } from "./address.js";
import { gameNamed, introduction, languageOf, nameOf, say } from "./catalogue.js";
import { button, errorLine, field, fill, h, select } from "./dom.js";
import { readText, saveRecord } from "./files.js";
import { Match, savedGames, tableLink } from "./match.js";
import { departures } from "./options.js";
import { call, messageOf, newestOnly } from "./service.js";
import { stepper } from "./stepper.js";
import { tabStore } from "./storage.js";
import { tabletop } from "./tabletop.js";

/** The record that is open, by game. @type {Map<string, string>} */
const records = new Map();

/** @param {Game} game @param {string} record */
export function openRecord(game, record) {
  records.set(game.name, record);
  tabStore.write(`record:${game.name}`, record);
  location.hash = link(game.name, "records", { move: "0" });
}

/** @param {Game} game */
function opener(game) {
  const file = h("input", { type: "file", class: "unseen" });
  const text = h("textarea", { name: "record", rows: 7, spellcheck: "false" });
  const error = errorLine();
  const own = h("div", { class: "row" });

  async function open() {
    try {
      const frame = await call("frame", { record: text.value, reveal: true, lang: languageOf(game) });
      const itsGame = gameNamed(frame.game);
      error.textContent = itsGame ? "" : say("game-not-offered", { game: frame.game });
      if (itsGame) openRecord(itsGame, text.value);
    } catch (fault) {
      error.textContent = messageOf(fault);
    }
  }

  file.addEventListener("change", async () => {
    try {
      for (const chosen of file.files ?? []) text.value = await readText(chosen);
      await open();
    } catch (fault) {
      error.textContent = messageOf(fault);
    }
    file.value = "";
  });
  const root = h(
    "div",
    { class: "sheet narrow" },
    h("h1", {}, say("open-record")),
    h("p", { class: "lead" }, say("record-lead")),
    h("div", { class: "card" }, h("label", { class: "button file" }, say("record-file"), file), field(say("record-text"), text), error, button(say("open"), open, { class: "primary large" })),
    own,
  );
  const refresh = () => fill(own, ...savedGames(game).slice(0, 1).map(({ record }) => button(say("open-last-game"), () => openRecord(game, record))));
  return { root, error, refresh };
}

/** @param {Game} game @param {string} record @param {Frame} first @param {string} seat */
function reader(game, record, first, seat) {
  const { players, names, components, last } = first;
  const rules = { game: game.name, players, components, options: departures(game, first.options) };
  const seats = Array.from({ length: players }, (_, each) => each);
  const newest = newestOnly();

  /** @type {[string, string][]} */
  const seatViews = seats.map((each) => [String(each), nameOf(names, each)]);
  const viewer = select([["host", say("as-host")], ...seatViews, ["spectator", say("as-spectator")]], seat, "viewer");
  viewer.value ||= "host";
  const [heading, told, status, error] = [h("p", { class: "prompt" }), h("div", { class: "news", tabindex: 0 }), h("p", { class: "remark" }), errorLine()];
  /** @type {(key: string, sign: string) => HTMLButtonElement} */
  const step = (key, sign) => h("button", { type: "button", class: key === "next" && "primary", "data-step": key, "aria-label": say(`${key}-move`) }, sign);
  const controls = {
    first: step("first", "«"),
    previous: step("previous", "‹"),
    next: step("next", "›"),
    last: step("last", "»"),
    slider: h("input", { type: "range", "aria-label": say("moves") }),
    count: h("span", { class: "count" }),
  };
  const steps = stepper(controls, last, show);
  const dock = h("div", { class: "dock stepping" }, h("div", { "aria-live": "polite" }, heading, told, status), error, h("div", { class: "steps" }, ...Object.values(controls)));
  const title = h("h1", {}, first.title || introduction(game).title);
  const tools = [
    button(say("play-from-here"), playOn),
    button(say("save-record"), () => saveRecord(game.name, record)),
    h("a", { class: "button", href: link(game.name, "records") }, say("open-another")),
  ];
  const table = tabletop(dock, h("section", { class: "card" }, title, field(say("seen-by"), viewer), h("div", { class: "row" }, ...tools)));

  const chosenSeat = () => (/^\d+$/.test(viewer.value) ? Number(viewer.value) : null);

  /** @param {number} number */
  async function show(number) {
    amendAddress(link(game.name, "records", { move: String(number), seat: viewer.value, ...tableQuery(game, rules) }));
    const seen = { record, seat: chosenSeat(), secrets: viewer.value === "host", lang: languageOf(game) };
    try {
      // A refused move is known only to the host and to the seat that tried it.
      const frame = await newest(call("frame", { ...seen, number }).catch(() => call("frame", { ...seen, number: Math.max(0, number - 1) })));
      table.show(frame.panels);
      fill(heading, frame.heading);
      heading.classList.toggle("refused", frame.refused);
      fill(told, citedList(game, rules, frame.sentences));
      fill(status, frame.status);
      fill(error);
    } catch (fault) {
      error.textContent = messageOf(fault);
    }
  }

  /** The chosen seat plays against bots. With none chosen, people play every seat. */
  async function playOn() {
    const bots = seats.map((each) => ([null, each].includes(chosenSeat()) ? null : introduction(game).opponent));
    try {
      location.hash = tableLink(game, (await Match.start(game, rules, names, bots, { record, moves: steps.current() })).saved);
    } catch (fault) {
      error.textContent = messageOf(fault);
    }
  }

  viewer.addEventListener("change", () => steps.go(steps.current()));
  return { root: table.root, record, go: steps.go };
}

/** @param {Game} game @returns {Screen} */
export function recordsScreen(game) {
  const form = opener(game);
  const root = h("div");
  const newest = newestOnly();
  /** @type {ReturnType<typeof reader> | undefined} */
  let reading;
  return {
    root,
    async enter(query) {
      const record = query.has("move") && (records.get(game.name) ?? tabStore.read(`record:${game.name}`));
      form.refresh();
      if (!record) return fill(root, form.root);
      try {
        if (!reading || reading.record !== record) {
          const first = await newest(call("frame", { record, secrets: true, reveal: true, lang: languageOf(game) }));
          reading = reader(game, record, first, query.get("seat") ?? "host");
        }
        fill(root, reading.root);
        if (!root.hidden) reading.go(Math.trunc(Number(query.get("move"))) || 0);
      } catch (fault) {
        form.error.textContent = messageOf(fault);
        fill(root, form.root);
      }
    },
  };
}
