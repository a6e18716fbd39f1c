/** A copy in the database of what the page remembers: seats, choices and progress.
 *
 * A browser writes localStorage to disk some seconds late, so one that is killed could keep a game
 * and lose the seat at it. The copy also puts everything into one backup.
 */

import { allRemembered, remember, replaceRemembered } from "../page/storage";
import { read, write } from "./database";

export const PAGE = "page";
const SAVED = "savedAt";

let due = false;

export function copySoon(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    const all = allRemembered();
    all[SAVED] = Math.max(Date.now(), Number(all[SAVED] ?? 0) + 1);
    remember(SAVED, all[SAVED]);
    due = false;
    write({ [PAGE]: JSON.stringify(all) }).catch(() => {});
  });
}

/** True if the copy was the newer, and has been put back. */
export async function restoreIfNewer(): Promise<boolean> {
  const copy = JSON.parse((await read(PAGE))[PAGE] ?? "{}");
  if (!(copy[SAVED] > Number(allRemembered()[SAVED] ?? 0))) return false;
  replaceRemembered(copy);
  return true;
}

/** Makes a copy from a backup the newest. */
export const asNewest = (copy: string) =>
  JSON.stringify({ ...JSON.parse(copy), [SAVED]: Number(allRemembered()[SAVED] ?? 0) + 1 });
