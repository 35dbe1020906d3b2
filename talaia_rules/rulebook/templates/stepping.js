"use strict";
const byId = (id) => document.getElementById(id);
const { lines, frames } = JSON.parse(byId("data").textContent);
const last = frames.length - 1;
let current = 0;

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

function show(wanted, chosen) {
  current = Math.max(0, Math.min(last, wanted));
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
  byId("slider").value = current;
  byId("count").textContent = `${current} / ${last}`;
  for (const [id, target] of Object.entries(targets)) {
    byId(id).setAttribute("aria-disabled", target() === current || target() < 0 || target() > last);
  }
}

function go(wanted) {
  show(wanted);
  try {
    history.replaceState(null, "", `#${current}`);
  } catch {
    // A sandboxed frame, or a key held down, may be refused the address bar; the page works without it.
  }
}

function followAddress() {
  const address = /^(?:#(\d+)(?:\/(.+))?)?$/.exec(location.hash);
  if (!address) return;
  show(Number(address[1] ?? 0), address[2]);
  document.querySelector(".chosen")?.scrollIntoView();
}

const targets = { first: () => 0, previous: () => current - 1, next: () => current + 1, last: () => last };
const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
for (const [id, target] of Object.entries(targets)) byId(id).addEventListener("click", () => go(target()));
byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(targets[keys[event.key]]());
});
addEventListener("hashchange", followAddress);
// A second click on the same rule leaves the address as it is, so no "hashchange" comes.
addEventListener("click", (event) => event.target.closest("a")?.hash === location.hash && followAddress());
show(0);
followAddress();
