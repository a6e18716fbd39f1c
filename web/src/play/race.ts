/** Where calls are made out of turn, two moves can answer one claim. The first to arrive stands. */

import type { State } from "../protocol/generated";
import { moveText, personAt } from "../protocol/reading";
import { t } from "../words";

function moveAfter(aimedAt: State, now: State): [number, string] | undefined {
  const reveal = now.last_reveal;
  if (now.game !== aimedAt.game || now.step === aimedAt.step) return undefined;
  if (now.round === aimedAt.round) return now.moves[aimedAt.moves.length];
  if (reveal?.round !== aimedAt.round) return undefined;
  return now.before?.moves[aimedAt.moves.length] ?? [reveal.caller, reveal.call];
}

/** Who got in before a move that was meant for `aimedAt`. Empty unless it was another player. */
export function beatenText(aimedAt: State, now: State): string {
  const [seat, move] = moveAfter(aimedAt, now) ?? [];
  if (seat === undefined || !move || seat === aimedAt.you) return "";
  return t("race.lost", { name: personAt(now, seat).name, move: moveText(move) });
}
