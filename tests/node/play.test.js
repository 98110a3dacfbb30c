// The play page's judgements: threats, the coach's remarks, the first opponent, and what the engine promises.
import "./page-module.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { EngineClient } from "../../www/engine/client.js";
import * as games from "../../www/gomoku/played/game.js";
import { LEVELS, RATINGS, styleAt } from "../../www/gomoku/played/levels.js";
import { fieldsOf } from "../../www/gomoku/position.js";
import { Engine, explain, play } from "../../www/pkg/fivefold.js";
import { Coach } from "../../www/play/coach.js";
import { levelAbove, levelFor } from "../../www/play/ladder.js";
import { promiseOf } from "../../www/play/promise.js";
import { decidingMove, remarkOn } from "../../www/play/remarks.js";
import { threatIgnored, threatMarks } from "../../www/play/threats.js";

const THREE = "a1h8a3i8c1j8";

test("a threat is ringed, and ignoring it is noticed only if it could be met", () => {
  const ringed = (moves) =>
    threatMarks(fieldsOf(moves))
      .map(({ point }) => point)
      .sort();
  assert.deepEqual(ringed(THREE), ["h8", "i8", "j8"]);
  assert.deepEqual(ringed(`${THREE}g8l8`), ["h8", "i8", "j8", "l8"]);
  assert.deepEqual(ringed(`${THREE}g8o1`), []);
  for (const [moves, point, threat] of [
    [THREE, "o15", "three"],
    [THREE, "g8", null],
    [THREE, "l8", "three"],
    [`${THREE}g8l8`, "o15", "four"],
    [`${THREE}g8l8`, "k8", null],
    // An open four cannot be stopped, and a four of one's own keeps the turn.
    [`${THREE}o1k8`, "o15", null],
    ["a1h8a2i8a3j8", "a4", null],
  ])
    assert.equal(threatIgnored(fieldsOf(moves), point), threat, `${moves} ${point}`);
});

test("the coach always names a plain mistake, and otherwise keeps its pauses", () => {
  const told = (loss, kind, length, shape = null) => ({
    loss,
    reasons: [{ kind, shape, certain: length > 0, line: Array(length) }],
  });
  for (const [explanation, soon, later] of [
    [told(0.5, "allows", 5), "mistake", "mistake"],
    [told(0.5, "allows", 15), null, "mistake"],
    [told(0.35, "concedes", 0), null, "mistake"],
    [told(0.15, "concedes", 0), null, null],
    [told(0, "allows", 3), null, null],
    [told(0, "stops", 5, "4×3"), null, "good"],
    [{ ...told(0, "wins", 7), move: "b2", best: "g9" }, null, null],
    [told(0, "stops", 3, "open-four"), null, null],
  ])
    assert.deepEqual(
      [2, 20].map((silence) => remarkOn(explanation, silence)),
      [soon, later],
    );
});

test("the coach's picture stays through the reply, and goes with the next move", async (context) => {
  context.mock.method(EngineClient.prototype, "ask", async (_, [before, point]) =>
    explain(before, point, { nodes: 20_000 }),
  );
  const moves = ["h8", "c3", "i8", "d3", "j8", "e3", "m13", "f3", "a1"];
  const game = (shown) => ({ seed: 1, moves: moves.slice(0, shown), shown });
  const coach = new Coach(new EngineClient("whole"));
  await coach.consider(fieldsOf(moves.slice(0, 6).join("")), "m13");
  const { remark } = coach.state;
  assert.equal(remark.told.move, "m13");
  coach.show(remark);
  coach.follow(game(7), game(8));
  assert.equal(coach.state.exhibit, remark);
  coach.follow(game(8), game(9));
  assert.deepEqual([coach.state.exhibit, coach.state.remark], [null, null]);
});

test("a game is decided by the last chance to hold, or else by the loser's worst move", () => {
  const moves = [0.6, 0.9, 0.3, 0, 0.1].map((loss, at) => ({
    ply: at + 1,
    colour: at % 2 ? "white" : "black",
    better: "h8",
    loss,
  }));
  assert.equal(decidingMove({ moves, lastEscape: 3 }, "black").ply, 3);
  assert.equal(decidingMove({ moves, lastEscape: null }, "black").ply, 1);
  assert.equal(decidingMove({ moves: moves.slice(3), lastEscape: null }, "black"), null);
});

test("Beginner blocks every four, and about half of the open threes", () => {
  const engine = new Engine();
  const answers = (moves) =>
    Array.from({ length: 60 }, (_, turn) => {
      const seed = 1000 + 2 * turn;
      engine.setStyle(styleAt("beginner", seed));
      return engine.suggest(moves, { ...LEVELS.beginner, seed }).move;
    });
  assert.deepEqual([...new Set(answers("h8g8i8c3j8d4k8"))], ["l8"]);
  const blocks = answers("h8c3i8d4j8").filter((move) => ["g8", "k8"].includes(move)).length;
  assert.ok(blocks >= 20 && blocks <= 40, `${blocks}`);
});

test("the levels' ratings rise, and each is proposed to a player of its own", () => {
  for (const [level, rating] of Object.entries(RATINGS)) {
    assert.equal(levelFor(rating), level);
    assert.ok(level === "master" ? !levelAbove(level) : RATINGS[levelAbove(level)] > rating);
  }
  assert.deepEqual([0, 9000].map(levelFor), ["beginner", "master"]);
});

test("whatever the engine promises after a loss, it does with any seed", () => {
  const kinds = new Set();
  const winner = new Engine();
  for (const level of ["beginner", "novice"]) {
    const engine = new Engine();
    const answer = (position, seed) => {
      engine.setStyle(styleAt(level, seed) ?? {});
      return engine.suggest(position, { ...LEVELS[level], seed }).move;
    };
    for (let round = 0; round < 12; round++) {
      let state = play("", "h8");
      while (state.status === "playing" && state.history.length < 60) {
        const seed = 100 * round + state.history.length;
        state = play(
          state,
          state.toMove === "white"
            ? answer(state, seed)
            : winner.suggest(state, { seed: round % 3 }).move,
        );
      }
      if (state.status !== "black") continue;
      const setup = games.newGame({
        mode: "black",
        level,
        size: 15,
        rule: "freestyle",
        opening: "free",
      });
      const game = state.history.map(({ point }) => point).reduce(games.withStep, setup);
      engine.setStyle({});
      const lesson = engine.learn(state);
      const before = games.positionOf(game, (lesson.change?.moveNumber ?? 1) - 1);
      const { kind, move, played } = promiseOf(game, lesson, engine.browseBook(before));
      kinds.add(kind);
      for (let seed = 0; seed < 8 && kind !== "kept"; seed++) {
        assert.notEqual(answer(before, seed), played);
        if (kind === "change") assert.equal(answer(before, seed), move);
      }
    }
  }
  assert.ok(kinds.has("change"));
});

test("it promises no stone of an opening, no one move of several, and none that the master may doubt", () => {
  const change = { moveNumber: 2, played: "a1", move: "h9", source: "alternative" };
  const kindOf = (terms, source, count) => {
    const setup = games.newGame({
      mode: "black",
      level: "club",
      size: 15,
      rule: "renju",
      opening: "free",
      ...terms,
    });
    const node = { moves: Array(count).fill({ chosen: true }) };
    return promiseOf(
      ["h8", "a1"].reduce(games.withStep, setup),
      { change: { ...change, source } },
      node,
    ).kind;
  };
  assert.equal(kindOf({}, "alternative", 1), "change");
  assert.equal(kindOf({}, "alternative", 2), "avoid");
  assert.equal(kindOf({}, "approach", 1), "kept");
  assert.equal(kindOf({ level: "classic" }, "approach", 1), "change");
  assert.equal(kindOf({ opening: "pro" }, "alternative", 1), "kept");
});
