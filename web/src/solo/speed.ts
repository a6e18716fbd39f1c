import { preference } from "../page/preferences";
import type { State } from "../protocol/generated";
import { company, people } from "../protocol/reading";

export type Speed = State["settings"]["speed"];

export const SPEEDS: Speed[] = ["relaxed", "normal", "fast"];

/** The speed that this browser last chose when playing alone. */
export const soloSpeed = preference<Speed>("speed", "normal");

/** One person among bots, as opposed to a host whose guests have yet to come. */
export const playsAlone = (state: State) => company(state).length > 1 && people(state).length === 1;
