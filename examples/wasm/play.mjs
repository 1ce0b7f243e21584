// The computer plays itself. Usage: node play.mjs MANCALA.WASM [RULES]
import { readFileSync } from "node:fs";
import process from "node:process";
import { Mancala, MancalaError, NORTH, SOUTH } from "./mancala.mjs";

/** @param {import("./mancala.mjs").Game} game */
function playOut(game) {
  while (!game.over) {
    const { move, seeds } = game.search({ depth: game.mover === SOUTH ? 8 : 4, seed: 1 });
    const name = game.moveName(move);
    game.play(move);
    console.log(`${name} ${seeds.toFixed(2).padStart(7)}  ${game.position}`);
  }
  const result = ["South wins", "North wins", "A draw"][game.winner];
  console.log(`${result}, ${game.score(SOUTH)}-${game.score(NORTH)}`);
}

const [wasm, rules = "kalah"] = process.argv.slice(2);
if (wasm === undefined) {
  console.error("usage: node play.mjs MANCALA.WASM [RULES]");
  process.exit(2);
}
try {
  const game = new Mancala(new WebAssembly.Module(readFileSync(wasm))).newGame(rules);
  playOut(game);
  game.free();
} catch (error) {
  if (!(error instanceof MancalaError)) throw error;
  console.error(error.message);
  process.exit(1);
}
