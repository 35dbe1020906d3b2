// The search box, and examples that fold away on a phone. The book reads whole without this script.
const search = document.getElementById("search");
const [input, results, verdict] = search.children;
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const rules = [...document.querySelectorAll(".clause")].map((rule) => ({
  id: rule.id,
  heading: rule.querySelector("h3"),
  title: folded(rule.querySelector("h3").textContent),
  text: folded(rule.textContent),
}));

input.addEventListener("input", () => {
  const words = folded(input.value).split(/\s+/).filter(Boolean);
  const inTitle = (rule) => words.filter((word) => rule.title.includes(word)).length;
  const found = rules.filter((rule) => words.length && words.every((word) => rule.text.includes(word)));
  results.replaceChildren(...found.sort((a, b) => inTitle(b) - inTitle(a)).map((rule) => {
    const item = document.createElement("li"), link = item.appendChild(document.createElement("a"));
    link.href = `#${rule.id}`;
    link.append(...rule.heading.cloneNode(true).childNodes);
    return item;
  }));
  verdict.textContent = words.length && !found.length ? verdict.dataset.nothing : "";
});
input.addEventListener("keydown", (event) => event.key === "Enter" && results.querySelector("a")?.click());
search.hidden = false;

const unfold = (open) => document.querySelectorAll("details").forEach((example) => { example.open = open; });
if (matchMedia("screen and (max-width: 40rem)").matches) unfold(false);
addEventListener("beforeprint", () => unfold(true));
