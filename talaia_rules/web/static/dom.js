// Building elements. Strings always become text; only `drawing` takes markup, and only the library's.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @param {Child} label @param {() => unknown} action @param {Record<string, string>} attributes */
export function button(label, action, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => action());
  return element;
}

/** @param {[value: string, label: string][]} choices @param {string} chosen @param {string} name */
export function select(choices, chosen, name) {
  const options = choices.map(([value, label]) => Object.assign(h("option", {}, label), { value }));
  return Object.assign(h("select", { name }, ...options), { value: chosen });
}

/** @param {string} label @param {Child[]} controls */
export const field = (label, ...controls) => h("label", { class: "field" }, h("span", {}, label), ...controls);

/** @param {string} title @param {Child[]} children */
export const folded = (title, ...children) => h("details", { class: "fold" }, h("summary", {}, title), ...children);

/** A place beside a field for the library's message. */
export const errorLine = () => h("p", { class: "error", role: "alert" });

/** @param {string} svg @param {string} className */
export const drawing = (svg, className) => Object.assign(h("span", { class: className }), { innerHTML: svg });
