/** Which page is on show. No other file reads or writes the browser's address. */

import { signal } from "@preact/signals";
import { type Page, pageAt, pathOf } from "./pages";
import { ON_SITE } from "./site";
import { carryMemory } from "./storage";

/** The app's root, which may be a sub-path. */
export const root = new URL(document.baseURI);
// Pinned, because a relative base would mean something else after the address changes.
document.querySelector("base")?.setAttribute("href", root.href);

/** `base` is the root as other devices know it. */
export function addressOf(page: Page, base = root): string {
  const path = pathOf(page);
  // A file host has only the one page.
  return new URL(ON_SITE && path ? `#/${path}` : path, base).href;
}

const read = () =>
  pageAt(
    ON_SITE
      ? location.hash.slice("#/".length)
      : location.pathname.slice(root.pathname.length) + location.search,
  );

/** The pass in a link that hands over a seat, without what a chat may have put after it. */
export const passInAddress = () => /^#pass=([\w-]*)/.exec(location.hash)?.[1];

/** So that no bookmark or shared link shows it again. */
export function dropPassFromAddress(): void {
  history.replaceState(history.state, "", addressOf(read()));
}

export const route = signal(read());
route.subscribe((here) => {
  const shared =
    here.page === "tournament" ? here.screen : here.page === "table" && here.role === "tv";
  document.documentElement.classList.toggle("shared-screen", shared);
});

/** Whether this history entry was added for a sheet, and stands for no page of its own. */
let spare = Boolean(history.state?.spare);

function arrive(): void {
  spare = Boolean(history.state?.spare);
  carryMemory();
  route.value = read();
}

/** Makes Back close a sheet. The entry stays when the sheet closes in another way, because taking
 * it off is asynchronous and would race with the next tap. Back then steps over it. */
export function catchBack(): void {
  if (!spare) history.pushState({ ...history.state, spare: true }, "");
  spare = true;
}

addEventListener("popstate", () => {
  const sheet = document.querySelector<HTMLDialogElement>("dialog[open]");
  if (sheet) sheet.close();
  // On the site, a link that is pasted over the address comes this way too.
  else if (spare && pathOf(read()) === pathOf(route.value)) history.back();
  arrive();
});

export function go(to: Page, how: "push" | "replace" = "push"): void {
  history[`${spare ? "replace" : how}State`](null, "", addressOf(to));
  arrive();
  scrollTo(0, 0);
}
