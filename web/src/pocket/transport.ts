/** The transport to a host in this browser. */

import { signal } from "@preact/signals";
import { root } from "../page/route";
import type { ConnectionEvents, Transport } from "../protocol/transport";
import { elsewhere, read, write } from "./database";
import { Python } from "./python";
import type { Page } from "./worker";

const RESTARTED = 1012; // a socket's close code
const COACH_IDLE_MS = 30_000;

/** The share of the runtime that has arrived, while it is starting. */
export const loading = signal<number | null>(null);

/** It has started, now or earlier. */
export const loaded = signal(false);

const connections = new Map<number, ConnectionEvents>();
let last = 0;
let job: number | undefined;
let idle: number | undefined;

const page: Page = {
  read: async (prefix) => JSON.stringify(await read(prefix)),
  write: (changes) => write(JSON.parse(changes)),
  heard: (number, message) => connections.get(number)?.heard(message),
  closed(number, code) {
    const events = connections.get(number);
    hangUp(number);
    events?.closed(code);
  },
  progress(share) {
    if (loading.value !== null) loading.value = share;
  },
  async compute(number, work, more) {
    clearTimeout(idle);
    job = number;
    const answer = await coach.use((python) => python.carryOut(work)).catch(() => "");
    if (job === number) {
      job = undefined;
      // It takes a third of the tab's memory.
      if (more) idle = setTimeout(() => coach.stop(), COACH_IDLE_MS);
      else coach.stop();
    }
    return answer;
  },
  abandon(number) {
    if (job === number) coach.stop();
  },
};

const coach = new Python(page);
const host = new Python(page, () => {
  started = undefined;
  for (const number of connections.keys()) page.closed(number, RESTARTED);
});
let started: Promise<void> | undefined;

/** Rejects if the runtime could not be fetched. The next call tries again. */
export function startHost(): Promise<void> {
  if (elsewhere.value) return Promise.reject(new Error("Another tab plays."));
  if (started) return started;
  loading.value = 0;
  started = host.use(() => {
    loaded.value = true;
  });
  return started.finally(() => {
    loading.value = null;
  });
}

export function stopHost(): void {
  host.stop();
  coach.stop();
}

function tell(call: Parameters<Python["use"]>[0]): void {
  if (started) host.use(call).catch(() => {});
}

function hangUp(number: number): void {
  if (connections.delete(number)) tell((python) => python.end(number));
}

export const pocket: Transport = {
  async request({ method, path, body = "", signal }) {
    // It is asked before a reload, so it is the page itself that must be there.
    if (path === "healthz")
      return { status: (await fetch(root, { cache: "no-store" })).status, body: "" };
    const number = ++last;
    if (method === "POST") navigator.storage?.persist?.();
    const [bytes] = await Promise.all([new Blob([body]).arrayBuffer(), startHost()]);
    if (signal?.aborted) throw signal.reason;
    signal?.addEventListener("abort", () => tell((python) => python.end(number)));
    const reply = await host.use((python) => python.request(number, method, path, bytes));
    const [status, text] = JSON.parse(reply);
    return { status, body: text };
  },

  connect(table, events) {
    const number = ++last;
    let open = false;
    connections.set(number, events);
    startHost().then(
      () => {
        if (!connections.has(number)) return;
        tell((python) => python.connect(number, table));
        open = true;
        events.opened();
      },
      () => page.closed(number, RESTARTED),
    );
    return {
      send(message) {
        const sent = open && connections.has(number);
        if (sent) tell((python) => python.send(number, message));
        return sent;
      },
      close: () => hangUp(number),
    };
  },
};
