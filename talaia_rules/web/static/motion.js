// Pieces slide from where they were to where they are, so that the eye can follow a move.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The pieces that can be told apart, by target. Cells never move. @param {Element} root */
function pieces(root) {
  /** @type {Map<string | undefined, SVGGElement | null>} */
  const found = new Map();
  for (const piece of /** @type {NodeListOf<SVGGElement>} */ (root.querySelectorAll("[data-target]:not(.cell)"))) {
    found.set(piece.dataset.target, found.has(piece.dataset.target) ? null : piece);
  }
  return found;
}

/** @param {Element} root @param {() => void} redraw */
export function withMotion(root, redraw) {
  if (stillness.matches) return redraw();
  const before = new Map([...pieces(root)].map(([target, piece]) => [target, piece?.getBoundingClientRect()]));
  redraw();
  const moves = [...pieces(root)].map(([target, piece]) => {
    const [from, to] = [before.get(target), piece?.getBoundingClientRect()];
    const scale = /** @type {SVGGraphicsElement | null} */ (piece?.parentNode)?.getScreenCTM()?.inverse();
    if (!from || !to || !scale) return { piece, start: before.has(target) ? null : { opacity: 0 } };
    const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
    const translate = `${scale.a * x + scale.c * y}px ${scale.b * x + scale.d * y}px`;
    return { piece, start: Math.hypot(x, y) > 12 ? { translate } : null };
  });
  for (const { piece, start } of moves) {
    if (start) piece?.animate([{ ...start, offset: 0 }], { duration: 280, easing: "ease-out" });
  }
}
