// The strip under the table that speaks to the player: what has just happened, what to do, and the buttons.
/** @import { Child } from "./dom.js" */
/** @import { Choice, Game, Scene, Table } from "./types.js" */
import { citedList } from "./address.js";
import { button, fill, h } from "./dom.js";
import { isLong } from "./pace.js";

/** @param {Game} game @param {Table} table */
export function makeDock(game, table) {
  const [news, line, remark] = [h("div", { class: "news", tabindex: 0 }), h("p", { class: "prompt" }), h("p", { class: "remark" })];
  const buttons = h("div", { class: "row" });
  const root = h("div", { class: "dock" }, h("div", { "aria-live": "polite" }, news, line, remark), buttons);
  return {
    root,
    remark,
    /**
     * @param {"waiting" | "pause" | "cover" | "turn" | "over" | "fault"} state
     * @param {Child[]} words @param {Child[]} actions
     */
    show(state, words, actions = []) {
      root.dataset.state = state;
      fill(line, ...words);
      fill(remark);
      fill(buttons, ...actions);
      const chief = news.querySelector(".long .chief");
      if (chief instanceof HTMLElement) news.scrollTop = /** @type {HTMLElement} */ (chief.previousElementSibling ?? chief).offsetTop;
    },
    /** Tell of a move. Its chief sentence stays in view after the others. @param {Scene | null} scene */
    tell(scene) {
      if (!scene?.sentences.length) return fill(news);
      const weighty = scene.sentences.filter((each) => each.importance !== "minor");
      const told = isLong(scene) && weighty.length ? weighty : scene.sentences;
      const chief = told.findLast((each) => each.importance === "milestone") ?? weighty[0] ?? told[0];
      const list = citedList(game, table, told);
      list.classList.toggle("long", isLong(scene));
      list.children[told.indexOf(chief)].classList.add("chief");
      fill(news, list);
    },
  };
}

/** A choice that has a piece gets a lesser button, as a shortcut to it. @param {Choice} choice @param {() => void} pick */
export function choiceButton({ id, label, target, preview }, pick) {
  const words = h("span", {}, label, preview && h("small", {}, preview.text));
  return button(words, pick, { class: target ? "choice shortcut" : "choice primary", "data-choice": id });
}
