// Two tabs on one store, with random actions, late news, reloads and writes that never end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Database } from "../../www/platform/store/database.js";
import { Desk } from "../../www/platform/store/desk.js";
import { Store } from "../../www/platform/store/store.js";
import { mail, newBrowser } from "./browser.js";
import { randomOf } from "./random.js";

const turn = () => new Promise(setImmediate);

/** A tab whose writes wait until the test lets them through, and are dropped if it closes first. */
async function openTab(kind) {
  const database = new Database();
  const write = database.write.bind(database);
  const tab = { held: null, store: new Store(database) };
  database.write = async (changes) => {
    await tab.held?.promise;
    return write(changes);
  };
  tab.hold = () => {
    const held = {};
    held.promise = new Promise((resolve) => Object.assign(held, { resolve }));
    tab.held ??= held;
  };
  tab.save = () => {
    tab.held?.resolve();
    tab.held = null;
    return tab.store.settled();
  };
  return Object.assign(tab, { desk: await Desk.load(kind, tab.store) });
}

/** A value is the list of the numbers that were typed into it, each of which is typed once. */
async function typedAndFound(kind, seed) {
  newBrowser();
  const [random, typed] = [randomOf(seed), []];
  const tabs = [await openTab(kind), await openTab(kind)];
  const typeInto = (value) => [...(value ?? []), typed.push(typed.length + 1)];
  const withOneOf = (items, use) => items.length > 0 && use(items[random(items.length)]);
  for (let step = 0; step < 80; step++) {
    const at = random(2);
    const { desk, store, hold, save } = tabs[at];
    const edit = () => desk.edit(typeInto(desk.value));
    const actions = [
      edit,
      edit,
      edit,
      () => desk.start(typeInto(), { made: true }),
      () => desk.start([]),
      () => desk.goBack(),
      () => withOneOf(desk.listed, (item) => desk.open(item)),
      () => withOneOf(desk.listed, (item) => store.revise(item, { name: `name ${step}` })),
      () => withOneOf(desk.listed, (item) => store.revise(item, { status: "deleted" })),
      () => withOneOf(store.items(kind.name), (item) => store.revise(item, { status: "kept" })),
      hold,
      save,
      () => mail.splice(random(mail.length + 1), 3).map((deliver) => deliver()),
      async () => {
        hold();
        tabs[at] = await openTab(kind);
      },
    ];
    await actions[random(actions.length)]();
    await turn();
  }
  const last = await openTab(kind);
  for (const tab of [...tabs, last]) await tab.save();
  const stored = await new Database().read(kind.name);

  for (const deliver of mail.splice(0)) deliver();
  const versionsIn = (items) => items.map(({ writer, revision }) => writer + revision).sort();
  for (const { store } of [...tabs, last]) {
    await store.settled();
    assert.deepEqual(versionsIn(store.items(kind.name)), versionsIn(stored), `seed ${seed}`);
  }
  return [typed, [...new Set(stored.flatMap(({ data }) => data))].sort((a, b) => a - b)];
}

const NOTES = { name: "note", version: 1, parse: (data) => data };

for (const [name, kind] of Object.entries({
  "that each tab opens for itself": NOTES,
  "that all tabs share": { ...NOTES, shared: true },
  "that merges": {
    ...NOTES,
    shared: true,
    merge: (one, other) => [...new Set([...one, ...other])],
  },
})) {
  test(`nothing made is ever missing, of a kind ${name}`, async () => {
    for (let seed = 1; seed <= Number(process.env.SEEDS ?? 25); seed++) {
      const [typed, found] = await typedAndFound(kind, seed * 7919);
      assert.deepEqual(found, typed, `seed ${seed}`);
    }
  });
}

test("tabs that take turns keep one item, and edits made at once keep two", async () => {
  newBrowser();
  const tabs = [await openTab(NOTES)];
  tabs[0].desk.edit([0]);
  await tabs[0].save();
  tabs.push(await openTab(NOTES));
  const exchange = async () => {
    for (const tab of tabs) await tab.save();
    for (const deliver of mail.splice(0)) deliver();
    for (const tab of tabs) await tab.save();
    return tabs[0].store.items("note").map(({ data }) => data.join(""));
  };
  for (const number of [1, 2, 3]) {
    const { desk } = tabs[number % 2];
    desk.edit([...desk.value, number]);
    assert.deepEqual(await exchange(), ["0123".slice(0, number + 1)]);
  }
  for (const [at, { desk }] of tabs.entries()) desk.edit([...desk.value, 4 + at]);
  assert.deepEqual((await exchange()).sort(), ["01234", "01235"]);
});

test("a page that sleeps at any moment of a write leaves the database, and saves on waking", async () => {
  const found = new Set();
  for (let turns = 0; turns < 12; turns++) {
    newBrowser();
    const { desk, store } = await openTab(NOTES);
    const stored = async () => (await new Database().read("note")).map(({ data }) => data).join();
    desk.edit([1]);
    for (let left = turns; left > 0; left--) await turn();
    store.sleep();
    desk.edit([1, 2]);
    found.add(await stored());
    assert.equal(store.problem, null);
    store.wake();
    assert.deepEqual([await store.settled(), await stored()], [true, "1,2"]);
  }
  assert.deepEqual([...found], ["", "1"]);
});

test("opening a page writes nothing", async () => {
  newBrowser();
  const first = await openTab(NOTES);
  first.desk.edit([1]);
  await first.save();
  const before = await new Database().read();
  await (await openTab(NOTES)).save();
  assert.deepEqual(await new Database().read(), before);
  assert.deepEqual(Object.keys(localStorage), []);
});
