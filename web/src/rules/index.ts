/** The rules at length, fetched when they are shown. */

import { lazy, lazySheet } from "../page/lazy";

export const RulesInBrief = lazy(async () => (await import("./rules-sheet")).RulesInBrief, "rules");
export const RulesInFull = lazySheet(
  async () => (await import("./rules-sheet")).RulesInFull,
  "rules",
);
export const RulesEditor = lazySheet(
  async () => (await import("./rules-editor")).RulesEditor,
  "rules",
);
