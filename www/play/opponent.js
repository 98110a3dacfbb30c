/** The engine in its workers, with all that it plays by: weights, books and the user's style. */
import { EngineClient } from "../engine/client.js";
import { TeamClient } from "../engine/team.js";
import { retryWeights, weightsState } from "../engine/weights.js";
import { fetchOpenings, LearnedBook } from "../gomoku/books.js";
import { hasEngine, openingOf, positionOf } from "../gomoku/played/game.js";
import { LEVELS, styleAt } from "../gomoku/played/levels.js";
import { keysOf } from "../platform/data.js";
import { pause, Task } from "../platform/task.js";
import { promiseOf } from "./promise.js";

/** @import { Game } from "../gomoku/played/game.js" */
/** @import { Level } from "../gomoku/played/levels.js" */
/** @import { BookSource, Colour, SuggestOptions, WholeStyle } from "../pkg/fivefold.js" */
/** @import { Desk } from "../platform/store/desk.js" */

/**
 * @typedef {object} Terms
 * @property {Level} level
 * @property {number} [nodes] In place of the level's own.
 * @property {number} pace The least time to take, in milliseconds, so that the eye can follow.
 * @property {number} limit The most.
 * @property {{ openingBook: boolean, learning: boolean }} [books] Which books to use; none by default.
 */

/** @typedef {{ steps: string[], book?: BookSource | null }} Turn */

/** @param {import("../pkg/fivefold.js").OpeningSuggestion} turn */
function stepsOfTurn({ choice, moves, declared, offers = [] }) {
  return [
    ...(choice ? [choice] : []),
    ...moves,
    ...(declared ? [`declare-${declared}`] : []),
    ...offers.map((point) => `offer-${point}`),
  ];
}

export class Opponent {
  /** For G_M's moves. The other workers' module is fetched when one is first asked for. */
  quick = new EngineClient("small").start();
  /** For the master's lower levels, opening rules and learning. */
  #able = new EngineClient("whole");
  /** For proofs and long searches. */
  strong = new TeamClient();
  learned = new LearnedBook(this.quick);
  #openings = fetchOpenings();
  #styles;
  #pondering = new Task();

  /** @param {Desk<WholeStyle>} styles */
  constructor(styles) {
    this.#styles = styles;
  }

  /**
   * The levels on offer.
   * @param {Game} game
   */
  levelsFor(game) {
    return keysOf(LEVELS).filter(
      (name) => name !== "custom" || this.#styles.value || name === game.level,
    );
  }

  /**
   * The worker that plays at a level. Asking starts to fetch whatever that needs.
   * @param {Pick<Game, "level" | "rule" | "opening">} game
   */
  prepare({ level, rule, opening }) {
    if (LEVELS[level].engine === "master") weightsState(rule);
    else if (opening === "free") return this.quick;
    return (level === "master" ? this.strong : this.#able).start();
  }

  /**
   * The top level thinks on the player's time. A failure there is left for its own turn to meet.
   * @param {import("./standing.js").Standing} standing
   * @param {boolean} running Whether the game is going on in this tab.
   */
  ponder({ game, step, personToAct }, running) {
    const due = running && personToAct && step.action === "play" && game.shown > 0;
    if (!due || game.level !== "master" || !hasEngine(game)) this.#pondering.stop();
    else
      this.#pondering.run((signal) =>
        this.strong.ponder(positionOf(game), { weights: game.rule }, signal),
      );
  }

  /**
   * Waits for all that a level needs, so that loading is never charged as thinking.
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async ready(game, signal) {
    const weights = LEVELS[game.level].engine === "master" && game.rule;
    if (weights) retryWeights();
    await this.prepare(game).ask("ready", [], { signal, weights });
  }

  /**
   * The steps of the player whose turn it is.
   * @param {import("./standing.js").Standing} standing
   * @param {Terms} terms
   * @param {AbortSignal} signal
   * @returns {Promise<Turn>}
   */
  async takeTurn({ game, step }, { level, nodes, pace, limit, books }, signal) {
    const paced = pause(pace);
    /** @type {SuggestOptions} */
    const options = { ...LEVELS[level], seed: game.seed + game.shown };
    if (nodes) options.nodes = nodes;
    if (limit < (options.time ?? Infinity)) options.time = limit;
    const weights = options.engine === "master" && game.rule;
    if (weights) retryWeights();
    const [engine, position] = [this.prepare({ ...game, level }), positionOf(game)];
    const [learned, openings] = await Promise.all([
      books?.learning ? this.learned.texts() : [],
      // No move waits for the opening book longer than it would take anyway.
      books?.openingBook && Promise.race([this.#openings, paced]),
    ]);
    const given = {
      signal,
      weights,
      style: this.ownStyle(level) ?? styleAt(level, game.seed + game.shown),
      books: openings ? [...learned, openings] : learned,
    };
    const suggest = () =>
      level === "master"
        ? this.strong.think(position, options, given)
        : engine.ask("suggest", [position, options], given);
    const turn = await (step.action === "play"
      ? suggest().then(({ move, book }) => ({ steps: move ? [move] : [], book }))
      : engine
          .ask("suggestOpening", [position, openingOf(game), options], given)
          .then((found) => ({ steps: stepsOfTurn(found) })));
    await paced;
    signal.throwIfAborted();
    return turn;
  }

  /**
   * Learns from a lost game, stores the lesson, and says what it will do differently.
   * @param {Game} game
   * @param {Colour} loser
   */
  async learn(game, loser) {
    const style = this.ownStyle(game.level);
    const { lesson, text } = await this.learned.update((books) =>
      this.#able.ask("withGame", [positionOf(game), { loser }], { books, style }),
    );
    const before = positionOf(game, (lesson.change?.moveNumber ?? 1) - 1);
    return promiseOf(game, lesson, await this.#able.ask("browseBook", [before], { books: [text] }));
  }

  /**
   * The user's style, at the level that plays in it.
   * @param {Level} level
   */
  ownStyle(level) {
    return (level === "custom" && this.#styles.value) || undefined;
  }
}
