import { stepper } from "./stepper.js";

const byId = (id) => document.getElementById(id);
const { lines, frames } = JSON.parse(byId("data").textContent);
let current = 0;
let chosen;

// The address is "#12" for a move, and "#12/trick.smoke" for one of the rules at work in it.
const addressOf = (clause) => `#${current}/${clause}`;

// `runs` holds pairs: the first of some consecutive lines of SVG, and how many.
function drawing(runs) {
  let markup = "";
  for (let at = 0; at < runs.length; at += 2) markup += lines.slice(runs[at], runs[at] + runs[at + 1]).join("");
  return markup;
}

function sentence([text, clause]) {
  const item = document.createElement("li");
  item.appendChild(document.createElement("span")).textContent = text;
  const link = item.appendChild(document.createElement("a"));
  link.href = addressOf(clause);
  link.textContent = byId(clause).querySelector("h3 span").textContent;
  return item;
}

function show(move) {
  current = move;
  const frame = frames[current];
  const cited = new Set(frame.told.map(([, clause]) => clause));
  byId("table").innerHTML = drawing(frame.panels);
  byId("heading").textContent = frame.heading;
  byId("heading").classList.toggle("refused", frame.refused);
  byId("told").replaceChildren(...frame.told.map(sentence));
  byId("status").textContent = frame.status;
  byId("clauses").hidden = cited.size === 0;
  for (const clause of document.querySelectorAll(".clause")) {
    clause.hidden = !cited.has(clause.id);
    clause.classList.toggle("chosen", clause.id === chosen);
    clause.querySelector("header a").href = addressOf(clause.id);
  }
  try {
    history.replaceState(null, "", chosen ? addressOf(chosen) : `#${current}`);
  } catch {
    // A sandboxed frame, or a key held down, may be refused the address bar; the page works without it.
  }
  chosen = undefined;
}

const ids = ["first", "previous", "next", "last", "slider", "count"];
const { go } = stepper(Object.fromEntries(ids.map((id) => [id, byId(id)])), frames.length - 1, show);

function followAddress() {
  const [, move = current, clause] = /^#(\d+)(?:\/(.+))?$/.exec(location.hash) ?? [];
  chosen = clause;
  go(Number(move));
  document.querySelector(".chosen")?.scrollIntoView();
}

addEventListener("hashchange", followAddress);
// A second click on the same rule leaves the address as it is, so no "hashchange" comes.
addEventListener("click", (event) => event.target.closest("a")?.hash === location.hash && followAddress());
followAddress();
