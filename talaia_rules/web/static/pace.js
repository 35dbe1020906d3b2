// How long each move stays on the table before the next.
/** @import { Scene } from "./types.js" */
import { preferences } from "./storage.js";

const FACTORS = new Map([["slow", 1.8], ["fast", 0.45], ["instant", 0]]);
const [CHANCE_MOVE, SEAT_MOVE, SHORTEST_PAUSE, PAUSE, PER_LETTER] = [250, 850, 1200, 1500, 10];

/** @param {Scene} scene */
export const isLong = (scene) => scene.sentences.length > 6;

/** In milliseconds. A pause that is `Infinity` lasts until the user goes on. @param {Scene} scene @param {boolean} memoryGame */
export function stayOf(scene, memoryGame) {
  const factor = FACTORS.get(preferences.pace ?? "") ?? 1;
  if (scene.pause) {
    const letters = scene.sentences.reduce((sum, each) => sum + each.text.length, 0);
    return preferences.pauses === "wait" || isLong(scene) ? Infinity : Math.max(SHORTEST_PAUSE, factor * (PAUSE + PER_LETTER * letters));
  }
  if (isLong(scene) || (memoryGame && scene.actor !== "chance")) return factor * 2 * SEAT_MOVE;
  return factor * (scene.actor === "chance" ? CHANCE_MOVE : SEAT_MOVE);
}
