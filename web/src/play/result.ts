import type { State } from "../protocol/generated";
import { personAt } from "../protocol/reading";
import { t } from "../words";
import { wonByStandIn } from "./actor";

export const resultText = (state: State) =>
  state.winner === null
    ? t("over.stopped")
    : t(wonByStandIn(state) ? "over.wins.standIn" : "over.wins", {
        who: personAt(state, state.winner),
      });
