#!/usr/bin/env node
// The built wasm module behind as much of the Gomocup protocol as c-gomoku-cli uses, to measure the
// strength that a browser gets. It plays freestyle, without the book.

import { createInterface } from "node:readline";
import { Engine } from "../npm/node.js";

let [engine, size, time] = [new Engine(), 15, 100];
/** @type {string[]} */
let moves = [];

/** @param {string} text `x,y` from 0, and perhaps whose stone it is. */
function add(text) {
  const [x, y] = text.split(",").map(Number);
  moves.push(String.fromCharCode(97 + x) + (y + 1));
}

function answer() {
  const { move } = engine.suggest({ size, moves: moves.join("") }, { engine: "master", time });
  if (!move) throw new Error(`no move after ${moves.join("")}`);
  moves.push(move);
  console.log(`${move.charCodeAt(0) - 97},${Number(move.slice(1)) - 1}`);
}

// The first search derives the rule's tables, and has the module compiled in full.
engine.suggest("h8i9", { engine: "master", time: 200 });

for await (const line of createInterface({ input: process.stdin })) {
  const [command, first, second] = line.trim().split(" ");
  if (command === "END") process.exit();
  if (command === "ABOUT") console.log('name="Fivefold in wasm"');
  if (command === "INFO" && first === "timeout_turn") time = Number(second);
  if (command === "START") {
    engine.free();
    [engine, size, moves] = [new Engine(), Number(first), []];
    console.log("OK");
  }
  if (command === "BOARD") moves = [];
  if (command === "TURN") add(first);
  if (command.includes(",")) add(command);
  if (["BEGIN", "TURN", "DONE"].includes(command)) answer();
}
