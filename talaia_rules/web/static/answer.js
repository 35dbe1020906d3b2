// The referee's answer: the verdict, the picture, the reasons, and what other readings would change.
/** @import { Child } from "./dom.js" */
/** @import { AnswerData, Game, Table } from "./types.js" */
import { citedList, withLinks } from "./address.js";
import { catalogue, say } from "./catalogue.js";
import { button, drawing, fill, h } from "./dom.js";
import { saveRecord } from "./files.js";
import { optionWords } from "./options.js";
import { openRecord } from "./records.js";
import { isWide, sizeOf, zoomButtons } from "./zoom.js";

/** @param {string} key @param {unknown[]} items @param {Child} body */
const part = (key, items, body) => items.length > 0 && h("section", { class: key }, h("h3", {}, say(key)), body);

/** The library's hints at command-line flags are of no use here. @param {string} line */
const withoutFlags = (line) => line.replace(/\s*\([^()]*--\w[^()]*\)/g, "");

/** @param {string} svg */
function picture(svg) {
  if (!isWide(svg)) return drawing(svg, "slot");
  const { width, height } = sizeOf(svg);
  const place = h("div", { class: "wide with-map", style: `--width: ${width}; --height: ${height}` }, drawing(svg, "slot"));
  place.append(h("div", { class: "corner" }, ...zoomButtons(place)));
  return place;
}

/** @param {Game} game @param {string} name @param {unknown} value @param {Child[]} more */
function reading(game, name, value, ...more) {
  const { question, answer } = optionWords(game, name, value);
  return h("div", { class: "reading" }, h("p", {}, question, " ", h("strong", {}, answer)), ...more);
}

/** The options that are switched on. @param {Game} game @param {Table} table @param {(name: string, value: string | null) => void} setOption */
export function readingsInForce(game, table, setOption) {
  const items = Object.entries(table.options).map(([name, value]) => reading(game, name, value, button(say("switch-off"), () => setOption(name, null))));
  return part("in-force", items, h("div", {}, ...items));
}

/** @param {Game} game @param {AnswerData} answer @param {string} address */
function sharing(game, answer, address) {
  const outcome = h("div", { role: "status" });
  /** @param {string} text @param {string} [warning] */
  async function copy(text, warning) {
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    const shown = h("textarea", { readonly: true, rows: 2, "aria-label": say("to-copy") }, text);
    fill(outcome, h("p", { class: "hint" }, say(copied ? "copied" : "to-copy"), " ", warning), shown);
    if (!copied) shown.select();
  }
  // The page's own query is left out, since that is where a token would be.
  const href = location.origin + location.pathname + address;
  const buttons = [
    button(say("copy-link"), () => copy(href, catalogue.pyodide === null ? say("local-link") : ""), { class: "primary" }),
    button(say("copy-answer"), () => copy(answer.text)),
    button(say("step-through"), () => openRecord(game, answer.record)),
    button(say("save-record"), () => saveRecord(game.name, answer.record)),
  ];
  return h("div", { class: "sharing" }, h("div", { class: "row" }, ...buttons), outcome);
}

/**
 * @param {Game} game @param {Table} table @param {AnswerData} answer @param {string} address
 * @param {(name: string, value: string | null) => void} setOption
 */
export function answerParts(game, table, answer, address, setOption) {
  const rules = { ...table, players: answer.players };
  const linked = (/** @type {string} */ text) => withLinks(game, rules, text);
  /** @param {string} key @param {string[]} lines */
  const listed = (key, lines) => part(key, lines, h("ul", {}, ...lines.map((line) => h("li", {}, ...linked(withoutFlags(line))))));
  const readings = answer.readings.map(({ option, value, verdict }) =>
    reading(game, option, value, h("p", { class: "would" }, ...linked(verdict)), button(say("switch-on"), () => setOption(option, String(value)))),
  );
  return [
    h("h2", { class: answer.legal ? "verdict" : "verdict illegal" }, ...linked(answer.verdict)),
    h("div", { class: "pictures" }, ...answer.pictures.map(picture)),
    part("reasons", answer.reasons, citedList(game, rules, answer.reasons)),
    readingsInForce(game, table, setOption),
    part("readings", readings, h("div", {}, ...readings)),
    part("rulings", answer.rulings, h("div", { class: "passage ruling" }, citedList(game, rules, answer.rulings))),
    listed("understood", answer.understood),
    listed("unread", answer.unread ? [answer.unread] : []),
    listed("inferences", answer.inferences),
    listed("cases", answer.cases.map((each) => say("case", { ...each }))),
    listed("assumptions", answer.assumptions),
    sharing(game, answer, address),
  ];
}
