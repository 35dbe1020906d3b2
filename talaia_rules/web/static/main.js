// Shows the screen that the address names. A screen that is left stays as it was, ready for Back.
/** @import { Game, Screen } from "./types.js" */
import { currentAddress, link, tableIn, tableQuery } from "./address.js";
import { askScreen } from "./ask.js";
import { catalogue, gameNamed, introduction, say } from "./catalogue.js";
import { h } from "./dom.js";
import { applyPreferences, header } from "./header.js";
import { homeScreen } from "./home.js";
import { dismiss, notices, notify } from "./notices.js";
import { playScreen } from "./play.js";
import { recordsScreen } from "./records.js";
import { rulesScreen } from "./rules.js";
import { setupScreen } from "./setup.js";
import { preferences } from "./storage.js";

/** @type {Map<string, (game: Game) => Screen>} */
const MAKERS = new Map(Object.entries({ play: setupScreen, table: playScreen, ask: askScreen, records: recordsScreen, rules: rulesScreen }));

/** @type {Map<string, Screen>} */
const screens = new Map();
/** The address to which each tab of the header goes back. @type {Map<string, string>} */
const lastAddresses = new Map();
/** @type {Screen | undefined} */
let shown;

const main = h("main", { tabindex: -1 });
let bar = h("header");
document.body.replaceChildren(bar, notices, main);

/** @param {string} screen */
const tabOf = (screen) => (screen === "table" ? "play" : screen);

async function followAddress() {
  const { game: name, screen, query } = currentAddress();
  const make = MAKERS.get(screen);
  const game = make && gameNamed(name);
  if (name && !game) notify("address", say("bad-link", { address: location.hash.split("?")[0].slice(0, 80) }));
  else dismiss("address");

  const key = game ? `${name}/${screen}` : "";
  const next = screens.get(key) ?? (game ? make(game) : homeScreen());
  const isAnother = next !== shown;
  screens.set(key, next);
  if (isAnother) {
    shown?.leave?.();
    bar.replaceWith((bar = header(game, tabOf(screen))));
    document.title = game ? `${introduction(game).title} · ${say(tabOf(screen))}` : say("welcome");
    document.documentElement.style.setProperty("--game", game ? introduction(game).colour : null);
    if (!next.root.isConnected) main.append(next.root);
    for (const { root } of screens.values()) root.hidden = root !== next.root;
    if (shown) main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  shown = next;
  noteAddress();
  const place = history.state?.scroll;
  await next.enter(query);
  if (place !== undefined && shown === next) scrollTo(0, place);
}

function noteAddress() {
  const { game: name, screen, query } = currentAddress();
  const game = gameNamed(name);
  if (!game) return;
  lastAddresses.set(`${name}/${tabOf(screen)}`, location.hash);
  // The rules are those of the table that the user comes from.
  if (screen !== "rules") lastAddresses.set(`${name}/rules`, link(name, "rules", tableQuery(game, tableIn(game, query))));
  for (const tab of bar.querySelectorAll("nav a")) {
    const to = tab.getAttribute("data-tab") ?? "";
    tab.setAttribute("href", lastAddresses.get(`${name}/${to}`) ?? link(name, to));
  }
}

history.scrollRestoration = "manual";
addEventListener("click", (event) => {
  if (event.composedPath().some((each) => each instanceof HTMLAnchorElement)) history.replaceState({ scroll: scrollY }, "");
}, { capture: true });
addEventListener("hashchange", followAddress);
addEventListener("amended", noteAddress);
addEventListener("translate", () => {
  screens.clear();
  main.replaceChildren();
  followAddress();
});

// A shared link opens in its own language, unless the visitor has chosen one.
preferences.lang ??= currentAddress().query.get("lang") ?? undefined;
if (!location.hash && catalogue.games.length === 1) history.replaceState(null, "", link(catalogue.games[0].name, "play"));
applyPreferences();
followAddress();
