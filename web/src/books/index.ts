/** A table's books, fetched when they are opened. */

import { lazySheet } from "../page/lazy";

export const BooksSheet = lazySheet(async () => (await import("./books")).TableBooks, "books");
