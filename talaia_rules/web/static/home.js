// The first screen: the games' boxes.
/** @import { Game, Screen } from "./types.js" */
import { link } from "./address.js";
import { catalogue, introduction, say } from "./catalogue.js";
import { drawing, h } from "./dom.js";

/** A game's art, title and tagline. @param {Game} game @param {"h1" | "h2"} heading */
export function boxLid(game, heading) {
  const { cover, title, tagline, house } = introduction(game);
  const words = [h(heading, {}, title), h("p", {}, tagline), house && h("p", { class: "passage house" }, house)];
  return h("div", { class: "lid" }, drawing(cover ?? "", "art"), ...words);
}

/** @param {Game} game */
function box(game) {
  const ways = ["play", "ask", "rules"].map((screen) =>
    h("a", { class: screen === "play" ? "button primary" : "button", href: link(game.name, screen) }, say(screen)),
  );
  const style = `--game: ${introduction(game).colour}`;
  return h("article", { class: "box tinted", style }, boxLid(game, "h2"), h("div", { class: "row" }, ...ways));
}

/** @returns {Screen} */
export function homeScreen() {
  const credits = catalogue.games.map((game) => h("p", {}, introduction(game).credit));
  const root = h(
    "div",
    { class: "sheet welcome" },
    h("h1", {}, say("welcome")),
    h("p", { class: "lead" }, say("welcome-lead")),
    h("div", { class: "boxes" }, ...catalogue.games.map(box)),
    h("footer", {}, h("p", {}, say("no-accounts")), ...credits),
  );
  return { root, enter() {} };
}
