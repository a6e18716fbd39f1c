import type { WeighedMove } from "../protocol/generated";
import { bidOf } from "../protocol/reading";

const BEST = 3;
const OFTEN = 0.1;

/** The moves worth a row at first sight: the best few, those that a strong player often makes,
 * every call, and any in `also`. Best first. */
export function listed(moves: WeighedMove[], also: (string | undefined)[]): WeighedMove[] {
  const few = moves.filter(
    ({ move, mix }, place) => place < BEST || mix >= OFTEN || !bidOf(move) || also.includes(move),
  );
  // A button to show one more row would take as much room as the row.
  return few.length + 1 >= moves.length ? moves : few;
}
