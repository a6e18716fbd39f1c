/** Tournaments, fetched when one is shown. */

import { lazyPage, lazySheet } from "../page/lazy";

export const TournamentPage = lazyPage(
  async () => (await import("./page")).Page,
  "tournament",
  "books",
);
export const NewTournament = lazySheet(
  async () => (await import("./plan-form")).NewTournament,
  "tournament",
  "books",
);
