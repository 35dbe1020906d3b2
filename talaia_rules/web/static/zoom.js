// Zooming a picture that is too wide to be read on a phone.
import { say } from "./catalogue.js";
import { button } from "./dom.js";

const PHONE_PANEL = 400;
const ZOOMS = [1, 1.6, 2.4, 3.4];

/** @param {string} svg */
export function sizeOf(svg) {
  const [, width, height] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(svg) ?? [];
  return { width: Number(width), height: Number(height) };
}

/** @param {string} svg */
export const isWide = (svg) => sizeOf(svg).width > PHONE_PANEL;

/** Buttons that zoom the first picture in `place`, about its middle. @param {HTMLElement} place */
export function zoomButtons(place) {
  let level = 0;
  /** @param {number} step */
  function zoom(step) {
    const view = /** @type {HTMLElement} */ (place.firstElementChild);
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    level = Math.max(0, Math.min(ZOOMS.length - 1, level + step));
    place.style.setProperty("--zoom", String(ZOOMS[level]));
    view.tabIndex = level ? 0 : -1;
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  }
  const [closer, further] = ["zoom-in", "zoom-out"].map((key) => ({ class: "zoom", "aria-label": say(key) }));
  return [button("−", () => zoom(-1), further), button("+", () => zoom(1), closer)];
}
