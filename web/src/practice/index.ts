/** Practice and the coach's hint, fetched when one is shown. */

import { lazyPage, lazySheet } from "../page/lazy";

const WORDS = ["practice", "reasons", "rules"];

export const PracticePage = lazyPage(
  async () => (await import("./practice-page")).PracticePage,
  ...WORDS,
);
export const HintSheet = lazySheet(async () => (await import("./hint")).Hint, ...WORDS);
