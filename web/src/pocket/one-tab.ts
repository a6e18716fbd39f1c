/** One tab plays at a time. */

import { becomeWriter, elsewhere } from "./database";

const LOCK = "dudo";
const MINE = "dudo.playsHere";

/** Resolves once the lock is had or refused. It is kept until the page closes or it is taken. */
const hold = (options: LockOptions) =>
  new Promise<void>((settle) => {
    const keep = (lock: Lock | null) => {
      elsewhere.value = !lock;
      settle();
      return lock && new Promise(() => {});
    };
    navigator.locks.request(LOCK, options, keep).catch(({ name }) => {
      // With storage blocked there are no locks, and nothing to share either.
      elsewhere.value = name === "AbortError";
      settle();
    });
  });

/** This tab's next page takes the lock, which the last may hold for a moment longer. */
function keepTurn(): void {
  try {
    sessionStorage.setItem(MINE, "yes");
  } catch {}
}

function keptTurn(): boolean {
  try {
    const kept = sessionStorage.getItem(MINE);
    sessionStorage.removeItem(MINE);
    return Boolean(kept);
  } catch {
    return false;
  }
}

/** Plain HTTP has no locks. There the latest tab plays, and the database refuses the others. */
export async function takeTurn(): Promise<void> {
  if (navigator.locks) await hold(keptTurn() ? { steal: true } : { ifAvailable: true });
  if (!elsewhere.value) await becomeWriter();
  addEventListener("pagehide", () => elsewhere.value || keepTurn());
}

export function playHere(): void {
  keepTurn();
  location.reload();
}
