import { signal } from "@preact/signals";
import { listen } from "../page/events";
import { serverAnswers } from "./api";
import {
  type Command,
  type Countdown,
  type Reply,
  SEAT_LOST,
  type State,
  TOO_MANY_TABS,
} from "./generated";
import { type Connection, transport } from "./transport";

const deadlines = new WeakMap<Countdown, number>();

/** When it runs out, in Unix milliseconds. A countdown is relative to the arrival of its state, so
 * a link asks at once: behind a curtain or a reveal, it is drawn only later. */
export function deadlineOf(countdown: Countdown): number {
  const deadline = deadlines.get(countdown) ?? Date.now() + countdown.ms_left;
  deadlines.set(countdown, deadline);
  return deadline;
}

const PING_EVERY = 12_000;
const ANSWER_WITHIN = 6_000;
const LONGEST_RETRY = 4_000;
const BLOCKED_AFTER = 4;

export interface Listener {
  hear(link: Link, reply: Reply): void;
  /** The connection broke, and will be tried again. */
  dropped(link: Link): void;
  /** The token is of no more use, for the reason in `code`. */
  lost(link: Link, code: string): void;
}

/** One seat's connection, or a spectator's, which keeps itself connected. */
export class Link {
  readonly state = signal<State | null>(null);
  readonly up = signal(false);
  /** A newer tab took its place. Reconnecting unasked would push out another, and so on for ever. */
  readonly displaced = signal(false);
  /** No socket gets through although the server answers requests, as behind some proxies. */
  readonly blocked = signal(false);
  /** Sockets in a row that heard nothing, each while the server answered a request. */
  private unheard = 0;
  private connection?: Connection;
  private timer?: number;
  private failures = 0;
  private lastError = "bad_token";
  private readonly stopListening = listen({
    online: () => this.connect(),
    offline: () => this.connect(),
    visibilitychange: () => document.hidden || this.probe(2_000),
  });

  constructor(
    private readonly code: string,
    readonly token: string | null,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  /** False if there is no connection. Nothing is queued: a late move could do harm. */
  send(command: Command): boolean {
    return this.connection?.send(JSON.stringify(command)) ?? false;
  }

  /** Takes a place again after being displaced. */
  resume(): void {
    if (!this.displaced.value) return;
    this.displaced.value = false;
    this.connect();
  }

  close(): void {
    this.stopListening();
    this.hangUp();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.up.value = false;
    this.connection?.close();
  }

  private connect(): void {
    if (this.displaced.value) return;
    this.hangUp();
    this.connection = transport.connect(this.code, {
      opened: () => this.send({ type: "hello", token: this.token }),
      heard: (message) => this.receive(JSON.parse(message)),
      closed: (code) => this.closed(code),
    });
    this.after(2 * ANSWER_WITHIN, () => this.retry(true));
  }

  private closed(code: number): void {
    if (code === SEAT_LOST) {
      this.close();
      this.listener.lost(this, this.lastError);
    } else if (code === TOO_MANY_TABS) {
      this.displaced.value = true;
      this.hangUp();
    } else this.retry();
  }

  private receive(reply: Reply): void {
    this.unheard = 0;
    this.blocked.value = false;
    this.after(PING_EVERY, () => this.probe(ANSWER_WITHIN));
    if (reply.type === "error") this.lastError = reply.code;
    if (reply.type === "state") {
      reply.countdowns.forEach(deadlineOf);
      this.state.value = reply;
    }
    this.listener.hear(this, reply);
    if (reply.type === "state") {
      this.failures = 0;
      this.up.value = true;
    }
  }

  /** A phone that slept can hold a dead socket that still looks open. */
  private probe(patience: number): void {
    if (this.send({ type: "ping" })) this.after(patience, () => this.connect());
    else this.connect();
  }

  private retry(stalled = false): void {
    this.hangUp();
    // Spread out, so that a restarted server is not met by everyone at once.
    const delay = Math.min(LONGEST_RETRY, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.after(delay, () => this.connect());
    this.listener.dropped(this);
    this.diagnose(stalled);
  }

  /** A browser is not told why a socket failed. A server that is starting fails one or two. */
  private async diagnose(stalled: boolean): Promise<void> {
    const answers = await serverAnswers();
    if (this.up.value) return;
    this.unheard = answers ? this.unheard + 1 : 0;
    this.blocked.value = answers && (stalled || this.unheard >= BLOCKED_AFTER);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
