// Tests the JavaScript module. Usage: node javascript.mjs MANCALA.WASM
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import test from "node:test";
import { Mancala, NORTH, SOUTH } from "../../examples/wasm/mancala.mjs";

const mancala = new Mancala(new WebAssembly.Module(readFileSync(process.argv[2])));

test("a move is played, saved, loaded and undone", () => {
  const game = mancala.newGame("kalah");
  const opening = game.position;
  assert.equal(game.moveName(2), "C");
  game.play(2);
  assert.equal(game.position, "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S");
  assert.deepEqual(game.legalMoves(), [0, 1, 3, 4, 5]);
  const loaded = mancala.loadGame(game.save());
  assert.equal(loaded.position, game.position);
  loaded.undo();
  assert.equal(loaded.position, opening);
});

test("a failure is an exception that names its cause", () => {
  assert.throws(() => mancala.newGame("owari-é"), { name: "MancalaError", message: /owari/ });
  const game = mancala.newGame("kalah");
  game.play(2);
  assert.throws(() => game.play(2), { status: "empty-pit" });
  assert.throws(() => game.play("A"), TypeError);
  assert.throws(() => game.search({ dept: 3 }), TypeError);
  assert.throws(() => game.search({ depth: -1 }), { status: "range" });
  game.free();
  assert.throws(() => game.play(0), { status: "null" });
});

test("a deep search plays a small game to its known value", () => {
  const game = mancala.newGame("kalah,seeds=1");
  assert.equal(game.search({ depth: 60 }).seeds, 2);
  while (!game.over) game.play(game.search({ depth: 60 }).move);
  assert.equal(game.score(SOUTH) - game.score(NORTH), 2);
  assert.equal(game.winner, SOUTH);
  assert.deepEqual(game.legalMoves(), []);
});

test("a time limit ends a search, so the clock runs", () => {
  assert.ok(mancala.newGame("oware").search({ movetime: 20 }).nodes > 0);
});
