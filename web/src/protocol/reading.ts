/** Short ways to read a state. */

import { bidText, lookUp, type Person, t } from "../words";
import { type Bid, type Claim, type Player, PRESETS, type State } from "./generated";

export type Rules = State["rules"];
export type Face = Pick<Player, "id" | "name" | "bot">;
export type Preset = keyof typeof PRESETS;

export const presetOf = (rules: Rules) => rules.preset as Preset;
export const aboutOwnCup = (rules: Rules) => PRESETS[presetOf(rules)].own_cup;

export function bidOf(move: string): Bid | null {
  const [count, face] = move.split("x").map(Number);
  return count && face ? { count, face } : null;
}

export const moveOf = (bid: Bid) => `${bid.count}x${bid.face}`;

/** The call by which a claim was made, if the claim is not about the bid that stands. */
export const wordOf = (claim: Claim | null) => (claim?.paso ? "paso" : undefined);

/** `legal` alone does not tell, since some calls are made out of turn. */
export const onTurn = ({ legal, you, turn }: State) => legal.length > 0 && you === turn;

/** Whether the player on turn has just made a call that left them on turn. */
export const stillOnTurn = ({ moves, turn }: State) => moves.at(-1)?.[0] === turn;

/** The step at which this turn began. Its player's own calls that kept the turn are part of it. */
export function turnBegan({ moves, moved_by, turn, step }: State): number {
  let at = moves.length;
  while (at && moves[at - 1]?.[0] === turn && !moved_by[at - 1]) at--;
  return step - (moves.length - at);
}

/** What is said at the table: "¡Dudo!". */
export const callName = (call: string) => lookUp(`call.${call}`, call);

/** What a player does: "3 fours", "Doubt". */
export function moveText(move: string): string {
  const bid = bidOf(move);
  return bid ? bidText(bid) : lookUp(`move.${move}`, callName(move));
}

/** A player's state as a spectator would have it. */
export const withoutSecrets = (state: State): State => ({
  ...state,
  me: null,
  you: null,
  cup: [],
  seen: [],
  legal: [],
  parry_wins_die: false,
  parry_wins_if_doubted: false,
  hint: null,
  cue: null,
  lesson: null,
  can_read: false,
  my_read: null,
  can_hurry: false,
  before: state.before && { ...state.before, cup: [], seen: [] },
});

export const NOBODY: Player = {
  id: -1,
  name: "?",
  bot: null,
  present: false,
  stand_in: "left",
  wins: 0,
  program: false,
  phone: null,
  tonight: false,
  known: false,
  style: null,
};

export const playerById = (state: State, id: number | null | undefined) =>
  state.players.find((player) => player.id === id) ?? NOBODY;

export const playerAt = (state: State, seat: number) => playerById(state, state.seats[seat]);

export const personAt = (state: State, seat: number): Person => ({
  name: playerAt(state, seat).name,
  you: seat === state.you,
});

export const personById = (state: State, id: number | null): Person => ({
  name: playerById(state, id).name,
  you: id === state.me,
});

/** The person whose move the table is waiting for, if any. */
export function awaitedPerson(state: State): Player | undefined {
  if (state.phase !== "playing" || state.paused || countdown(state, "seating", "reveal")) return;
  const player = playerAt(state, state.turn ?? -1);
  return player.bot || player.stand_in ? undefined : player;
}

/** For a label on its own, where the reader is simply "You". */
export const labelAt = (state: State, seat: number) =>
  seat === state.you ? t("seat.you") : playerAt(state, seat).name;

/** Players who have left are kept in a state only to name their seats. */
export const company = (state: State) =>
  state.players.filter((player) => player.stand_in !== "left");

export const people = (state: State) => company(state).filter((player) => !player.bot);

/** Those whom the next game would seat. */
export const dealtIn = (state: State) => company(state).filter((player) => player.tonight);

export const countdown = (state: State, ...kinds: State["countdowns"][number]["kind"][]) =>
  state.countdowns
    .filter((each) => kinds.includes(each.kind))
    .sort((a, b) => a.ms_left - b.ms_left)[0];
