// Plays a whole game of Talaia: this code in the first seat, bots in the others.
import type { Client } from "./client.js";
import type { Progress } from "./generated/service.js";
import type { TalaiaMove, TalaiaView } from "./generated/talaia.js";

const seat = 0;

/** Sell all that may be sold; otherwise make the first legal move. */
function choose(view: TalaiaView): TalaiaMove {
  const goods = (move: TalaiaMove) => (move.type === "Sell" ? move.cards.length : 0);
  return view.legal_moves.reduce((best, move) => (goods(move) > goods(best) ? move : best));
}

/** Prints the game as the first seat sees it, and returns its record. */
export async function playGame(client: Client): Promise<string> {
  const names = ["North", "East", "South"];
  const match = await client.create({ game: "talaia", players: 3, names, bots: [null, "heuristic"], seed: 7 });

  try {
    await match.call("play", { seat, move: "MA5" });
  } catch (error) {
    if (match.refusedUnder(error) !== "turn.order") throw error;
    console.log("Refused under turn.order: the cards are not dealt yet.");
  }

  let progress: Progress = await match.call("summary", {});
  while (progress.to_act.length > 0) {
    const seen = progress.move_count;
    if (progress.to_act.includes(seat)) {
      const view = await match.call("view", { seat });
      progress = await match.call("play", { seat, move: choose(view).text, seen });
    } else {
      progress = await match.call("advance", {});
    }
    const { events } = await match.call("events", { seat, since: seen });
    for (const { event, text } of events) console.log(event.type === "RoundBegan" ? `\n${text}` : text);
  }

  console.log(`Final scores: ${progress.scores.join(", ")}`);
  const { record } = await match.call("save", {});
  await match.call("close", {});
  return record;
}
