/** Decides what is on show. The state after a doubt already holds the result and the next round,
 * so it is kept back while the reveal plays, and the rest of the page never sees it early. */

import { batch, signal } from "@preact/signals";
import type { Reveal, State } from "../protocol/generated";
import { countdown } from "../protocol/reading";

export const BEATS = ["call", "lift", "count", "verdict", "settle"] as const;
export type Beat = (typeof BEATS)[number];

export interface Showing {
  reveal: Reveal;
  beat: Beat;
  counted: number;
}

export const reached = (showing: Showing, beat: Beat) =>
  BEATS.indexOf(showing.beat) >= BEATS.indexOf(beat);

/** When each beat starts, as a share of the server's pause. */
const AT = { lift: 0.17, count: 0.3, verdict: 0.56, settle: 0.68 };
const MOST_TICKS = 20;

/** The round as it stood at the call, for a page that was not there to see it. */
function rebuilt(after: State, reveal: Reveal): State {
  const { loser, gainer } = reveal;
  return {
    ...after,
    dice: reveal.dice.map((dice, seat) => dice + Number(seat === loser) - Number(seat === gainer)),
    box: Math.max(0, after.box - Number(loser !== null) + Number(gainer !== null)),
    cup: reveal.cups[after.you ?? -1] ?? [],
    polite: false,
    moves: [],
    last_reveal: null,
  };
}

function heldBack(after: State, before: State, { reveal, beat }: Showing): State {
  const { dice, won, box } = beat === "settle" ? after : before;
  const winner = after.seats[after.winner ?? -1];
  return {
    ...after,
    players: after.players.map((each) =>
      each.id === winner ? { ...each, wins: each.wins - 1 } : each,
    ),
    phase: "playing",
    round: reveal.round,
    claim: reveal.claim,
    wild: reveal.wild,
    dice,
    won,
    box,
    cup: before.cup,
    polite: before.polite,
    ceiling: before.ceiling,
    tallies: before.tallies,
    last_reveal: before.last_reveal,
    moves: [...before.moves, [reveal.caller, reveal.call]],
    turn: null,
    winner: null,
    legal: [],
    countdowns: [],
    can_skip: false,
    hint: null,
    lesson: null,
  };
}

export class Stage {
  readonly shown = signal<State | null>(null);
  readonly showing = signal<Showing | null>(null);
  private latest?: State;
  private before?: State;
  private timers: number[] = [];

  show(state: State): void {
    const previous = this.latest;
    this.latest = state;
    const sameGame = previous?.game === state.game;
    if (sameGame && previous.step === state.step) {
      this.draw(this.showing.value);
      return;
    }
    this.stop();
    const reveal = state.last_reveal;
    const pause = countdown(state, "reveal");
    if (!reveal || !pause) {
      this.draw(null);
      return;
    }
    const sawIt = sameGame && previous.step === state.step - 1;
    this.before = sawIt ? previous : rebuilt(state, reveal);
    this.play(reveal, pause.ms_left, pause.ms_total);
  }

  stop(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }

  private play(reveal: Reveal, left: number, total: number): void {
    const cue = (share: number, showing: Showing | null) => {
      const delay = share * total - (total - left);
      if (delay <= 0) this.draw(showing);
      else this.timers.push(setTimeout(() => this.draw(showing), delay));
    };
    const { found } = reveal;
    cue(0, { reveal, beat: "call", counted: 0 });
    cue(AT.lift, { reveal, beat: "lift", counted: 0 });
    const ticks = Math.min(found, MOST_TICKS);
    for (let tick = 0; tick < ticks; tick++) {
      const counted = Math.round((found * (tick + 1)) / ticks);
      cue(AT.count + ((AT.verdict - AT.count) * tick) / ticks, { reveal, beat: "count", counted });
    }
    cue(AT.verdict, { reveal, beat: "verdict", counted: found });
    cue(AT.settle, { reveal, beat: "settle", counted: found });
    cue(1, null);
  }

  private draw(showing: Showing | null): void {
    const { latest, before } = this;
    if (!latest) return;
    batch(() => {
      this.showing.value = showing;
      this.shown.value = showing && before ? heldBack(latest, before, showing) : latest;
    });
  }
}
