// Lays the library's panels out as a table: the board and the hand on the cloth, and the rest beside them.
/** @import { Panel } from "./types.js" */
import { say } from "./catalogue.js";
import { button, folded, h } from "./dom.js";
import { withMotion } from "./motion.js";

const PHONE_PANEL = 400;
const ZOOMS = [1, 1.6, 2.4, 3.4];

/** The drawing that each slot holds. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {Panel} panel */
function sizeOf(panel) {
  const [, width, height] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(panel.svg) ?? [];
  return { width: Number(width), height: Number(height) };
}

/** Only a panel that has changed is drawn again. @param {HTMLElement} place @param {Panel[]} panels */
function lay(place, panels) {
  while (place.children.length > panels.length) place.lastElementChild?.remove();
  panels.forEach((panel, index) => {
    const slot = place.children[index] ?? place.appendChild(h("div"));
    if (drawn.get(slot) === panel.svg) return;
    const { width, height } = sizeOf(panel);
    drawn.set(slot, panel.svg);
    slot.className = `slot is-${panel.kind}`;
    slot.setAttribute("style", `--width: ${width}; --height: ${height}`);
    slot.innerHTML = panel.svg;
  });
}

/** Buttons that zoom the first panel on the cloth, about its middle. @param {HTMLElement} cloth */
function zoomButtons(cloth) {
  let level = 0;
  /** @param {number} step */
  function zoom(step) {
    const view = /** @type {HTMLElement} */ (cloth.firstElementChild);
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    level = Math.max(0, Math.min(ZOOMS.length - 1, level + step));
    cloth.style.setProperty("--zoom", String(ZOOMS[level]));
    view.tabIndex = level ? 0 : -1;
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  }
  const [closer, further] = ["zoom-in", "zoom-out"].map((key) => ({ class: "zoom", "aria-label": say(key) }));
  return [button("−", () => zoom(-1), further), button("+", () => zoom(1), closer)];
}

/** `dock` stays in reach under the cloth, and `notes` go last. @param {HTMLElement} dock @param {HTMLElement[]} notes */
export function tabletop(dock, ...notes) {
  const [cloth, side, keys] = [h("div", { class: "cloth" }), h("div", { class: "side", tabindex: 0 }), h("div")];
  const key = folded(say("key"), keys);
  key.classList.add("card");
  key.hidden = true;
  const corner = h("div", { class: "corner" }, ...zoomButtons(cloth));
  const stage = h("div", { class: "stage" }, corner, cloth);
  const root = h("div", { class: "table" }, stage, dock, side, h("div", { class: "notes" }, ...notes, key));

  /** @param {Panel[]} panels */
  function show(panels) {
    const rest = panels.filter((panel) => panel.kind !== "key");
    const map = rest.find((panel) => panel.kind === "board" && sizeOf(panel).width > PHONE_PANEL);
    const inHand = rest.filter((panel) => panel.kind !== "panel");
    const onCloth = map ? [map] : inHand.length ? inHand : rest.slice(0, 2);
    root.classList.toggle("with-map", Boolean(map));
    key.hidden = rest.length === panels.length;
    withMotion(root, () => {
      lay(cloth, onCloth);
      lay(side, rest.filter((panel) => !onCloth.includes(panel)));
      lay(keys, panels.filter((panel) => panel.kind === "key"));
    });
  }
  return { root, corner, show };
}
