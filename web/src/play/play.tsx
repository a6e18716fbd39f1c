import { Teacher } from "../lessons/teacher";
import { Invite } from "../lobby/invite";
import { measured } from "../page/measure";
import { oddsShown, shortcutsOn } from "../page/preferences";
import { wide } from "../page/screen";
import { countdown } from "../protocol/reading";
import { Hurry } from "../reveal/hurry";
import { Readers, readsShown, rightOnes } from "../reveal/readers";
import { RevealScene } from "../reveal/reveal-scene";
import { rulesLine } from "../rules/rules-text";
import type { TableProps } from "../table/props";
import { t } from "../words";
import { Odds } from "./advice";
import { Box } from "./box";
import { Callers } from "./callers";
import { Claim } from "./claim";
import { flourish } from "./commentary";
import { Direction } from "./direction";
import { outAlone } from "./going-out";
import { Hand, useHand } from "./hand";
import { History } from "./history";
import { useLateTaps } from "./late-taps";
import { Seating } from "./seating";
import { Seats } from "./seats";
import { keysText } from "./shortcuts";
import { Status } from "./status";

const MOST_AT_THE_SIDE = 30;

export function Play(props: TableProps) {
  const { table, state } = props;
  const showing = table.stage.showing.value;
  const holding = useHand(props);
  const { hand } = holding;
  useLateTaps(state);
  const tv = table.role === "tv";
  const seating = countdown(state, "seating") !== undefined && !state.paused;
  const reads = readsShown(showing);
  return (
    <main
      class="play"
      data-interlude={Boolean(showing) || seating}
      data-out-alone={outAlone(state)}
      data-guided={state.guided}
      data-skip={state.can_skip && table.seated}
    >
      <Seats {...props} hand={showing ? null : hand} />
      <div ref={measured} class="middle" data-odds={hand?.hint != null && oddsShown.value}>
        <Direction state={state} />
        <Claim state={state} />
        {wide.value && !seating && <Box state={state} />}
        {hand?.hint != null && !state.guided && <Odds chance={hand.hint} />}
      </div>
      {flourish.value && !showing && (
        <p class="flourish" key={flourish.value.title}>
          <b>{flourish.value.title}</b> {flourish.value.text}
        </p>
      )}
      {(showing || seating) && (
        <div class="interlude">
          {showing ? <RevealScene state={state} showing={showing} /> : <Seating state={state} />}
          {state.can_hurry && <Hurry {...props} />}
        </div>
      )}
      {wide.value && (
        <aside class="side" aria-label={t("history")}>
          {rightOnes(reads).length ? (
            <div class="read-right">
              <Readers state={state} reads={reads} most={MOST_AT_THE_SIDE} />
            </div>
          ) : (
            <>
              <h2>{t("history")}</h2>
              <History state={state} />
              <small>{hand && shortcutsOn.value ? keysText(state) : rulesLine(state.rules)}</small>
            </>
          )}
        </aside>
      )}
      <div class="hand">
        {state.guided && hand && <Teacher state={state} />}
        {!hand && <Callers {...props} />}
        {tv ? (
          <>
            <Status state={state} />
            <Invite {...props} />
          </>
        ) : (
          <Hand {...props} {...holding} />
        )}
      </div>
    </main>
  );
}
