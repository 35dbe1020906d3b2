// A game at the table: bots and chance move one at a time, and a person's picks are turned into a move.
/** @import { Choice, Game, Prompt, Saved, Screen } from "./types.js" */
import { amendAddress, citedList, clauseLink, link, tableQuery } from "./address.js";
import { introduction, nameOf, say } from "./catalogue.js";
import { choiceButton, makeDock } from "./dock.js";
import { button, fill, h } from "./dom.js";
import { Match, tableLink } from "./match.js";
import { isLong, stayOf } from "./pace.js";
import { openRecord } from "./records.js";
import { call, messageOf, NO_SUCH_MATCH, Refused } from "./service.js";
import { tabletop } from "./tabletop.js";
import { highlight, kindOf, pieceNamed, watchTargets } from "./targets.js";

const MOVES_IN_THE_LOG = 16;
const MOST_SHORTCUTS = 6;

/** @param {Game} game @returns {Screen} */
export function playScreen(game) {
  const root = h("div");
  /** @type {ReturnType<typeof sitAt> | null} */
  let sitting = null;
  return {
    root,
    enter(query) {
      const match = Match.find(game, query.get("saved") ?? "");
      if (match !== sitting?.match) {
        sitting?.stop();
        sitting = match && sitAt(game, match);
        const back = h("a", { class: "button primary", href: link(game.name, "play") }, say("new-game"));
        fill(root, sitting?.root ?? h("div", { class: "sheet" }, h("p", { class: "error", role: "alert" }, say("no-such-game")), back));
      }
      sitting?.resume();
    },
    leave: () => sitting?.stop(),
  };
}

/** The final scores, with the winners first. @param {Saved} saved */
function standings({ names, progress: { scores, winners } }) {
  const rows = scores.map((score, seat) => ({ score, name: nameOf(names, seat), won: winners.includes(seat) }));
  rows.sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  const items = rows.map(({ score, name, won }) => h("li", { class: won && "won" }, h("span", {}, name), " ", h("strong", {}, String(score))));
  return h("section", { class: "card" }, h("h2", {}, say("final-scores")), h("ul", {}, ...items));
}

/** @param {Game} game @param {Match} match */
function sitAt(game, match) {
  const { saved, people } = match;
  const hotSeat = people.length > 1;
  /** The seat whose secrets are on the screen. */
  let viewer = people.length === 1 ? people[0] : null;
  /** The picks so far, and the prompt before each of them and after the last. @type {string[]} */
  let picked = [];
  /** @type {Prompt[]} */
  let prompts = [];
  /** Whether the last move is still to be seen through. */
  let moveUnseen = false;
  let running = new AbortController();

  const dock = makeDock(game, saved.table);
  const log = h("section", { class: "card log", tabindex: 0, hidden: game.memory_game });
  const newGame = () => h("a", { class: "button", href: link(game.name, "play", tableQuery(game, saved.table)) }, say("new-game"));
  const tools = h("div", { class: "row tools" }, button(say("save-record"), () => match.download()), newGame());
  const table = tabletop(dock.root, tools, log);
  if (people.length) table.corner.append(button(say("undo"), () => run(undo), { class: "undo" }));
  const root = h("div", {}, h("h1", { class: "unseen" }, introduction(game).title), table.root);

  /** Do one thing at a time: a new task stops the one before. @param {(signal: AbortSignal) => Promise<void>} task */
  async function run(task) {
    running.abort();
    const { signal } = (running = new AbortController());
    root.ariaBusy = "true";
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      match.reopen();
      if (error instanceof Refused && error.code === NO_SUCH_MATCH && task !== resume) return void run(resume);
      prompts = [];
      const ways = [button(say("try-again"), () => run(resume), { class: "primary" }), button(say("save-record"), () => match.download())];
      dock.show("fault", [messageOf(error)], ways);
    }
    if (!signal.aborted) awaitUser();
  }

  /** A redrawn table has lost the keyboard's place, so it goes to the next thing to do. */
  function awaitUser() {
    root.ariaBusy = "false";
    if (document.activeElement !== document.body || !root.classList.contains("by-keyboard")) return;
    const next = (picked.length ? dock.root.querySelector("button.choice.primary") : null) ?? root.querySelector(".choice, .dock button");
    /** @type {HTMLElement | null} */ (next)?.focus();
  }

  /** The first of chance and the bots that is to act. */
  const automatic = () => saved.progress.to_act.find((actor) => actor === "chance" || !people.includes(actor));

  /** @param {AbortSignal} signal */
  async function resume(signal) {
    if (!prompts.length) dock.show("waiting", [say("loading")]);
    if (moveUnseen) await showLastMove(signal);
    else if (automatic() !== undefined) await showStep([], signal);
    await playOn(signal);
  }

  /** @param {AbortSignal} signal */
  async function undo(signal) {
    await match.change((params) => call("undo", params));
    [picked, moveUnseen] = [[], false];
    if (hotSeat) viewer = null;
    dock.tell(null);
    await resume(signal);
  }

  /** @param {AbortSignal} signal */
  async function playOn(signal) {
    for (let actor; (actor = automatic()) !== undefined; ) {
      signal.throwIfAborted();
      if (actor !== "chance") dock.show("waiting", [say("thinking", { name: nameOf(saved.names, actor) })]);
      await match.change((params) => call("advance", params));
      await showLastMove(signal);
    }
    await showStep(picked, signal);
  }

  /** @param {AbortSignal} signal */
  async function showLastMove(signal) {
    [picked, prompts, moveUnseen] = [[], [], true];
    const { to_act } = saved.progress;
    // Between people's turns the screen shows only what all may see.
    if (hotSeat && !to_act.some((actor) => actor === viewer || actor === "chance")) viewer = null;
    const params = { ...(await match.params()), seat: viewer };
    const [{ scenes: [scene] }] = await Promise.all([call("scenes", params), updateLog(params, signal)]);
    signal.throwIfAborted();
    amendAddress(tableLink(game, saved));
    table.show(scene.panels);
    dock.tell(scene);
    const isWorthALook = scene.pause || isLong(scene) || (scene.route.length > 0 && scene.actor !== viewer);
    const stay = isWorthALook || automatic() !== undefined ? stayOf(scene, game.memory_game) : 0;
    await new Promise((resolve) => {
      const goOn = button(say("go-on"), () => resolve(null), { class: "primary timed", style: stay < Infinity ? `--stay: ${stay}ms` : "" });
      dock.show(scene.pause ? "pause" : "waiting", [], [scene.pause && goOn]);
      if (scene.pause) (scrollTo(0, 0), awaitUser());
      if (stay === 0) resolve(null);
      else if (stay < Infinity) setTimeout(resolve, stay);
    });
    signal.throwIfAborted();
    root.ariaBusy = "true";
    moveUnseen = false;
    if (scene.pause && game.memory_game) dock.tell(null);
  }

  /** A memory game has no log. @param {{ match: number, seat: number | null }} params @param {AbortSignal} signal */
  async function updateLog(params, signal) {
    if (game.memory_game) return;
    const { events } = await call("events", { ...params, since: Math.max(0, saved.progress.move_count - MOVES_IN_THE_LOG) });
    const told = events.map(({ text, event }) => ({ text, clause: event.clause })).reverse();
    if (!signal.aborted) fill(log, h("h2", {}, say("log")), citedList(game, saved.table, told));
  }

  /** Show the viewer's prompt after these picks, or make the move that they spell. @param {string[]} picks @param {AbortSignal} signal */
  async function showStep(picks, signal) {
    const params = { ...(await match.params()), seat: viewer };
    const prompt = await call("prompt", { ...params, picked: picks });
    signal.throwIfAborted();
    if (prompt.move && viewer !== null) {
      const move = { seat: viewer, move: prompt.move.text, seen: prompt.move_count };
      [picked, prompts] = [[], []];
      await match.change((params) => call("play", { ...params, ...move }));
      if (scrollY > innerHeight / 3) scrollTo(0, 0);
      await showLastMove(signal);
      return playOn(signal);
    }
    const [panels] = await Promise.all([call("picture", { ...params, picked: picks }), picks.length || updateLog(params, signal)]);
    signal.throwIfAborted();
    [picked, prompts] = [picks, [...prompts.slice(0, picks.length), prompt]];
    table.show(panels);
    showPrompt(prompt);
  }

  /** @param {Prompt} prompt */
  function showPrompt({ text, choices }) {
    const [next] = saved.progress.to_act;
    if (next === undefined) {
      const review = button(say("go-over"), () => openRecord(game, saved.record), { class: "primary" });
      dock.show("over", [text], [review, newGame()]);
      fill(table.result, standings(saved));
      scrollTo(0, 0);
    } else if (viewer !== null && choices.length) {
      const back = picked.length > 0 && button(say("take-back"), () => pick(picked.slice(0, -1)), { class: "quiet" });
      const buttons = asButtons(choices).map((choice) => choiceButton(choice, () => pick([...picked, choice.id])));
      dock.show("turn", [h("span", { class: "who" }, nameOf(saved.names, viewer)), text], [...buttons, back]);
    } else if (next !== "chance" && automatic() === undefined) {
      const name = nameOf(saved.names, next);
      const uncover = () => ((viewer = next), run(playOn));
      dock.show("cover", [say("pass-to", { name })], [button(say("uncover", { name }), uncover, { class: "primary" })]);
    } else dock.show("waiting", [text]);
  }

  /** The choices with no piece, and a few whose pieces may be off a phone's screen. @param {Choice[]} choices */
  function asButtons(choices) {
    const far = choices.filter(({ target }) => target && !pieceNamed(root, target)?.closest(".is-board, .is-hand"));
    return choices.filter((choice) => !choice.target || (far.length <= MOST_SHORTCUTS && far.includes(choice)));
  }

  /** A click that comes while the last one is being answered is dropped. @param {string[]} picks */
  function pick(picks) {
    if (root.ariaBusy !== "true") run((signal) => showStep(picks, signal));
  }

  /** A piece is picked, or put back, or picked in place of another of its kind; or it says why not. @param {string} target */
  function clicked(target) {
    const blocked = prompts.at(-1)?.blocked.find((each) => each.target === target);
    if (blocked) return fill(dock.remark, h("span", { class: "refused" }, blocked.text), " ", clauseLink(game, saved.table, blocked.clause));
    for (let count = prompts.length - 1; count >= 0; count--) {
      const choice = prompts[count].choices.find((each) => each.target === target);
      const earlier = prompts[count].choices.find((each) => each.id === picked[count]);
      if (choice && (!earlier || kindOf(earlier.target) === kindOf(target))) {
        return pick([...picked.slice(0, count), ...(choice === earlier ? [] : [choice.id])]);
      }
    }
  }

  /** @param {Choice | undefined} choice */
  function preview(choice) {
    highlight(root, choice?.preview?.targets ?? []);
    if (choice?.target && choice.preview) fill(dock.remark, choice.preview.text);
  }

  watchTargets(root, clicked, (target, id) => preview(prompts.at(-1)?.choices.find((each) => each.id === id || (target && each.target === target))));
  root.addEventListener("pointerdown", () => root.classList.remove("by-keyboard"));
  root.addEventListener("keydown", (event) => {
    root.classList.add("by-keyboard");
    if (event.key === "Escape" && picked.length) pick(picked.slice(0, -1));
  });

  return {
    match,
    root,
    resume: () => void run(resume),
    stop: () => running.abort(),
  };
}
