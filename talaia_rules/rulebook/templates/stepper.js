// The buttons, slider and keys that step through moves. The stepping page and the table in a browser share it.

/** @typedef {"first" | "previous" | "next" | "last"} Way */

/** @type {Map<string, Way>} */
const KEYS = new Map([["Home", "first"], ["ArrowLeft", "previous"], ["ArrowRight", "next"], ["End", "last"]]);

/**
 * `show` is called with each move that the user goes to, from 0 to `last`.
 * @param {Record<Way, HTMLElement> & { slider: HTMLInputElement, count: HTMLElement }} controls
 * @param {number} last @param {(move: number) => void} show
 */
export function stepper(controls, last, show) {
  let current = 0;
  const within = (/** @type {number} */ move) => Math.max(0, Math.min(last, move));
  const ways = { first: () => 0, previous: () => current - 1, next: () => current + 1, last: () => last };

  /** @param {number} wanted */
  function go(wanted) {
    current = within(wanted);
    controls.slider.value = String(current);
    controls.count.textContent = `${current} / ${last}`;
    for (const way of KEYS.values()) controls[way].setAttribute("aria-disabled", String(within(ways[way]()) === current));
    show(current);
  }

  controls.slider.max = String(last);
  controls.slider.addEventListener("input", () => go(Number(controls.slider.value)));
  for (const way of KEYS.values()) controls[way].addEventListener("click", () => go(ways[way]()));
  addEventListener("keydown", (event) => {
    const way = KEYS.get(event.key);
    const isTyping = event.target instanceof Element && event.target.matches("select, textarea");
    if (!way || isTyping || event.altKey || event.ctrlKey || event.metaKey || !controls.slider.offsetParent) return;
    event.preventDefault();
    go(ways[way]());
  });
  return { go, current: () => current };
}
