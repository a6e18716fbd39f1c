/** The site's start: the app as a server sends it, with its host in this browser. */

import { site } from "../page/site";
import { setTransport } from "../protocol/transport";
import { start } from "../start";
import { askForWords } from "../words";
import { elsewhere } from "./database";
import { Frame } from "./frame";
import { Backup, FriendsForm } from "./later";
import { takeTurn } from "./one-tab";
import { copySoon, restoreIfNewer } from "./page-copy";
import { loaded, pocket, startHost, stopHost } from "./transport";

// Keeping the site fetches every strategy, which must not slow the first roll.
const QUIET_MS = 2_000;

async function prepare(): Promise<void> {
  startHost().catch(() => {});
  await takeTurn();
  if (elsewhere.value) return;
  if (await restoreIfNewer().catch(() => false)) {
    location.reload();
    return new Promise(() => {});
  }
  site.onRemember = copySoon;
}

Object.assign(site, { Frame, FriendsForm, Backup });
setTransport(pocket);
askForWords("site");
elsewhere.subscribe((replaced) => replaced && stopHost());
start(prepare);

let kept = !("serviceWorker" in navigator);
loaded.subscribe((ready) => {
  if (!ready || kept) return;
  kept = true;
  setTimeout(() => import("./updates").then((it) => it.keepOffline()), QUIET_MS);
});
