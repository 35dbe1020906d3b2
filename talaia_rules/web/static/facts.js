// The facts of a question, such as prices, as a form. Each value is kept as the text that `ask --set` takes.
/** @import { QuestionFact } from "./types.js" */
import { say } from "./catalogue.js";
import { field, h, select } from "./dom.js";

/** @typedef {{ root: HTMLElement, value: () => string }} Control */

/** @param {QuestionFact} fact @param {string} label @param {string | undefined} value */
function numberField(fact, label, value) {
  const input = h("input", { type: "number", min: fact.low, max: fact.high, value, name: fact.key });
  return { input, root: field(label, input) };
}

/** @param {QuestionFact} fact @param {HTMLElement[]} parts */
const group = (fact, parts) => h("fieldset", {}, h("legend", {}, fact.label), h("div", { class: "row" }, ...parts));

/** @param {string} text */
const itemsOf = (text) => text.replace(/[[\]{}"']/g, "").split(",").map((item) => item.trim());

/** @param {QuestionFact} fact @param {string} text @param {number} seats @param {boolean} allSeated @returns {Control} */
function control(fact, text, seats, allSeated) {
  switch (fact.kind) {
    case "number": {
      const { input, root } = numberField(fact, fact.label, text);
      return { root: h("div", { class: "inline" }, root), value: () => input.value };
    }
    case "choice": {
      const input = select([["", say("not-said")], ...fact.choices.map(({ value, label }) => /** @type {[string, string]} */ ([value, label]))], text, fact.key);
      return { root: h("div", { class: "inline" }, field(fact.label, input)), value: () => input.value };
    }
    case "choices": {
      const boxes = fact.choices.map(({ value }) => h("input", { type: "checkbox", name: fact.key, value, checked: itemsOf(text).includes(value) }));
      const labels = boxes.map((box, place) => h("label", { class: "tick" }, box, fact.choices[place].label));
      const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
      return { root: h("fieldset", {}, h("legend", {}, fact.label), ...labels), value: () => (ticked().length ? `[${ticked()}]` : "") };
    }
    case "number-by-choice": {
      const given = new Map(itemsOf(text).map((item) => /** @type {[string, string]} */ (item.split(/\s*=\s*/))));
      const fields = fact.choices.map(({ value, label }) => numberField(fact, label, given.get(value)));
      const pairs = () => fields.flatMap(({ input }, place) => (input.value ? [`${fact.choices[place].value}=${input.value}`] : []));
      return { root: group(fact, fields.map(({ root }) => root)), value: () => (pairs().length ? `{${pairs()}}` : "") };
    }
    case "number-by-seat": {
      const fields = Array.from({ length: seats }, (_, seat) => numberField(fact, `P${seat + 1}`, itemsOf(text)[seat]));
      const value = () => {
        const typed = fields.map(({ input }) => input.value);
        const count = typed.findLastIndex(Boolean) + 1;
        return count ? `[${typed.slice(0, allSeated ? seats : count).map((each) => each || 0)}]` : "";
      };
      return { root: group(fact, fields.map(({ root }) => root)), value };
    }
    default: {
      const input = h("textarea", { name: fact.key, rows: fact.kind === "rows" ? 3 : 1, placeholder: fact.example, spellcheck: "false" }, text);
      return { root: field(fact.label, input), value: () => input.value.trim() };
    }
  }
}

/**
 * `values` is changed in place. Unless `allSeated`, the last number typed tells how many seats are taken.
 * @param {QuestionFact[]} facts @param {Record<string, string>} values
 * @param {number} seats @param {boolean} allSeated @param {() => void} changed
 */
export function factFields(facts, values, seats, allSeated, changed) {
  // A link may set a key that the form does not offer, and it must be possible to clear it.
  const others = Object.keys(values).filter((key) => !facts.some((fact) => fact.key === key));
  const plain = others.map((key) => /** @type {QuestionFact} */ ({ key, label: key, kind: "text", example: "", choices: [] }));
  return [...facts, ...plain].map((fact) => {
    const { root, value } = control(fact, values[fact.key] ?? "", seats, allSeated);
    root.addEventListener("change", () => {
      if (value()) values[fact.key] = value();
      else delete values[fact.key];
      changed();
    });
    return root;
  });
}
