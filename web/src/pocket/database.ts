/** The site's stored entries: text under keys, in IndexedDB. dudo/pocket/storage.py lists them. */

import { signal } from "@preact/signals";
import { openDB } from "idb";

type Changes = Record<string, string | null>;

const STORE = "entries";
const WRITER = "writer";

/** Something could not be stored, and will be gone when the page closes. */
export const unsaved = signal(false);
/** Another tab plays, so this one must not write. */
export const elsewhere = signal(false);

const me = String(Math.random());
/** What has yet to be stored. It is read like the rest, and tried again with the next write. */
const pending = new Map<string, string | null>();
let queue: Promise<unknown> = Promise.resolve();

const opened = (async () =>
  openDB<{ [STORE]: { key: string; value: string } }>("dudo", 1, {
    upgrade: (database) => database.createObjectStore(STORE),
  }))();
opened.catch(() => {}); // Each use deals with it.

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** From now on, the writes of any other tab are refused. */
export const becomeWriter = () =>
  inTurn(async () => (await opened).put(STORE, me, WRITER)).then(
    () => {},
    () => {
      pending.set(WRITER, me);
      unsaved.value = true;
    },
  );

export const read = (prefix: string) =>
  inTurn(async () => {
    const found: Changes = {};
    const database = await opened.catch(() => null);
    if (database) {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const { store } = database.transaction(STORE);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      for (const [place, key] of keys.entries()) found[key] = values[place] ?? null;
    }
    for (const [key, value] of pending) if (key.startsWith(prefix)) found[key] = value;
    const kept = Object.entries(found).filter(([key, value]) => value !== null && key !== WRITER);
    return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))) as Record<string, string>;
  });

/** All or nothing. Throws if it could not be stored. */
async function store(changes: Iterable<[string, string | null]>): Promise<void> {
  const writing = (await opened).transaction(STORE, "readwrite", { durability: "strict" });
  writing.done.catch(() => {});
  const writer = pending.get(WRITER) ?? (await writing.store.get(WRITER));
  if (writer && writer !== me) {
    elsewhere.value = true;
    throw new Error("Another tab has taken over.");
  }
  try {
    await Promise.all(
      [...changes].map(([key, value]) =>
        value === null ? writing.store.delete(key) : writing.store.put(value, key),
      ),
    );
  } catch (error) {
    writing.abort();
    throw error;
  }
  await writing.done;
}

/** Play goes on if storage is blocked or full. It throws only in a tab that has been replaced. */
export const write = (changes: Changes) =>
  inTurn(async () => {
    for (const [key, value] of Object.entries(changes)) pending.set(key, value);
    try {
      await store(pending);
      pending.clear();
    } catch (error) {
      if (elsewhere.value) throw error;
    }
    unsaved.value = pending.size > 0;
  });

/** Throws, with nothing changed, if they cannot be stored. */
export async function replaceAll(entries: Record<string, string>): Promise<void> {
  const old = Object.keys(await read("")).map((key): [string, null] => [key, null]);
  await inTurn(() => store(new Map<string, string | null>([...old, ...Object.entries(entries)])));
  pending.clear();
}
