/** The coach: a warning before a move, a remark after it, and the moment that decided the game. */
import { EngineClient } from "../engine/client.js";
import { Answers, Explainer } from "../gomoku/explainer.js";
import { openingOf, positionOf } from "../gomoku/played/game.js";
import { splitMoves } from "../gomoku/position.js";
import { same } from "../platform/data.js";
import { Model } from "../platform/model.js";
import { decidingMove, remarkOn } from "./remarks.js";
import { threatIgnored } from "./threats.js";

/** @import { Game } from "../gomoku/played/game.js" */
/** @import { Fields } from "../gomoku/position.js" */
/** @import { Told } from "../gomoku/reasons.js" */
/** @import { Colour, Review, ReviewOptions } from "../pkg/fivefold.js" */

/** @typedef {{ before: Fields, told: Told, merits?: boolean }} Exhibit A move with its reasons, and the position before it. */

/**
 * @typedef {object} State
 * @property {{ point: string, threat: "three" | "four", since: number } | null} warning A move that is held back.
 * @property {Exhibit | null} remark With `merits` it is praise.
 * @property {Exhibit | null} exhibit What the board shows in place of the game.
 */

/** Nothing is explained before so many stones are down, so that a first move needs none of the master's weights. */
export const FIRST_EXPLAINED = 3;
/** Milliseconds. */
const REMARK_TIME = 300;
const REVIEW_TIME = 2000;
/** A press that comes sooner after a warning is a part of the same double click. */
const READING_TIME = 500;

const SILENT = { warning: null, remark: null, exhibit: null };

/** @extends {Model<State>} */
export class Coach extends Model {
  #engine = new EngineClient("whole");
  explainer = new Explainer(this.#engine);
  /** @type {Answers<ReviewOptions, Review>} */
  #reviews;
  /** @type {string[] | null} The moves up to the one that a remark is about, or may come to be. */
  #line = null;
  #lastSpoken = -Infinity;

  /** @param {EngineClient} reviewer One with the whole module. */
  constructor(reviewer) {
    super(SILENT);
    this.#reviews = new Answers((position, options) =>
      reviewer.ask("review", [position, options], { weights: position.rule }),
    );
  }

  clear() {
    this.#line = null;
    this.update(SILENT);
  }

  /** @param {Exhibit | null} exhibit */
  show(exhibit) {
    this.update({ exhibit });
  }

  /**
   * A remark lasts through the reply to its move, and so does its picture on the board.
   * @param {Game} earlier
   * @param {Game} game
   */
  follow(earlier, game) {
    const shown = game.moves.slice(0, game.shown);
    const isAbout = same(this.#line, shown) || same(this.#line, shown.slice(0, -1));
    if (game.seed !== earlier.seed) this.#lastSpoken = -Infinity;
    const exhibit = game.shown > earlier.shown ? this.state.exhibit : null;
    if (isAbout && game.seed === earlier.seed) this.update({ warning: null, exhibit });
    else this.clear();
  }

  /**
   * Whether to hold a move back. Picking it again plays it.
   * @param {Fields} position
   * @param {string} point
   */
  objects(position, point) {
    const { warning } = this.state;
    if (warning?.point === point) return performance.now() - warning.since < READING_TIME;
    const threat = threatIgnored(position, point);
    if (threat) this.update({ warning: { point, threat, since: performance.now() } });
    return threat !== null;
  }

  /**
   * @param {Fields} before
   * @param {string} point The player's move.
   */
  async consider(before, point) {
    const line = [...splitMoves(before.moves), point];
    if (before.black.length + before.white.length + line.length < FIRST_EXPLAINED) return;
    this.#line = line;
    // A coach that cannot be loaded is silent: the game does not need it.
    const told = await this.#engine
      .ask("explain", [before, point, { time: REMARK_TIME }], { weights: before.rule })
      .catch(() => null);
    const kind = told && this.#line === line && remarkOn(told, line.length - this.#lastSpoken);
    if (!kind) return;
    this.#lastSpoken = line.length;
    this.update({ remark: { before, told, merits: kind === "good" } });
  }

  /**
   * Undefined while it is being looked for, and null if no one move decided the game.
   * @param {Game} game With its last move on the board.
   * @param {Colour} loser
   */
  momentOf(game, loser) {
    const { opening, choices } = openingOf(game);
    const review = this.#reviews.of(positionOf(game), { opening, choices, time: REVIEW_TIME });
    if (!review) return this.#reviews.error ? null : undefined;
    const told = decidingMove(review, loser);
    return told && { before: positionOf(game, told.ply - 1), told };
  }
}
