/** @import { Style, SuggestOptions } from "../../pkg/fivefold.js" */

/**
 * The engine's levels, weakest first: the options of `suggest` under a name. Saved games hold the name,
 * and its title is the string `level.<name>`.
 * @satisfies {Record<string, SuggestOptions>}
 */
export const LEVELS = {
  // The first opponent must not wait for the master's weights.
  beginner: { engine: "classic", depth: 2, wide: [1] },
  novice: { engine: "master", depth: 1, oversight: 0.16 },
  casual: { engine: "master", depth: 1, oversight: 0.075 },
  classic: { engine: "classic" },
  club: { engine: "master", nodes: 80 },
  strong: { engine: "master", nodes: 1000 },
  expert: { engine: "master", nodes: 10000 },
  master: { engine: "master", time: 2000 },
  // G_M in the style that the workshop has stored. Its tree may be huge, hence the limit.
  custom: { engine: "classic", time: 5000 },
};

/** @typedef {keyof typeof LEVELS} Level */

/** @type {Level} */
export const DEFAULT_LEVEL = "classic";

/** @type {Level} */
export const FIRST_LEVEL = "beginner";

/**
 * From matches between the levels, with Classic set to 1200: see `docs/performance.md`.
 * @type {Partial<Record<Level, number>>}
 */
export const RATINGS = {
  beginner: 750,
  novice: 910,
  casual: 1030,
  classic: 1200,
  club: 1670,
  strong: 2260,
  expert: 2800,
  master: 3170,
};

/**
 * A hint looks further than Expert, and still comes at once.
 * @type {{ level: Level, nodes: number }}
 */
export const HINT = { level: "expert", nodes: 50000 };

/**
 * G_STEP's tables for a player who thinks a fork no better than a three, and so neither seeks nor stops one.
 * @param {boolean} seesThrees Whether it blocks an open three. It always blocks a four.
 * @returns {Style}
 */
function beginnerStyle(seesThrees) {
  const quiet = Array(18).fill(2);
  return {
    tables: {
      realiseFrom: [1, ...quiet, seesThrees ? 5 : 2, 11, 13, 12],
      closeFrom: [13, ...quiet, seesThrees ? 11 : 13, 13, 12, 13],
      realiseCentre: [20, 30, 30, 60, 50, 60, 50, 60, 60, 60, 7000, 9000],
      realiseAlong: [5, 15, 15, 0, 0, 15, 15, 0, 0, 0, 0, 0],
      closeCentre: [0, 5, 5, 25, 25, 25, 25, 25, 25, 25, 600, 8000],
      closeAlong: [0, 0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0],
    },
  };
}

const BEGINNER_STYLES = [true, false].map(beginnerStyle);

/**
 * The style of a level that has its own. Beginner misses an open three on every other move, as the seed falls.
 * @param {Level} level
 * @param {number} seed
 */
export function styleAt(level, seed) {
  // The top bit of a square, since the seeds of one game's moves are consecutive.
  const toss = Math.imul(Math.imul(seed, seed), 0x9e3779b1) >>> 31;
  return level === "beginner" ? BEGINNER_STYLES[toss] : undefined;
}

/**
 * The key of the opponent's name at a level.
 * @param {Level} level
 */
export function engineNameKey(level) {
  if (level === "beginner") return "player.engine.master";
  return `player.engine.${LEVELS[level].engine}`;
}
