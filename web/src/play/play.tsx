import { LessonOffer, LessonStep, offersLesson } from "../lessons/lesson-step";
import { Invite } from "../lobby/invite";
import { measured } from "../page/measure";
import { oddsShown, shortcutsOn } from "../page/preferences";
import { wide } from "../page/screen";
import { countdown } from "../protocol/reading";
import { Hurry } from "../reveal/hurry";
import { RevealScene } from "../reveal/reveal-scene";
import { rightOnes, SideCallResults, sideCallsShown } from "../reveal/side-calls";
import { rulesLine } from "../rules/rules-text";
import type { TableProps } from "../table/props";
import { t } from "../words";
import { Box } from "./box";
import { Callers } from "./callers";
import { Claim } from "./claim";
import { banner } from "./commentary";
import { Direction } from "./direction";
import { outAlone } from "./going-out";
import { Hand, useHand } from "./hand";
import { History } from "./history";
import { useLateTaps } from "./late-taps";
import { Odds } from "./odds";
import { Seating } from "./seating";
import { Seats } from "./seats";
import { keysText } from "./shortcuts";
import { Status } from "./status";
import "./play.css";

const MOST_AT_THE_SIDE = 30;

export function Play(props: TableProps) {
  const { table, state } = props;
  const showing = table.stage.showing.value;
  const holding = useHand(props);
  const { hand } = holding;
  useLateTaps(state);
  const offer = hand !== null && offersLesson(table, state);
  const tv = table.role === "tv";
  const seating = countdown(state, "seating") !== undefined && !state.paused;
  const sideCalls = sideCallsShown(showing);
  return (
    <main
      class="play"
      data-interlude={Boolean(showing) || seating}
      data-out-alone={outAlone(state)}
      data-lesson={state.guided || offer}
      data-skip={state.can_skip && table.seated}
    >
      <Seats {...props} hand={showing ? null : hand} />
      <div ref={measured} class="middle" data-odds={hand?.hint != null && oddsShown.value}>
        <Direction state={state} />
        <Claim state={state} />
        {wide.value && !seating && <Box state={state} />}
        {hand?.hint != null && !state.guided && <Odds table={table} hand={hand} />}
      </div>
      {banner.value && !showing && (
        <p class="plate banner" key={banner.value.title}>
          <b>{banner.value.title}</b> {banner.value.text}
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
          {rightOnes(sideCalls).length ? (
            <div class="side-calls">
              <SideCallResults state={state} sideCalls={sideCalls} most={MOST_AT_THE_SIDE} />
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
        {state.guided && hand && <LessonStep state={state} />}
        {offer && <LessonOffer table={table} />}
        {!hand && <Callers {...props} />}
        {tv ? (
          <>
            <Status state={state} />
            {!state.hostless && <Invite {...props} />}
          </>
        ) : (
          <Hand {...props} {...holding} />
        )}
      </div>
    </main>
  );
}
