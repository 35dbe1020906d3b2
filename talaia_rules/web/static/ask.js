// A question from a real table: pieces to tap or text to type. The address holds all of it.
/** @import { Game, QuestionForm, Screen } from "./types.js" */
import { amendAddress, link, prefixed, tableIn, tableQuery, unprefixed, withLinks } from "./address.js";
import { answerParts, readingsInForce } from "./answer.js";
import { languageOf, say } from "./catalogue.js";
import { button, drawing, errorLine, field, fill, folded, h, select } from "./dom.js";
import { factFields } from "./facts.js";
import { departures, optionsForm } from "./options.js";
import { call, messageOf, newestOnly } from "./service.js";
import { sizeOf } from "./zoom.js";

/** In pixels, with the pieces of a group side by side. */
const [WIDEST_UNFOLDED, WIDTH_OF_A_NAME] = [1500, 150];

/** @param {QuestionForm["pieces"]} pieces @param {(text: string) => void} tapped */
function palette(pieces, tapped) {
  return [...new Set(pieces.map((piece) => piece.group))].map((group) => {
    const own = pieces.filter((piece) => piece.group === group);
    const buttons = own.map(({ text, label, svg }) => {
      // Pieces that look alike need their names.
      const art = (/** @type {string | null} */ markup) => markup?.replace(/<title>.*<\/title>/, "");
      const needsName = !svg || own.some((other) => other.text !== text && art(other.svg) === art(svg));
      const face = h("span", {}, svg && Object.assign(drawing(svg, "art"), { ariaHidden: String(needsName) }), needsName && label);
      return button(face, () => tapped(text), { class: needsName ? "piece named" : "piece", "data-piece": text, title: label });
    });
    const laid = h("div", { class: "pieces" }, ...buttons);
    const width = own.reduce((sum, { svg }) => sum + (svg ? sizeOf(svg).width : WIDTH_OF_A_NAME), 0);
    return width > WIDEST_UNFOLDED ? folded(group, laid) : h("fieldset", {}, h("legend", {}, group), laid);
  });
}

/** @param {Game} game @returns {Screen} */
export function askScreen(game) {
  let table = tableIn(game, new URLSearchParams());
  /** @type {Record<string, string>} */
  let facts = {};
  /** The address that the screen shows. */
  let shown = "";
  let piecesShown = "";
  const [newestForm, newestAnswer] = [newestOnly(), newestOnly()];

  const text = h("textarea", { name: "question", rows: 2, spellcheck: "false", "aria-label": say("question"), placeholder: say("question-hint") });
  const [error, gist] = [errorLine(), button("", () => showAnswer(), { class: "gist" })];
  const [pieces, settings, examples] = [h("div"), h("div"), h("div", { class: "examples" })];
  const answer = h("section", { class: "card answer", tabindex: 0, "aria-live": "polite" });
  const add = (/** @type {string} */ piece) => setText([text.value.trim().replace(/,$/, ""), piece].filter(Boolean).join(", "));
  const rubOut = () => setText(text.value.replace(/[,/\n]?[^,/\n]*$/, ""));
  const buttons = [h("button", { class: "primary" }, say("ask-it")), button(say("remove-last"), rubOut), button(say("clear"), () => take("", {}), { class: "quiet" })];
  const form = h("form", { class: "card asking", novalidate: true }, h("div", { class: "question" }, text, h("div", { class: "row" }, ...buttons), error, gist), pieces, settings);

  function noteAddress() {
    shown = link(game.name, "ask", { q: text.value, ...prefixed("set.", facts), ...tableQuery(game, table), lang: languageOf(game) });
    if (!root.hidden) amendAddress(shown);
  }

  function showAnswer() {
    answer.focus({ preventScroll: true });
    answer.scrollTop = 0;
    answer.scrollIntoView({ block: "nearest" });
  }

  async function ask() {
    noteAddress();
    try {
      const asked = text.value.trim() ? call("ask", { ...table, text: text.value, facts, lang: languageOf(game) }) : Promise.resolve(null);
      const found = await newestAnswer(asked);
      fill(error);
      fill(gist, ...withLinks(game, table, found?.verdict ?? "").filter((part) => typeof part === "string"));
      fill(answer, ...(found ? answerParts(game, table, found, shown, setOption) : [examples]));
      return found;
    } catch (fault) {
      error.textContent = messageOf(fault);
      fill(gist);
      fill(answer, readingsInForce(game, table, setOption), examples);
    }
  }

  async function layForm() {
    /** @type {[string, string][]} */
    const counts = game.players.map((count) => [String(count), String(count)]);
    const players = select([["", say("as-asked")], ...counts], String(table.players ?? ""), "players");
    players.addEventListener("change", () => ((table.players = Number(players.value) || null), refresh()));
    const seats = game.players.find((count) => count === table.players) ?? Math.max(...game.players);
    const asked = { ...table, players: seats, lang: languageOf(game) };
    // A link's bad option is reported with the answer, and must not take the form away.
    const offered = await newestForm(call("question_form", asked).catch(() => call("question_form", { ...asked, options: {} })));
    const onTable = folded(say("facts"), h("div", { class: "inline" }, field(say("players"), players)), ...factFields(offered.facts, facts, seats, table.players !== null, ask));
    const options = optionsForm(game, table.options, ask);
    const [factsWereOpen, optionsWereOpen] = [...settings.querySelectorAll("details")].map((each) => each.open);
    onTable.open = factsWereOpen || Object.keys(facts).length > 0 || table.players !== null;
    if (options) options.open = optionsWereOpen;
    fill(settings, onTable, options);
    if (JSON.stringify(offered.pieces) !== piecesShown) fill(pieces, ...palette(offered.pieces, add));
    piecesShown = JSON.stringify(offered.pieces);
    const tries = offered.examples.map((example) => button(example.text, () => take(example.text, example.facts).then(showAnswer)));
    fill(examples, tries.length > 0 && h("h2", {}, say("examples")), ...tries);
    text.placeholder = say(offered.pieces.length ? "question-hint" : "question-typed");
  }

  const refresh = () => Promise.all([ask(), layForm().catch((fault) => fill(error, messageOf(fault)))]);

  /** @param {string} question */
  function setText(question) {
    text.value = question;
    text.scrollTop = text.scrollHeight;
    ask();
  }

  /** @param {string} question @param {Record<string, string>} itsFacts */
  function take(question, itsFacts) {
    [text.value, facts, table.players] = [question, { ...itsFacts }, null];
    return refresh();
  }

  /** @param {string} name @param {string | null} value */
  async function setOption(name, value) {
    if (value === null) delete table.options[name];
    else table.options = departures(game, { ...table.options, [name]: value });
    await refresh();
    showAnswer();
  }

  text.addEventListener("input", noteAddress);
  text.addEventListener("keydown", (event) => event.key === "Enter" && !event.shiftKey && (event.preventDefault(), form.requestSubmit()));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await ask()) showAnswer();
  });

  const root = h("div", { class: "sheet ask" }, h("h1", { class: "unseen" }, say("ask-title")), form, answer);
  return {
    root,
    async enter(query) {
      if (location.hash === shown) return;
      [table, facts, text.value] = [tableIn(game, query), unprefixed("set.", query), query.get("q") ?? ""];
      fill(answer, h("p", { class: "hint" }, say("loading")));
      const [found] = await refresh();
      if (found) showAnswer();
    },
  };
}
