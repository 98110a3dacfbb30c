/** The store's place in IndexedDB. */
import { openDB } from "../../pkg/idb/index.js";
import { tried } from "../errors.js";
import { pause } from "../task.js";
import { merged } from "./items.js";

/** @import { IDBPDatabase, IDBPTransaction } from "../../pkg/idb/index.js" */
/** @import { Change, Item } from "./items.js" */

/** Both have `[kind, id]` as their key. The first holds the list of that id's items. */
const STORES = ["items", "attachments"];

/** A database that takes longer to open, in milliseconds, counts as blocked. */
const PATIENCE = 5000;

export class Database {
  #name;
  /** @type {Promise<IDBPDatabase> | undefined} */
  #connection;
  /** @type {Set<{ abort: () => void }>} */
  #running = new Set();
  #awake = Promise.resolve();
  /** @type {(() => void) | undefined} */
  #wake;

  constructor(name = "fivefold") {
    this.#name = name;
  }

  /**
   * Safari freezes a page that is left, even in the middle of a transaction, and every later page would wait
   * for that. So none runs until `wake`, and one that is cut short is then made again.
   */
  sleep() {
    this.#awake = new Promise((resolve) => {
      this.#wake = resolve;
    });
    for (const transaction of this.#running) tried(() => transaction.abort());
  }

  wake() {
    this.#wake?.();
  }

  /**
   * @param {string} [kind] By default, every kind.
   * @param {string[]} [ids] By default, every id.
   * @returns {Promise<Item[]>}
   */
  read(kind, ids) {
    return this.#transact("readonly", async (transaction) => {
      const store = transaction.objectStore("items");
      const all = () => store.getAll(kind && IDBKeyRange.bound([kind], [kind, []]));
      const lists = await (kind && ids
        ? Promise.all(ids.map((id) => store.get([kind, id])))
        : all());
      return lists.flatMap((items) => items ?? []);
    });
  }

  /** @param {Item} item */
  attachment({ kind, id }) {
    return this.#transact("readonly", (transaction) =>
      transaction.objectStore("attachments").get([kind, id]),
    );
  }

  /**
   * Takes all of them or none.
   * @param {Change[]} changes
   */
  write(changes) {
    return this.#transact("readwrite", async (transaction) => {
      const [lists, attachments] = STORES.map((name) => transaction.objectStore(name));
      for (const { item, attachment } of changes) {
        const key = [item.kind, item.id];
        const items = merged((await lists.get(key)) ?? [], item);
        if (items.length === 0) await Promise.all([lists.delete(key), attachments.delete(key)]);
        else {
          if (attachment && !(await attachments.count(key))) await attachments.put(attachment, key);
          await lists.put(items, key);
        }
      }
    });
  }

  /**
   * @template {IDBTransactionMode} Mode
   * @template Answer
   * @param {Mode} mode
   * @param {(transaction: IDBPTransaction<unknown, string[], Mode>) => Promise<Answer>} use
   * @returns {Promise<Answer>}
   */
  async #transact(mode, use) {
    const awake = this.#awake;
    try {
      this.#connection ??= this.#connect();
      const database = await this.#connection;
      await this.#awake;
      const transaction = database.transaction(STORES, mode, { durability: "strict" });
      this.#running.add(transaction);
      const done = transaction.done.finally(() => this.#running.delete(transaction));
      const answer = use(transaction);
      await Promise.all([done, answer.catch(() => transaction.abort())]);
      return await answer;
    } catch (error) {
      // Safari drops the connection of a tab in the background. The next call makes another.
      this.#connection?.then((database) => database.close()).catch(() => {});
      this.#connection = undefined;
      const hasSlept = this.#awake !== awake;
      if (hasSlept) return this.#transact(mode, use);
      throw error;
    }
  }

  #connect() {
    // No version is asked for, because each item says which format it has.
    const opening = openDB(this.#name, undefined, {
      upgrade: (database) => STORES.map((name) => database.createObjectStore(name)),
      blocking: () => opening.then((database) => database.close()),
    });
    return Promise.race([
      opening,
      pause(PATIENCE).then(() => Promise.reject(new Error("Blocked"))),
    ]);
  }
}
