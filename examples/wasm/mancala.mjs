// libmancala from JavaScript. It needs only WebAssembly, so it has no access to files.

/**
 * @typedef {(...parameters: (number | bigint)[]) => number} Export
 * @typedef {{level?: number, depth?: number, nodes?: number, movetime?: number, seed?: number}}
 *   SearchOptions
 * @typedef {{move: number, seeds: number, proven: boolean, depth: number, nodes: number}} Choice
 */

export const SOUTH = 0;
export const NORTH = 1;
export const NOBODY = 2;

// The numbers and layouts of the C headers, which never change.
const ERROR_MEMORY = -2;
const ERROR_BUFFER = -4;
const SCOPE_SEARCH = 1;
const ERROR = { bytes: 256, message: 12 };
const INFO = { bytes: 40, best: 4, centiseeds: 8, lower: 12, upper: 16, depth: 20, nodes: 24 };

export class MancalaError extends Error {
  /**
   * @param {string} status A stable name, such as "empty-pit".
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.name = "MancalaError";
    this.status = status;
  }
}

/** Passes arguments and results through the module's memory. */
class Bridge {
  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.c = /** @type {Record<string, Export>} */ (exports);
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  }

  /** Any call may grow the memory, which spoils a view made before it. */
  get view() {
    return new DataView(this.memory.buffer);
  }

  /** @param {number} address Of text that ends in a NUL. */
  string(address) {
    const bytes = new Uint8Array(this.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Passes on a result that is not negative, and throws for one that is.
   * @param {number} status
   * @param {number} [error] The address of the call's mancala_error.
   */
  check(status, error) {
    if (status >= 0) return status;
    const message = error ? error + ERROR.message : this.c.mancala_status_message(status);
    throw new MancalaError(this.string(this.c.mancala_status_name(status)), this.string(message));
  }

  /**
   * @template T
   * @param {number} bytes
   * @param {(address: number) => T} use
   */
  withMemory(bytes, use) {
    const address = this.c.malloc(bytes) >>> 0;
    if (address === 0) this.check(ERROR_MEMORY);
    try {
      return use(address);
    } finally {
      this.c.free(address);
    }
  }

  /**
   * Gives the 32-bit number or handle that a call writes.
   * @param {(output: number) => unknown} call
   */
  output(call) {
    return this.withMemory(4, (address) => {
      call(address);
      return this.view.getInt32(address, true);
    });
  }

  /**
   * Gives the handle or move that a parser makes of some text.
   * @param {string} text
   * @param {(text: number, length: number, output: number, error: number) => number} parser
   */
  parse(text, parser) {
    const bytes = new TextEncoder().encode(text);
    return this.withMemory(ERROR.bytes + bytes.length, (error) => {
      const copy = error + ERROR.bytes;
      new Uint8Array(this.memory.buffer).set(bytes, copy);
      return this.output((output) => this.check(parser(copy, bytes.length, output, error), error));
    });
  }

  /**
   * Asks a call for the length of its result, and calls again with room for it.
   * @template T
   * @param {(buffer: number, capacity: number, length: number) => number} call
   * @param {number} itemBytes
   * @param {(buffer: number, length: number) => T} read
   */
  fetch(call, itemBytes, read) {
    const length = this.output((output) => {
      const status = call(0, 0, output);
      if (status !== ERROR_BUFFER) this.check(status);
    });
    return this.withMemory((length + 1) * itemBytes, (buffer) => {
      this.check(call(buffer, length + 1, 0));
      return read(buffer, length);
    });
  }

  /** @param {(buffer: number, capacity: number, length: number) => number} call */
  text(call) {
    return this.fetch(call, 1, (buffer) => this.string(buffer));
  }

  /** @param {(buffer: number, capacity: number, length: number) => number} call */
  list(call) {
    return this.fetch(call, 4, (at, length) => [...new Int32Array(this.memory.buffer, at, length)]);
  }
}

/**
 * WebAssembly would silently turn anything else into some move.
 * @param {number} move
 */
function asMove(move) {
  if ((move | 0) !== move) throw new TypeError(`not a move: ${move}`);
  return move;
}

/**
 * @param {Bridge} bridge
 * @param {number} search
 * @param {SearchOptions} options
 */
function setOptions(bridge, search, options) {
  const { c } = bridge;
  const keys = bridge.list((...output) => c.mancala_option_list(SCOPE_SEARCH, ...output));
  for (const [name, value] of Object.entries(options)) {
    const key = keys.find((known) => bridge.string(c.mancala_option_name(known)) === name);
    if (key === undefined) throw new TypeError(`not an option of a search: ${name}`);
    if (!Number.isSafeInteger(value)) throw new TypeError(`${name} must be a whole number`);
    bridge.check(c.mancala_search_set(search, key, BigInt(value)));
  }
}

/**
 * @param {Bridge} bridge
 * @param {number} search
 * @returns {Choice}
 */
function readChoice(bridge, search) {
  return bridge.withMemory(INFO.bytes, (info) => {
    bridge.view.setUint32(info, INFO.bytes, true);
    bridge.check(bridge.c.mancala_search_get_info(search, info));
    const field = (/** @type {number} */ offset) => bridge.view.getInt32(info + offset, true);
    return {
      move: field(INFO.best),
      seeds: field(INFO.centiseeds) / 100,
      proven: field(INFO.lower) === field(INFO.upper),
      depth: field(INFO.depth),
      nodes: Number(bridge.view.getBigInt64(info + INFO.nodes, true)),
    };
  });
}

/** A game, from Mancala.newGame() or loadGame(). Call free() when it is no longer needed. */
export class Game {
  /**
   * @param {Bridge} bridge
   * @param {number} handle
   */
  constructor(bridge, handle) {
    /** @private */
    this.bridge = bridge;
    /** @private */
    this.c = bridge.c;
    /** @private */
    this.handle = handle;
  }

  free() {
    this.c.mancala_game_free(this.handle);
    this.handle = 0;
  }

  get position() {
    return this.bridge.text((...out) => this.c.mancala_game_format_position(this.handle, ...out));
  }

  get mover() {
    return this.bridge.check(this.c.mancala_game_mover(this.handle));
  }

  get over() {
    return this.bridge.check(this.c.mancala_game_reason(this.handle)) !== 0;
  }

  get winner() {
    return this.bridge.check(this.c.mancala_game_winner(this.handle));
  }

  /** @param {number} side */
  score(side) {
    return this.bridge.check(this.c.mancala_game_score(this.handle, side));
  }

  legalMoves() {
    return this.bridge.list((...out) => this.c.mancala_game_legal_moves(this.handle, ...out));
  }

  /** @param {number} move A move of the side to move, to be written as "C" or "a". */
  moveName(move) {
    const rules = this.c.mancala_game_rules(this.handle);
    return this.bridge.text((...out) =>
      this.c.mancala_rules_format_move(rules, this.mover, asMove(move), ...out));
  }

  /** @param {number} move */
  play(move) {
    this.bridge.check(this.c.mancala_game_play(this.handle, asMove(move)));
  }

  undo() {
    this.bridge.check(this.c.mancala_game_undo(this.handle));
  }

  /** Gives the saved game, for Mancala.loadGame(). */
  save() {
    return this.bridge.text((...out) => this.c.mancala_game_serialize(this.handle, ...out));
  }

  /**
   * Chooses a move, and does not play it.
   * @param {SearchOptions} options
   */
  search(options = {}) {
    const { bridge, c } = this;
    const search = bridge.output((output) => bridge.check(c.mancala_search_new(output)));
    try {
      setOptions(bridge, search, options);
      bridge.check(c.mancala_search_run(search, this.handle, 0));
      return readChoice(bridge, search);
    } finally {
      c.mancala_search_free(search);
    }
  }
}

/** The library. */
export class Mancala {
  /** @param {WebAssembly.Module} module Compiled from mancala.wasm. */
  constructor(module) {
    const BAD_DESCRIPTOR = 8;
    /** @type {WebAssembly.ModuleImports} */
    const system = {};
    for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => BAD_DESCRIPTOR;
    /** @type {(clock: number, precision: bigint, output: number) => number} */
    system.clock_time_get = (_clock, _precision, output) => {
      this.bridge.view.setBigUint64(output, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    };
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system });
    /** @private */
    this.bridge = new Bridge(instance.exports);
    this.bridge.c._initialize();
  }

  /** @param {string} rulesText A preset and its changes, such as "kalah,seeds=6". */
  newGame(rulesText) {
    const { bridge } = this;
    const rules = bridge.parse(rulesText, bridge.c.mancala_rules_parse);
    try {
      const game = bridge.output((out) => bridge.check(bridge.c.mancala_game_new(rules, out)));
      return new Game(bridge, game);
    } finally {
      bridge.c.mancala_rules_free(rules);
    }
  }

  /** @param {string} saved What Game.save() gave. */
  loadGame(saved) {
    return new Game(this.bridge, this.bridge.parse(saved, this.bridge.c.mancala_game_deserialize));
  }
}
