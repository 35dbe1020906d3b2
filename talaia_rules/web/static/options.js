// A game's options as a form.
/** @import { Game } from "./types.js" */
import { introduction, say } from "./catalogue.js";
import { field, folded, h, select } from "./dom.js";

/** Those of some options that are not at their default. @param {Game} game @param {Record<string, unknown>} values */
export const departures = (game, values) =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      String(value) === String(game.options[name]?.default) ? [] : [[name, String(value)]],
    ),
  );

/** An option's question, and the answer that a value gives. @param {Game} game @param {string} name @param {unknown} value */
export function optionWords(game, name, value) {
  if (!Object.hasOwn(game.options, name)) return { question: name, answer: String(value) };
  const { question, answers } = introduction(game).options[name];
  return { question, answer: answers[game.options[name].allowed.map(String).indexOf(String(value))] ?? String(value) };
}

/** `chosen` is changed in place. @param {Game} game @param {Record<string, string>} chosen @param {() => void} changed */
export function optionsForm(game, chosen, changed) {
  const fields = Object.entries(game.options).map(([name, option]) => {
    const { question, answers } = introduction(game).options[name];
    const usual = String(option.default);
    const values = option.allowed.map(String);
    /** @param {string} value */
    const choose = (value) => {
      if (value === usual) delete chosen[name];
      else chosen[name] = value;
      changed();
    };
    if (typeof option.default === "number") {
      const control = select(values.map((value) => [value, value]), chosen[name] ?? usual, name);
      control.addEventListener("change", () => choose(control.value));
      return h("div", { class: "inline" }, field(question, control));
    }
    const radios = values.map((value, place) => {
      const radio = h("input", { type: "radio", name, value, checked: value === (chosen[name] ?? usual) });
      radio.addEventListener("change", () => choose(value));
      const answer = answers[place] === value && typeof option.default === "boolean" ? say(value === "true" ? "yes" : "no") : answers[place];
      return h("label", { class: "tick" }, radio, answer);
    });
    return h("fieldset", {}, h("legend", {}, question), ...radios);
  });
  return fields.length > 0 && folded(say("options"), ...fields);
}
