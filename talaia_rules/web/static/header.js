// The bar at the top: the way to each screen, and the user's preferences.
/** @import { Game } from "./types.js" */
import { catalogue, introduction, language, say } from "./catalogue.js";
import { field, h, select } from "./dom.js";
import { prefer, preferences } from "./storage.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
darkSystem.addEventListener("change", applyPreferences);

export function applyPreferences() {
  const theme = preferences.theme || (darkSystem.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  document.documentElement.lang = language();
}

/** @param {keyof typeof preferences} key @param {[string, string][]} choices @param {string} chosen */
function preference(key, choices, chosen) {
  const control = select(choices, chosen, key);
  control.addEventListener("change", () => {
    prefer(key, control.value);
    applyPreferences();
    if (key === "lang") dispatchEvent(new Event("translate"));
  });
  return field(say(key), control);
}

function settings() {
  /** @type {(key: string, values: string[]) => [string, string][]} */
  const worded = (key, values) => values.map((value) => [value, say(`${key}-${value || "usual"}`)]);
  const panel = h(
    "div",
    { class: "card" },
    preference("lang", Object.entries(catalogue.words).map(([code, words]) => [code, words["own-name"]]), language()),
    preference("theme", worded("theme", ["", "light", "dark"]), preferences.theme ?? ""),
    preference("pace", worded("pace", ["slow", "", "fast", "instant"]), preferences.pace ?? ""),
    preference("pauses", worded("pauses", ["", "wait"]), preferences.pauses ?? ""),
  );
  const summary = h("summary", { "aria-label": say("settings"), title: say("settings") }, h("span"));
  const menu = h("details", { class: "settings" }, summary, panel);
  menu.addEventListener("keydown", (event) => event.key === "Escape" && ((menu.open = false), summary.focus()));
  return menu;
}

addEventListener("pointerdown", (event) => {
  const menu = document.querySelector("details.settings");
  if (menu && !event.composedPath().includes(menu)) menu.removeAttribute("open");
});

/** @param {Game | undefined} game @param {string} current */
export function header(game, current) {
  const tabs = (game ? ["play", "ask", "records", "rules"] : []).map((tab) =>
    h("a", { "data-tab": tab, "aria-current": tab === current && "page" }, say(tab)),
  );
  const title = h("span", {}, game ? introduction(game).title : "talaia-rules");
  const home = h("a", { class: "home", href: "#/", title: say("all-games") }, h("img", { src: "icon.svg", alt: say("all-games") }), title);
  return h("header", { class: "bar" }, home, game && h("nav", { "aria-label": say("screens") }, ...tabs), settings());
}
