// Plays through a `talaia-rules serve` process, and saves the game as build/stdio.toml.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Client } from "./client.js";
import { playGame } from "./game.js";

const service = spawn("talaia-rules", ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: service.stdout })[Symbol.asyncIterator]();

// Replies come in the order of their requests, so there is no need to match ids.
const client = new Client(async (line) => {
  service.stdin.write(line + "\n");
  const reply = await replies.next();
  if (reply.done) throw new Error("the service has stopped");
  return reply.value;
});

try {
  writeFileSync("build/stdio.toml", await playGame(client));
} finally {
  service.stdin.end();
}
