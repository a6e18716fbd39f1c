/** The standings' three homes, fetched when one is shown. */

import { lazy, lazyPage, lazySheet } from "../page/lazy";

export const StandingsSheet = lazySheet(async () => (await import("./views")).InSheet);
export const StandingsPage = lazyPage(async () => (await import("./views")).OnPage);
export const StandingsBoard = lazy(async () => (await import("./views")).OnSharedScreen);
