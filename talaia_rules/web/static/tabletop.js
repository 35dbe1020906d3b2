// Lays the library's panels out as a table: the board and the hand on the cloth, and the rest beside them.
/** @import { Panel } from "./types.js" */
import { say } from "./catalogue.js";
import { button, fill, h } from "./dom.js";
import { withMotion } from "./motion.js";
import { isWide, sizeOf, zoomButtons } from "./zoom.js";

/** The drawing that each slot holds. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Only a panel that has changed is drawn again. @param {HTMLElement} place @param {Panel[]} panels */
function lay(place, panels) {
  while (place.children.length > panels.length) place.lastElementChild?.remove();
  panels.forEach((panel, index) => {
    const slot = place.children[index] ?? place.appendChild(h("div"));
    if (drawn.get(slot) === panel.svg) return;
    const { width, height } = sizeOf(panel.svg);
    drawn.set(slot, panel.svg);
    slot.className = `slot is-${panel.kind}`;
    slot.setAttribute("style", `--width: ${width}; --height: ${height}`);
    slot.innerHTML = panel.svg;
  });
}

/** `dock` stays in reach under the cloth, and `notes` go last. @param {HTMLElement} dock @param {HTMLElement[]} notes */
export function tabletop(dock, ...notes) {
  const [cloth, side, keys, result] = [h("div", { class: "cloth" }), h("div", { class: "side", tabindex: 0 }), h("div"), h("div", { class: "result" })];
  const close = button(say("close"), () => key.close());
  const key = h("dialog", { class: "card legend", "aria-label": say("key") }, h("header", {}, h("h2", {}, say("key")), close), keys);
  key.addEventListener("click", (event) => event.target === key && key.close());
  const openKey = button(say("key"), () => key.showModal());
  openKey.hidden = true;
  const corner = h("div", { class: "corner" }, ...zoomButtons(cloth), openKey);
  const stage = h("div", { class: "stage" }, corner, result, cloth);
  const root = h("div", { class: "table" }, stage, dock, side, h("div", { class: "notes" }, ...notes), key);

  /** @param {Panel[]} panels */
  function show(panels) {
    const rest = panels.filter((panel) => panel.kind !== "key");
    const map = rest.find((panel) => panel.kind === "board" && isWide(panel.svg));
    const inHand = rest.filter((panel) => panel.kind !== "panel");
    const onCloth = map ? [map] : inHand.length ? inHand : rest.slice(0, 2);
    root.classList.toggle("with-map", Boolean(map));
    openKey.hidden = rest.length === panels.length;
    fill(result);
    withMotion(root, () => {
      lay(cloth, onCloth);
      lay(side, rest.filter((panel) => !onCloth.includes(panel)));
      lay(keys, panels.filter((panel) => panel.kind === "key"));
    });
  }
  return { root, corner, result, show };
}
