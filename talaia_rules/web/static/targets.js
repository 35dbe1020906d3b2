// Pointing at the pieces in a picture, by touch, mouse or keyboard.

const ARROWS = new Map([["ArrowLeft", -1], ["ArrowUp", -1], ["ArrowRight", 1], ["ArrowDown", 1]]);

/** @param {Event} event */
function pieceOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.closest("svg :is(.choice, .picked, .blocked)") ?? target.closest("[data-target]");
}

/** @param {Event} event */
const targetOf = (event) => pieceOf(event)?.getAttribute("data-target") ?? null;

/**
 * `pointed` is told of the piece, or of the choice's button, that is under the pointer or has the focus.
 * @param {HTMLElement} root @param {(target: string) => void} picked
 * @param {(target: string | null, choice: string | undefined) => void} pointed
 */
export function watchTargets(root, picked, pointed) {
  root.addEventListener("click", (event) => {
    const target = targetOf(event);
    if (target) picked(target);
  });
  for (const kind of ["pointerover", "focusin"]) {
    root.addEventListener(kind, (event) => pointed(targetOf(event), /** @type {Element} */ (event.target).closest("button")?.dataset.choice));
  }
  root.addEventListener("keydown", (event) => {
    const [piece, target, step] = [pieceOf(event), targetOf(event), ARROWS.get(event.key)];
    if (!piece || !target || event.altKey || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!step) return picked(target);
    // Tab goes from choice to choice. The arrows also reach the blocked pieces, to hear why.
    const all = /** @type {SVGElement[]} */ ([...root.querySelectorAll("svg :is(.choice, .blocked)")]);
    const next = all.at((all.findIndex((each) => each === piece) + step) % all.length);
    if (next && !next.hasAttribute("tabindex")) next.tabIndex = -1;
    next?.focus();
  });
}

/** A target is its kind, a colon, and which one. @param {string | null | undefined} target */
export const kindOf = (target) => target?.split(":")[0];

/** @param {Element} root @param {string} target */
export const pieceNamed = (root, target) => root.querySelector(`[data-target="${CSS.escape(target)}"]`);

/** Light these targets, and no others. @param {Element} root @param {string[]} targets */
export function highlight(root, targets) {
  for (const piece of root.querySelectorAll(".lit")) piece.classList.remove("lit");
  for (const target of targets) pieceNamed(root, target)?.classList.add("lit");
}
