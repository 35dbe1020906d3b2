// Messages about the page itself, such as a stopped server. They stay under the header until they are settled.
/** @import { Child } from "./dom.js" */
import { say } from "./catalogue.js";
import { button, h } from "./dom.js";

export const notices = h("div", { class: "notices", role: "status" });

/** It takes the place of any notice of the same kind. @param {string} kind @param {string} text @param {Child[]} more */
export function notify(kind, text, ...more) {
  dismiss(kind);
  const close = button("×", () => dismiss(kind), { class: "close", "aria-label": say("close") });
  notices.append(h("div", { "data-notice": kind }, h("p", {}, text), ...more, close));
}

/** @param {string} kind */
export const dismiss = (kind) => notices.querySelector(`[data-notice="${kind}"]`)?.remove();
