/** The review, fetched when one is shown. */

import { lazyPage } from "../page/lazy";

export const ReviewPage = lazyPage(
  async () => (await import("./review-page")).ReviewPage,
  "review",
  "reasons",
);
export const ProgressPage = lazyPage(
  async () => (await import("./progress-page")).ProgressPage,
  "review",
);
