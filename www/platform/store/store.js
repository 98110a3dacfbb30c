/** Everything that a user has made. `docs/storage.md` describes it. */
import { newId } from "../data.js";
import { redraw } from "../model.js";
import { Database } from "./database.js";
import { follows, isMade, isSameThing, merged, unwritten, withoutOvertaken } from "./items.js";
import { Journal } from "./journal.js";
import { RELEASED_KINDS, releasedChanges } from "./released.js";

/** @import { Change, Item, Kind } from "./items.js" */
/** @typedef {Partial<Pick<Item, "status" | "name" | "saved" | "opened" | "version" | "data">>} Fields */

/** An item remembers this many runs of revisions. One from before them would stand beside it, as a second copy. */
const REMEMBERED_RUNS = 50;

/**
 * A page loads the kinds that it needs, and from then on reads and writes without waiting. What the browser
 * refuses to save lasts the visit, and is tried again with the next change.
 */
export class Store {
  /** @type {"blocked" | null} */
  problem = null;
  #database;
  #journal = new Journal();
  /** @type {BroadcastChannel | undefined} */
  #channel;
  /** @type {Map<string, Map<string, Item[]>>} By kind and id. */
  #loaded = new Map();
  /** @type {Map<string, Promise<void>>} */
  #loading = new Map();
  /** @type {Map<string, Item[]>} */
  #sorted = new Map();
  /** @type {Change[]} */
  #unsaved = [];
  /** Whether `#announce` is due. */
  #changed = false;
  /** @type {Map<string, number>} This tab's runs, each with its last revision. */
  #runs = new Map();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #time = 0;
  #askedToPersist = false;

  constructor(database = new Database()) {
    this.#database = database;
  }

  /** @param {...string} kinds */
  async load(...kinds) {
    if (!this.#channel) {
      this.#channel = new BroadcastChannel("fivefold");
      this.#channel.onmessage = ({ data: { kind, ids } }) =>
        this.#loaded.has(kind) && this.#refresh(kind, ids);
      this.take(this.#journal.inherit());
    }
    for (const kind of ["imported", ...kinds])
      if (!this.#loading.has(kind)) this.#loading.set(kind, this.#load(kind));
    await Promise.all(kinds.map((kind) => this.#loading.get(kind)));
  }

  /** @param {string} kind */
  async #load(kind) {
    await this.#refresh(kind);
    this.take(await releasedChanges(kind, this.items("imported"), () => this.now()));
  }

  /** Loads every kind, even those that this version does not know, and gives their items. */
  async everything() {
    await this.load();
    const stored = (await this.#inTurn(() => this.#database.read())) ?? [];
    const items = [...stored, ...this.#unsaved.map(({ item }) => item)];
    await this.load(...new Set([...RELEASED_KINDS, ...items.map(({ kind }) => kind)]));
    return [...this.#loaded.keys()].flatMap((kind) =>
      kind === "imported" ? [] : this.items(kind),
    );
  }

  /** Leaves the database to other pages, for one that the browser freezes. The journal has what is unsaved. */
  sleep() {
    this.#database.sleep();
  }

  /** Goes on saving, and reads the loaded kinds again, since it has slept through other tabs' news. */
  wake() {
    this.#database.wake();
    for (const kind of this.#loaded.keys()) this.#refresh(kind);
  }

  /**
   * A loaded kind's items, deleted ones too, the latest first. It is the same list until they change.
   * @param {string} kind
   * @returns {Item[]}
   */
  items(kind) {
    const all = () => [...(this.#loaded.get(kind)?.values() ?? [])].flat();
    const items = this.#sorted.get(kind) ?? all().sort((a, b) => b.saved - a.saved);
    this.#sorted.set(kind, items);
    return items;
  }

  /**
   * What has become of an item: itself, a revision made from it, or nothing.
   * @param {Item} item
   */
  latest(item) {
    return this.#loaded
      .get(item.kind)
      ?.get(item.id)
      ?.find((other) => follows(other, item));
  }

  /**
   * @param {Item} item
   * @returns {Promise<any>} Undefined if it has none.
   */
  async attachment(item) {
    const waiting = this.#unsaved.find(
      (change) => change.attachment && isSameThing(change.item, item),
    );
    return waiting?.attachment ?? this.#inTurn(() => this.#database.attachment(item));
  }

  /** A time later than any that this tab has given or seen, whatever the computer's clock does. */
  now() {
    this.#time = Math.max(Date.now(), this.#time + 1);
    return this.#time;
  }

  /**
   * @template Value
   * @param {Kind<Value>} kind
   * @param {Value} data
   * @param {Fields & { id?: string }} [fields]
   * @param {unknown} [attachment]
   */
  add({ name: kind, version }, data, { id = newId(), ...fields } = {}, attachment = undefined) {
    return this.revise(unwritten(kind, id), { version, data, ...fields }, attachment);
  }

  /**
   * Makes the next revision of an item. It takes the place of that one, and of no other.
   * @param {Item} parent
   * @param {Fields} fields
   * @param {unknown} [attachment] To be stored if it is not, as when another tab has removed the item.
   */
  revise(parent, fields, attachment) {
    const goesOn = this.#runs.get(parent.writer) === parent.revision;
    const [writer, revision] = [goesOn ? parent.writer : newId(), parent.revision + 1];
    const ended = goesOn || !parent.writer ? [] : [[parent.writer, parent.revision]];
    const seen = Object.fromEntries(
      [...Object.entries(parent.seen), ...ended].slice(-REMEMBERED_RUNS),
    );
    const saved = "data" in fields ? this.now() : parent.saved;
    /** @type {Item} */
    const item = { ...parent, saved, ...fields, writer, revision, seen };
    this.#runs.set(writer, revision);
    this.take([{ item, attachment }]);
    if (isMade(item)) this.#askToPersist();
    return item;
  }

  /**
   * Merges items with those that there are. Every write comes this way.
   * @param {Change[]} changes
   */
  take(changes) {
    if (changes.length === 0) return;
    if (this.#unsaved.length === 0 || this.problem) this.#save();
    for (const change of changes) this.#unsaved.push(change);
    this.#mirror(changes.map(({ item }) => item));
  }

  /** Whether all that has been written so far is in the database. */
  async settled() {
    for (let last; last !== this.#queue; await last) last = this.#queue;
    return this.#unsaved.length === 0;
  }

  /** @param {() => void} listener Called after any tab has changed a loaded kind. */
  onChange(listener) {
    this.#listeners.add(listener);
  }

  #save() {
    this.#inTurn(async () => {
      while (this.#unsaved.length > 0) {
        const [changes, count] = [withoutOvertaken(this.#unsaved), this.#unsaved.length];
        await this.#database.write(changes);
        this.#unsaved.splice(0, count);
        this.#journal.note(withoutOvertaken(this.#unsaved));
        const items = changes.map(({ item }) => item);
        for (const kind of new Set(items.map((item) => item.kind))) {
          const ids = items.flatMap((item) => (item.kind === kind ? item.id : []));
          this.#channel?.postMessage({ kind, ids });
        }
      }
      if (this.problem) redraw();
      this.problem = null;
    });
  }

  /**
   * @param {string} kind
   * @param {string[]} [ids] By default, all.
   */
  async #refresh(kind, ids) {
    const known = this.#loaded.get(kind) ?? new Map();
    this.#loaded.set(kind, known);
    await this.#inTurn(async () => {
      const stored = await this.#database.read(kind, ids);
      for (const id of ids ?? [...known.keys()]) known.delete(id);
      this.#mirror([...stored, ...this.#unsaved.map(({ item }) => item)]);
    });
    if (this.problem) this.#mirror(this.#unsaved.map(({ item }) => item));
  }

  /** @param {Item[]} items */
  #mirror(items) {
    for (const item of items) {
      const known = this.#loaded.get(item.kind);
      known?.set(item.id, merged(known.get(item.id) ?? [], item));
      this.#time = Math.max(this.#time, item.opened);
    }
    this.#sorted.clear();
    // Later, so that whoever is writing has finished.
    if (!this.#changed) queueMicrotask(() => this.#announce());
    this.#changed = true;
  }

  #announce() {
    this.#changed = false;
    this.#journal.note(withoutOvertaken(this.#unsaved));
    for (const listener of this.#listeners) listener();
    redraw();
  }

  /**
   * Uses the database after every earlier use has ended, so that a read never misses a write.
   * @template Answer
   * @param {() => Promise<Answer>} use
   */
  #inTurn(use) {
    const answer = this.#queue.then(use).catch(() => {
      this.problem = "blocked";
      redraw();
      return undefined;
    });
    this.#queue = answer;
    return answer;
  }

  /** Otherwise a browser may clear the site's storage when space is short, or after a week without a visit. */
  #askToPersist() {
    if (!this.#askedToPersist) globalThis.navigator?.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }
}

export const store = new Store();
