import { computed } from "@preact/signals";
import { now } from "../page/clock";
import { get } from "../protocol/api";
import type { Standings, State } from "../protocol/generated";
import { useReply } from "../protocol/use-reply";

const RETRY_AFTER = 5_000;
/** The server says whether an evening is still "tonight", so it is asked again now and then. */
const tenMinutes = computed(() => Math.floor(now.value / 600_000));

/** A table's standings, fetched again when a game ends; none without a code. `problem` is an error's code. */
export function useStandings(code: string | null, state?: State | null) {
  const playing = state?.phase === "playing";
  // These change when the host corrects the books.
  const wins = playing ? 0 : state?.players.reduce((sum, each) => sum + each.wins, 0);
  const { reply, problem } = useReply(
    () => (code ? get<Standings>(`tables/${code}/standings`) : null),
    [code, playing, wins, tenMinutes.value],
    RETRY_AFTER,
  );
  // The server already counts a game whose last reveal is still playing here.
  const early = playing && reply?.recent[0]?.number === state.game;
  return early ? {} : { standings: reply, problem };
}
