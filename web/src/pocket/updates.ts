/** Keeps the site for use offline, and lets a new version take over on the home page. */

import { effect, signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { sheetsOpen } from "../controls/sheet";
import { root, route } from "../page/route";
import { busy } from "../solo/start";
import { elsewhere } from "./database";

const SETTLE_MS = 1_000;

export function keepOffline(): void {
  const keeper = new Workbox(new URL("sw.js", root).href);
  const update = signal<"waiting" | "in charge" | null>(null);
  keeper.addEventListener("waiting", () => {
    update.value = "waiting";
  });
  keeper.addEventListener("controlling", () => {
    if (update.value) update.value = "in charge";
  });
  effect(() => {
    const free = route.value.page === "home" && !busy.value && !sheetsOpen.value;
    if (!update.value || !free || elsewhere.value) return;
    if (update.value === "in charge") return location.reload();
    // The old version gives way only while it serves nothing, so the page gets its files first.
    const timer = setInterval(() => keeper.messageSkipWaiting(), SETTLE_MS);
    return () => clearInterval(timer);
  });
  // An installed site can stay open for weeks.
  const look = () => document.hidden || keeper.update().catch(() => {});
  keeper.register().then(
    () => document.addEventListener("visibilitychange", look),
    () => {},
  );
}
