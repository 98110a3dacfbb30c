/** The goals that only the course sets. */
import { after, DEFEND, shapeOf, WIN } from "../gomoku/exercise/goals.js";

/** @import { Ask, Goal, Shape, Verdict } from "../gomoku/exercise/goals.js" */
/** @import { Fields } from "../gomoku/position.js" */

/** @type {Shape[]} */
const FOURS = ["four", "open-four", "four-three", "four-four"];
/** @type {Shape[]} */
const THREES = ["open-three", "three-three", "four-three"];
const THREATS = [...FOURS, ...THREES];
/** @type {Partial<Record<Shape, Shape[]>>} The shapes that hold a simpler one. */
const HOLDING = { four: FOURS, "open-three": THREES };

/** The master's search of an opening, and the most that either side may then have of the point. */
const OPINION = /** @type {const} */ ({ engine: "master", nodes: 15_000, seed: 1 });
const FAIR = 0.65;
/** A first look at the moves that might be fair. */
const SURVEY = { ...OPINION, nodes: 100_000, lines: 100 };

/**
 * An exercise has no moves before it, so its first mover is the player.
 * @param {Ask} ask
 * @param {Fields} position
 * @param {string} point
 */
async function madeAt(ask, position, point) {
  return shapeOf((await ask("inspect", position, point))[position.firstToMove]);
}

/**
 * @param {Shape} wanted
 * @returns {Goal}
 */
export function make(wanted) {
  return {
    kind: "move",
    async judge(ask, position, point) {
      const made = await madeAt(ask, position, point);
      if ((HOLDING[wanted] ?? [wanted]).includes(made))
        return { result: "right", note: "learn.right.make", facts: { made } };
      const isThreat = THREATS.includes(made);
      const note = isThreat ? "learn.wrong.make" : "learn.wrong.make.nothing";
      return { result: "wrong", note, facts: { made, wanted } };
    },
  };
}

/** @type {Goal} A win by force. A move that leaves the win to later quiet moves is not what is asked for. */
export const FORCE = {
  ...WIN,
  async judge(...move) {
    const verdict = await WIN.judge(...move);
    return verdict.result === "unknown" ? { result: "wrong", note: "learn.wrong.slack" } : verdict;
  },
};

/** @type {Goal} A defence that is a three or a four itself. */
export const COUNTER = {
  kind: "defend",
  async judge(ask, position, point, limit) {
    const verdict = await DEFEND.judge(ask, position, point, limit);
    if (verdict.result !== "right") return verdict;
    const made = await madeAt(ask, position, point);
    return THREATS.includes(made)
      ? { result: "right", note: "learn.right.counter", facts: { made } }
      : { result: "wrong", note: "learn.wrong.counter" };
  },
};

/** @type {Goal} A quiet move that threatens a win by fours. */
export const PREPARE = {
  kind: "move",
  async judge(ask, position, point) {
    const made = await madeAt(ask, position, point);
    if (THREATS.includes(made))
      return { result: "wrong", note: "learn.wrong.loud", facts: { made } };
    const side = position.firstToMove;
    const { line } = await ask("solve", after(position, point), { goal: "vcf", side });
    return line.length > 0
      ? { result: "right", threat: line, note: "learn.right.prepare", facts: { first: line[0] } }
      : { result: "wrong", note: "learn.wrong.prepare" };
  },
};

/** @type {Goal} A point that is forbidden to Black. */
export const FOUL = {
  kind: "point",
  async judge(ask, position, point) {
    const { stone, black } = await ask("inspect", position, point);
    if (stone) return { result: "wrong", note: "error.occupied" };
    return black.foul
      ? { result: "right", note: "learn.right.foul", facts: { foul: black.foul } }
      : { result: "wrong", note: "learn.wrong.foul", facts: { made: shapeOf(black) } };
  },
};

/**
 * The colour that the master would take, and its chance.
 * @param {Ask} ask
 * @param {Fields} position White is to move.
 */
async function favourite(ask, position) {
  const white = (await ask("suggest", position, OPINION)).winProbability ?? 0.5;
  const chance = Math.max(white, 1 - white);
  const better = white > 0.5 ? /** @type {const} */ ("white") : /** @type {const} */ ("black");
  return { better, chance, percent: Math.round(100 * chance) };
}

/** @type {Goal} A stone of the colour that stands better. */
export const BETTER_COLOUR = {
  kind: "point",
  async judge(ask, position, point) {
    const { stone } = await ask("inspect", position, point);
    if (!stone) return { result: "wrong", note: "learn.wrong.no-stone" };
    const facts = await favourite(ask, position);
    const result = stone === facts.better ? "right" : "wrong";
    return { result, note: `learn.${result}.colour`, facts };
  },
  find: async (ask, position) => position[(await favourite(ask, position)).better].slice(0, 1),
};

/** @type {Goal} Black's stone after which neither colour is much the better one to take. */
export const FAIR_START = {
  kind: "move",
  async judge(ask, position, point) {
    const facts = await favourite(ask, after(position, point));
    const result = facts.chance <= FAIR ? "right" : "wrong";
    return { result, note: `learn.${result}.fair`, facts };
  },
  // Two searches of an opening can differ widely, so the answer is one that the judge's own accepts.
  async find(ask, position) {
    const { lines = [] } = await ask("suggest", position, SURVEY);
    const tilt = (/** @type {(typeof lines)[0]} */ line) =>
      Math.abs((line.winProbability ?? 0) - 0.5);
    for (const { line } of [...lines].sort((a, b) => tilt(a) - tilt(b)))
      if ((await favourite(ask, after(position, line[0]))).chance <= FAIR) return [line[0]];
    return [];
  },
};
