/** The play page's state, and everything that changes it. */
import { retryWeights } from "../engine/weights.js";
import { HEAT_CHOICES, HEAT_DEFAULTS } from "../gomoku/heat.js";
import * as games from "../gomoku/played/game.js";
import { FIRST_LEVEL, HINT } from "../gomoku/played/levels.js";
import { barAt, isTaken, other, PASS } from "../gomoku/position.js";
import { Prover } from "../gomoku/proof.js";
import { same } from "../platform/data.js";
import { tried } from "../platform/errors.js";
import { setAddress } from "../platform/link.js";
import { Model } from "../platform/model.js";
import { Settings } from "../platform/settings.js";
import { store } from "../platform/store/store.js";
import { Task } from "../platform/task.js";
import { sound } from "../ui/sound.js";
import { allowance, LOW_TIME, outOfTime, Timer, timeLeft, withTimeAdded } from "./clock.js";
import { Coach } from "./coach.js";
import { draftAfter, gameOf } from "./draft.js";
import { Friends } from "./friends.js";
import { noteResult } from "./ladder.js";
import { keep, linkedGame } from "./records.js";
import { colourOf, commandsOf, isFinished, standingOf, stepOf, winnerOf } from "./standing.js";

/** @import { Cursor } from "../gomoku/board/input.js" */
/** @import { Game, Setup } from "../gomoku/played/game.js" */
/** @import { Desk } from "../platform/store/desk.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Opponent, Turn } from "./opponent.js" */

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Cursor | null} cursor
 * @property {"move" | "hint" | null} thinking What the engine is looking for.
 * @property {boolean} loading The engine is to move, and has not come yet.
 * @property {string | null} hint A move or a choice.
 * @property {import("./promise.js").Pledge | null} lesson What the engine has learned from this game.
 * @property {{ kind: "kept" | "unrated" } | { kind: "ask", linked: Game } | { kind: "refused", error: unknown } | null} arrival
 *   What the page has to say about a link, or about a clock that has stood.
 * @property {Draft | null} setup The choices in the dialog for a new game, while that is open.
 * @property {unknown} error Why the engine has stopped, or null.
 */

/** @type {Setup} */
const FIRST_SETUP = {
  mode: "black",
  level: FIRST_LEVEL,
  size: 15,
  rule: "freestyle",
  opening: "free",
  clock: null,
  rated: false,
  friend: null,
};

/** The least time that the engine takes over a move, in milliseconds, so that the eye can follow. */
const REPLY_PACE = 350;
const WATCH_PACE = 800;

/** Milliseconds after which the page says that the engine is still loading. */
const SLOW_LOADING = 600;
/** A rated game's clock may stand for so many milliseconds, which is enough for a reload. */
const LONGEST_ABSENCE = 30_000;

const AFRESH = { thinking: null, loading: false, hint: null, error: null };

/** @extends {Model<State>} */
export class Play extends Model {
  settings = new Settings(
    "play.settings",
    {
      ...HEAT_DEFAULTS,
      moveNumbers: false,
      openingBook: true,
      learning: true,
      coach: true,
      rated: false,
      name: "",
    },
    HEAT_CHOICES,
  );
  timer = new Timer(() => this.#readClock());
  friends = new Friends(this);
  #search = new Task();
  /** Another tab has the game. This one shows it, and runs neither the clock nor the engine. */
  #following = false;

  /**
   * @param {Desk<Game>} desk
   * @param {Opponent} opponent
   */
  constructor(desk, opponent) {
    const game = desk.value ?? games.newGame(FIRST_SETUP);
    super({ ...AFRESH, game, cursor: null, lesson: null, arrival: null, setup: null });
    this.desk = desk;
    this.opponent = opponent;
    this.prover = new Prover(opponent.strong);
    this.coach = new Coach(opponent.strong);
    desk.onArrival = (arrived, by) => {
      const earlier = this.state.game;
      const onlyTime = same({ ...earlier, times: [] }, { ...arrived, times: [] });
      this.#show(arrived, null, by === "tab" && (this.#following || !onlyTime));
      if (by !== "user") return;
      this.#leave(earlier);
      this.#checkAbsence();
    };
    this.#resume();
    this.#checkAbsence();
  }

  get standing() {
    return standingOf(this.state.game);
  }

  get mayProve() {
    return this.standing.helped && !this.standing.over && this.state.thinking !== "move";
  }

  /** Whether the coach speaks in this game. */
  get coached() {
    const { game, helped } = this.standing;
    return this.settings.value.coach && helped && games.hasEngine(game) && game.mode !== "watch";
  }

  get nextDraft() {
    return draftAfter(this.state.game, this.settings.value);
  }

  /** The user has come to this tab. */
  takeOver() {
    if (this.#following) this.#show(this.state.game);
  }

  /** Saves the time left, which would otherwise be saved only with the next step. */
  saveClock() {
    if (this.timer.running && this.#readClock()) this.desk.edit(this.state.game);
  }

  /** @param {keyof ReturnType<typeof commandsOf>} name */
  run(name) {
    this.#readClock();
    const game = commandsOf(this.standing)[name];
    if (!game) return;
    this.#change(name === "resign" ? withNews(game) : game, this.#keyCursor);
    if (name === "resign") this.#conclude();
  }

  /** @param {number} count */
  jumpTo(count) {
    this.#readClock();
    const game = games.jumpedTo(this.state.game, count);
    this.#change(game, null);
    if (games.isLookingBack(game)) this.#noteStandingClock();
  }

  /** @param {Game["level"]} level */
  setLevel(level) {
    this.#readClock();
    if (!this.state.game.rated) this.#change({ ...this.state.game, level });
  }

  /**
   * Opens the dialog for a new game.
   * @param {Partial<Draft>} [choices]
   */
  setUp(choices) {
    const draft = this.nextDraft;
    const mode = choices?.against && !games.personOf(draft) ? "black" : draft.mode;
    this.update({ setup: { ...draft, mode, ...choices } });
  }

  /** @param {Draft} draft */
  start(draft) {
    this.configure({ rated: draft.rated, name: draft.name });
    this.open(gameOf(draft));
    scrollTo({ top: 0 });
  }

  /**
   * Puts the present game aside for another.
   * @param {Game} game
   */
  open(game) {
    this.saveClock();
    const [earlier, { left }] = [this.state.game, this.desk];
    this.desk.start(game, { made: game.friend !== null });
    this.#show(game, null);
    this.update({ setup: null });
    if (this.desk.left !== left) this.#leave(earlier);
  }

  /** @param {import("../platform/store/items.js").Item} item */
  reopen(item) {
    this.saveClock();
    if (!this.desk.holds(item)) this.desk.open(item);
  }

  /** @param {Game} game The one on the board, with a friend's answer. */
  receive(game) {
    this.#change(game, null);
    sound("stone");
    this.#conclude();
  }

  /** The game has gone into a link as it stands. */
  noteSent() {
    const { game } = this.state;
    if (game.friend?.sent === false)
      this.#change({
        ...game,
        friend: { ...game.friend, known: games.stepCount(game), sent: true },
      });
  }

  /** Starts the game in the address, and takes it out of there, so that a reload goes on with the game. */
  followLink() {
    if (this.friends.followLink()) return;
    const { game, personToMove } = this.standing;
    const { value: linked, error } = tried(() => linkedGame(game.level));
    if (error) this.update({ arrival: { kind: "refused", error } });
    if (!linked) return;
    setAddress();
    const isOnBoard = same(games.positionOf(game), games.positionOf(linked));
    if (isOnBoard && personToMove && games.hasEngine(game)) return;
    const unfinished = this.desk.item?.status !== "viewed" && isUnfinished(game);
    if (unfinished && store.problem) return this.update({ arrival: { kind: "ask", linked } });
    const kept = unfinished || this.state.arrival?.kind === "kept";
    this.open(linked);
    if (kept) this.update({ arrival: { kind: "kept" } });
  }

  /** @param {Cursor | null} cursor */
  point(cursor) {
    this.update({ cursor });
  }

  /**
   * @param {string} point
   * @param {boolean} [warned] The player has heard the coach, and plays it all the same.
   */
  pick(point, warned = false) {
    const { game, evaluation, step, personToMove } = this.standing;
    if (this.coach.state.exhibit) return this.coach.show(null);
    if (!personToMove || isTaken(evaluation, point)) return;
    // A point that is refused stays pointed at, and so explained.
    if (barAt(evaluation, point, step.allowed))
      return this.point({ point, by: this.state.cursor?.by ?? "mouse" });
    const position = games.positionOf(game);
    const coached = this.coached && step.action === "play";
    if (coached && !warned && this.coach.objects(position, point)) return;
    const wasWarned = this.coach.state.warning?.point === point;
    this.#act({ steps: [step.action === "offer" ? `offer-${point}` : point] }, this.#keyCursor);
    if (coached && !wasWarned && !this.standing.over) this.coach.consider(position, point);
  }

  /**
   * Goes back to a position of the game, to play it differently.
   * @param {number} count
   */
  playAgainFrom(count) {
    this.jumpTo(count);
    this.coach.clear();
  }

  pass() {
    if (this.standing.mayPass) this.#act({ steps: [PASS] }, null);
  }

  /** @param {string} choice One of `standing.choices`. */
  choose(choice) {
    if (this.standing.choices.includes(choice)) this.#act({ steps: [choice] }, null);
  }

  askHint() {
    const { personToAct, helped } = this.standing;
    if (!personToAct || !helped || this.state.thinking) return;
    this.coach.clear();
    this.prover.clear();
    this.#think("hint", async (signal) => {
      const terms = { ...HINT, pace: 0, limit: Infinity };
      const { steps } = await this.opponent.takeTurn(this.standing, terms, signal);
      this.update({ hint: steps[0], thinking: null, cursor: null });
    });
  }

  /** @param {"win" | "threat"} kind */
  toggleProof(kind) {
    this.#search.stop();
    this.update({ ...AFRESH, cursor: null });
    this.prover.toggle(kind, games.positionOf(this.state.game));
  }

  /** @param {Partial<Play["settings"]["value"]>} change */
  configure(change) {
    this.settings.set(change);
    if (change.coach === false) this.coach.clear();
  }

  /** Tries again after an error, or after loading for too long. */
  retry() {
    this.#search.stop();
    retryWeights({ slow: true });
    if (this.#readClock()) this.#resume();
  }

  /** Letting go of the point leaves the panel free to explain the reply, but the keyboard needs its place kept. */
  get #keyCursor() {
    return this.state.cursor?.by === "key" ? this.state.cursor : null;
  }

  /** A clock that has stood gave the player time to think for free. */
  #noteStandingClock() {
    const { game } = this.state;
    if (!game.rated || !game.clock || games.stepCount(game) === 0) return;
    this.#change({ ...game, rated: false });
    this.update({ arrival: { kind: "unrated" } });
  }

  #checkAbsence() {
    if (Date.now() - (this.desk.item?.saved ?? 0) > LONGEST_ABSENCE) this.#noteStandingClock();
  }

  /**
   * Lists the game that the desk has just put aside. An unfinished one is kept to be played on, and a friend's
   * so that its links are known again.
   * @param {Game} game
   */
  async #leave(game) {
    const { left } = this.desk;
    if (!left || game.friend) return;
    if (hasStones(game)) await keep(standingOf(games.atEnd(game)), left.id);
    if (!isUnfinished(game)) store.revise(left, { status: "gone" });
  }

  /** @param {Game} game */
  #change(game, cursor = this.state.cursor) {
    this.desk.edit(game);
    this.#show(game, cursor);
  }

  /** @param {Game} game */
  #show(game, cursor = this.state.cursor, following = false) {
    this.#following = following;
    this.coach.follow(this.state.game, game);
    this.friends.update({ news: null });
    this.update({ game, cursor, lesson: null, arrival: null });
    this.#resume();
  }

  /** Ends whatever search is running, starts the clock, and lets the engine act if it is its turn. */
  #resume() {
    const { game, step, over, personToAct } = this.standing;
    const waiting = over || game.paused || this.#following;
    const timed = waiting || games.stepsShown(game) === 0 ? null : step.player;
    this.timer.start(game, personToAct ? timed : null);
    this.#search.stop();
    this.prover.clear();
    this.update(AFRESH);
    this.opponent.ponder(this.standing, !waiting);
    if (!games.hasEngine(game)) return;
    this.opponent.prepare(game);
    if (waiting || personToAct) return;
    this.#think("move", async (signal) => {
      const slow = setTimeout(() => signal.aborted || this.update({ loading: true }), SLOW_LOADING);
      await this.opponent.ready(game, signal).finally(() => clearTimeout(slow));
      signal.throwIfAborted();
      this.update({ loading: false });
      this.timer.start(game, timed);
      const limit = allowance(game, step.player);
      const pace = Math.min(limit, game.mode === "watch" ? WATCH_PACE : REPLY_PACE);
      const terms = { level: game.level, pace, limit, books: this.settings.value };
      this.#act(await this.opponent.takeTurn(this.standing, terms, signal), this.state.cursor);
    });
  }

  /**
   * @param {"move" | "hint"} thinking
   * @param {(signal: AbortSignal) => Promise<void>} work It is stopped when the game changes.
   */
  #think(thinking, work) {
    this.update({ ...AFRESH, thinking });
    this.#search.run(work, (error) => {
      // An engine that cannot run is not to lose on time.
      if (thinking === "move") this.timer.start(this.state.game, null);
      this.update({ ...AFRESH, error });
    });
  }

  /** Brings the game's times up to now. False if that ends the game. */
  #readClock() {
    if (!this.timer.running) return true;
    const { player } = this.timer.running;
    const game = this.timer.read(this.state.game);
    const [before, now] = [this.state.game, game].map((then) => timeLeft(then, player));
    if (before > LOW_TIME && now <= LOW_TIME && games.isPerson(game, player)) sound("low-time");
    if (outOfTime(game)) {
      this.#change(game);
      this.#conclude();
    } else this.update({ game });
    return !this.standing.over;
  }

  /**
   * Takes steps for the player whose turn it is, unless their time has run out.
   * @param {Turn} turn
   * @param {Cursor | null} cursor
   */
  #act({ steps, book }, cursor) {
    if (!this.#readClock()) return;
    const { game: before, step, personToAct } = this.standing;
    const game = games.withBookMark(steps.reduce(games.withStep, before), book);
    const earned = stepOf(game).player === step.player ? 0 : (game.clock?.increment ?? 0);
    // What is said about a link waits for its answer, even while the engine moves.
    const arrival = personToAct ? null : this.state.arrival;
    this.#change(withNews(withTimeAdded(game, step.player, earned)), cursor);
    if (steps.some(games.isPoint)) sound("stone");
    this.update({ arrival });
    this.#conclude();
  }

  /** Lists and rates a game that has just ended. The engine learns from it, if it played from the start and lost. */
  #conclude() {
    const { standing } = this;
    if (!standing.over) return;
    const [{ step }, id] = [standing, this.desk.item?.id];
    const [person, victor] = [games.personOf(standing.game), winnerOf(standing)];
    if (victor) sound(person && victor !== person ? "loss" : "win");
    if (standing.game.moves.length > 0 && id) keep(standing, id);
    if (standing.game.rated && id) {
      noteResult(id, standing.game.level, victor ? Number(victor === person) : 0.5);
      this.run("unrate");
    }
    const { game } = this.state;
    const winner = victor === person && colourOf(step, person);
    if (!this.settings.value.learning || game.start || game.friend || !winner) return;
    this.opponent.learn(game, other(winner)).then(
      (lesson) => this.state.game === game && this.update({ lesson }),
      (error) => this.update({ error }),
    );
  }
}

/**
 * A game that has changed has to be sent to the friend again.
 * @param {Game} game
 */
function withNews(game) {
  return game.friend ? { ...game, friend: { ...game.friend, sent: false } } : game;
}

/** @param {Game} game */
function hasStones({ moves, start }) {
  return moves.length > 0 || Boolean(start?.black.length || start?.white.length);
}

/** @param {Game} game */
function isUnfinished(game) {
  return hasStones(game) && !isFinished(game);
}
