// Plays a whole game of Talaia: this code in the first seat, bots in the others.
import { type Client, ServiceError } from "./client.js";
import type { Progress } from "./generated/service.js";
import type { TalaiaMove, TalaiaView } from "./generated/talaia.js";

const ILLEGAL_MOVE = 1;
const seat = 0;

/** Sell all that may be sold; otherwise make the first legal move. */
function choose(view: TalaiaView): TalaiaMove {
  const goods = (move: TalaiaMove) => (move.type === "Sell" ? move.cards.length : 0);
  return view.legal_moves.reduce((best, move) => (goods(move) > goods(best) ? move : best));
}

/** Prints the game as the first seat sees it, and returns its record. */
export async function playGame(client: Client): Promise<string> {
  const names = ["North", "East", "South"];
  let progress: Progress = await client.call("create", { game: "talaia", players: 3, names, seed: 7 });
  const { match } = progress;

  try {
    await client.call("play", { match, seat, move: "MA5" });
  } catch (error) {
    if (!(error instanceof ServiceError && error.details.code === ILLEGAL_MOVE)) throw error;
    console.log(`Refused under ${error.details.data?.clause}: ${error.message}`);
  }

  while (progress.to_act.length > 0) {
    const { to_act: [actor], move_count: since } = progress;
    if (actor === "chance") {
      progress = await client.call("chance", { match });
    } else if (actor === seat) {
      // The service's schema has what all games share; the game's own schema has the rest.
      const view = (await client.call("view", { match, seat })) as unknown as TalaiaView;
      progress = await client.call("play", { match, seat, move: choose(view).text });
    } else {
      progress = await client.call("bot", { match, seat: actor });
    }
    const { events } = await client.call("events", { match, seat, since });
    for (const { text } of events) console.log(text);
  }

  console.log(`Final scores: ${progress.scores.join(", ")}`);
  const { record } = await client.call("save", { match });
  await client.call("close", { match });
  return record;
}
