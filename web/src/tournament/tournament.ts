/** This device's view of a tournament, which it asks for again every few seconds. */

import { signal } from "@preact/signals";
import { tried } from "../controls/toasts";
import { listen } from "../page/events";
import { dropPassFromAddress, passInAddress } from "../page/route";
import { codeOf, get, isPassing, post } from "../protocol/api";
import type { Order, SignedUp, TournamentShown } from "../protocol/generated";
import { type Membership, membership, noteMembership } from "./memory";

export const EVERY = { screen: 1_000, phone: 2_000, playing: 6_000 };

export interface TournamentProps {
  tournament: Tournament;
  shown: TournamentShown;
}

/** A table that is still watching its last reveal has no result yet for the rest of the room. */
export function unspoiled(before: TournamentShown | null, now: TournamentShown): TournamentShown {
  if (before?.round !== now.round || !now.tables.some(({ revealing }) => revealing)) return now;
  const tables = now.tables.map((each) => (each.revealing ? { ...each, places: null } : each));
  return { ...now, tables, phase: "playing", players: before.players, season: before.season };
}

export class Tournament {
  readonly shown = signal<TournamentShown | null>(null);
  /** The code of what went wrong with the last look. */
  readonly trouble = signal<string | null>(null);
  readonly mine;
  private readonly path: string;
  private timer?: number;
  private closed = false;

  constructor(
    readonly code: string,
    public every: number,
  ) {
    this.path = `tournaments/${code}`;
    this.mine = signal(membership(code));
  }

  open(): () => void {
    this.takePass();
    this.look();
    const stopListening = listen({ visibilitychange: this.look, hashchange: this.takePass });
    return () => {
      this.closed = true;
      clearTimeout(this.timer);
      stopListening();
    };
  }

  get organising(): boolean {
    return Boolean(this.mine.value.organiser);
  }

  /** The reader as a player, unless the organiser has freed their name for another phone. */
  get me() {
    const id = this.mine.value.me?.player;
    return this.shown.value?.players.find((each) => each.id === id && each.phone);
  }

  note(change: Partial<Membership>): void {
    this.mine.value = noteMembership(this.code, change);
  }

  /** Throws a `Refusal`. */
  async join(name: string): Promise<void> {
    const me = await post<SignedUp>(`${this.path}/players`, { name });
    this.note({ me, name: this.shown.value?.name });
    await this.look();
  }

  /** Throws a `Refusal`. */
  send(order: Order): Promise<void> {
    return this.ask("orders", { order });
  }

  give(order: Order): Promise<boolean> {
    return tried(this.send(order));
  }

  seat(round: number): Promise<boolean> {
    return tried(this.ask("rounds", { round }));
  }

  readonly look = async (): Promise<void> => {
    try {
      this.take(await get(this.path));
    } catch (error) {
      this.trouble.value = codeOf(error);
    }
    clearTimeout(this.timer);
    const trouble = this.trouble.value;
    if (trouble === "no_such_tournament") this.note({ organiser: undefined, me: undefined });
    else if (!this.closed && (!trouble || isPassing(trouble)))
      this.timer = setTimeout(this.lookIfSeen, this.every);
  };

  /** A hidden page rests until it is shown again. */
  private readonly lookIfSeen = () => document.hidden || this.look();

  private readonly takePass = (): void => {
    const pass = passInAddress();
    if (pass && !this.organising) this.note({ organiser: pass });
    if (pass !== undefined) dropPassFromAddress();
  };

  private async ask(route: string, body: object): Promise<void> {
    const { organiser, me } = this.mine.value;
    try {
      this.take(await post(`${this.path}/${route}`, { ...body, token: organiser ?? me?.token }));
    } catch (error) {
      // Only what the token allows is ever offered, so it is no longer good.
      if (codeOf(error) === "not_organiser")
        this.note(organiser ? { organiser: undefined } : { me: undefined });
      throw error;
    }
  }

  private take(now: TournamentShown): void {
    const before = this.shown.value;
    if (before?.name !== now.name) this.note({ name: now.name });
    // Replies can overtake each other. After a gap, though, a backup may have been restored.
    const fresh = now.version >= (before?.version ?? 0) || this.trouble.value;
    const next = fresh ? unspoiled(before, now) : before;
    // Most looks find nothing new, and need not draw hundreds of rows again.
    if (JSON.stringify(next) !== JSON.stringify(before)) this.shown.value = next;
    this.trouble.value = null;
  }
}
