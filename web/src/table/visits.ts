/** What this browser remembers of the tables that it has sat at. */

import { recall, remember } from "../page/storage";
import type { Player, State } from "../protocol/generated";
import { people, playerById } from "../protocol/reading";

export interface Contribution {
  commitment: string;
  contribution: string;
  confirmed: boolean;
}

export type Appearance = Pick<Player, "id" | "bot">;

export interface Visit {
  code: string;
  tokens: string[];
  /** A pass that has not been answered yet. */
  pass?: { seat_pass: string; token: string };
  /** This browser's contributions, by game number. */
  pledges: Record<number, Contribution>;
  /** A game was in play when this browser last looked. */
  playing?: boolean;
  /** When that was, in Unix milliseconds; 0 for a seat that has just come from elsewhere. */
  seen?: number;
  /** A game that ended on another evening or device, whose result is no news. */
  oldGame?: number;
  /** Of the player here. */
  name?: string;
  /** It was opened for playing alone. */
  solo?: boolean;
  /** Several people have sat at it. */
  group?: boolean;
  /** The last game in which this phone was passed round. */
  passedIn?: number;
  /** The code of the tournament that seated the player here, and their token in it. */
  tournament?: string;
  held?: string;
  /** Who sat where in the last game, so that its review shows the same faces and colours. */
  cast?: { game: number; seats: Appearance[] };
}

const KEPT = 30;
const KEPT_IF_WANTED = 150;
export const EVENING_MS = 6 * 3600_000;

/** The latest first. */
export const visits = () => recall<Visit[]>("tables", []);

export const visitTo = (code: string): Visit =>
  visits().find((visit) => visit.code === code) ?? { code, tokens: [], pledges: {} };

export const soloVisit = () =>
  visits().find(({ solo, group, tokens }) => solo && !group && tokens.length);

export function noteVisit(code: string, change: Partial<Visit>): void {
  const others = visits().filter((visit) => visit.code !== code);
  const kept = ({ playing, solo, group, tokens }: Visit, place: number) =>
    place < ((playing || solo || group) && tokens.length ? KEPT_IF_WANTED : KEPT);
  remember("tables", [{ ...visitTo(code), ...change }, ...others].filter(kept));
}

export function keepToken(code: string, token: string): void {
  noteVisit(code, { tokens: [...visitTo(code).tokens, token] });
}

/** For seats that were held elsewhere until now. */
export function keepReturned(code: string, tokens: string[]): void {
  noteVisit(code, { tokens: [...new Set([...visitTo(code).tokens, ...tokens])], seen: 0 });
}

/** `shown` is the state that this page had before, if any. */
export function noteState(state: State, shown: State | null): void {
  const { code, phase, game } = state;
  const several = people(state).length > 1;
  if (shown?.phase === phase && people(shown).length > 1 === several) return;
  const { seen = Date.now(), oldGame, group, solo } = visitTo(code);
  // Someone who played alone at another address, or on another device, goes on where they were.
  const adopted = !seen && !several && game > 0 && !state.guided && !state.settings.name;
  noteVisit(code, {
    playing: phase === "playing",
    seen: Date.now(),
    oldGame: !shown && phase === "over" && Date.now() - seen > EVENING_MS ? game : oldGame,
    name: playerById(state, state.me).name,
    solo: solo || (adopted && !soloVisit()),
    group: group || several,
  });
}

export function noteCast(state: State): void {
  const seats = state.seats.map((id) => ({ id, bot: playerById(state, id).bot }));
  noteVisit(state.code, { cast: { game: state.game, seats } });
}

export function dropToken(code: string, token: string | null): void {
  noteVisit(code, { tokens: visitTo(code).tokens.filter((each) => each !== token) });
}

export function forget(code: string): void {
  remember(
    "tables",
    visits().filter((visit) => visit.code !== code),
  );
}

/** For a token or a contribution. Plain HTTP has no `randomUUID`. */
export const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
