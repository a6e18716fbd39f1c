import { signal } from "@preact/signals";
import { carryMemory } from "./storage";

/** The app's root, which may be a sub-path. */
export const root = new URL(document.baseURI);
// Pinned, because a relative base would mean something else after the address changes.
document.querySelector("base")?.setAttribute("href", root.href);

export type Role = "player" | "spectator" | "tv";
type Route =
  | { page: "home" | "lost" | "practice" }
  | { page: "table"; code: string; role: Role }
  | { page: "standings"; code: string }
  | { page: "review"; game: { code: string; number: number } | null };

/** The server has already turned an address as it was typed into its plain form. */
function read(): Route {
  const path = location.pathname.slice(root.pathname.length);
  const [, typed, part, number] = /^t\/(\w+)(?:\/(tv|standings|games)?\/?(\d*))?$/.exec(path) ?? [];
  if (path === "review") return { page: "review", game: null };
  if (path === "practice") return { page: "practice" };
  if (!typed) return { page: path ? "lost" : "home" };
  const code = typed.toUpperCase();
  if (part === "standings") return { page: "standings", code };
  if (part === "games") return { page: "review", game: { code, number: Number(number) } };
  const watching = /[?&]watch\b/i.test(location.search);
  return { page: "table", code, role: part === "tv" ? "tv" : watching ? "spectator" : "player" };
}

export const route = signal(read());
route.subscribe((here) => {
  const shared = here.page === "table" && here.role === "tv";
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
  else if (spare) history.back();
  arrive();
});

export function go(path: string, how: "push" | "replace" = "push"): void {
  history[`${spare ? "replace" : how}State`](null, "", new URL(path, root));
  arrive();
  scrollTo(0, 0);
}
