/** What a lesson says. Its words come only when one is played. */

import { IconButton } from "../controls/buttons";
import { lazy } from "../page/lazy";
import { preference } from "../page/preferences";
import type { State } from "../protocol/generated";
import { bidOf, moveText } from "../protocol/reading";
import { homeRules, learn } from "../solo/start";
import type { Table } from "../table/table";
import { soloVisit, visits } from "../table/visits";
import { lookUp, t } from "../words";
import { lessonsFor } from "./lessons";
import "./lesson-step.css";

interface Props {
  state: State;
}

function Step({ state: { cue, legal, seats } }: Props) {
  const [move] = legal;
  if (!cue || !move) return <p>{t("lesson.watch", { n: seats.length - 1 })}</p>;
  const button = bidOf(move) ? t("move.bid", { bid: moveText(move) }) : moveText(move);
  return (
    <p key={cue}>
      {lookUp(`lesson.${cue}`)} <b>{lookUp(`lesson.${cue}.do`, t("lesson.tap", { button }))}</b>
    </p>
  );
}

const Summary = ({ state }: Props) => <p>{lookUp(`lesson.done.${state.course}`)}</p>;

const WordedStep = lazy(async () => Step, "lessons");
export const LessonSummary = lazy(async () => Summary, "lessons");

/** It keeps its place between steps, so that nothing jumps. */
export function LessonStep({ state }: Props) {
  return (
    <aside
      class="line plate lesson-step"
      aria-live="polite"
      aria-label={t("learn")}
      data-cue={state.cue}
    >
      <WordedStep state={state} />
    </aside>
  );
}

const declined = preference("lessonDeclined", false);

/** Until the first move of this browser's first game, if that is against bots. */
export const offersLesson = ({ code, lastMove }: Table, { game }: State) =>
  game === 1 && !lastMove && !declined.value && visits().length === 1 && soloVisit()?.code === code;

export function LessonOffer({ table }: { table: Table }) {
  const accept = () => {
    // Or it would wait on the home page as an unfinished game.
    if (table.send({ type: "stop" })) learn(lessonsFor(homeRules.value)[0]);
  };
  const decline = () => {
    declined.value = true;
  };
  return (
    <aside class="line plate lesson-step offer" aria-label={t("learn")}>
      <button type="button" onClick={accept}>
        {t("home.new")} <b>{t("home.new.learn")}</b>
      </button>
      <IconButton icon="close" label={t("home.new.no")} onClick={decline} />
    </aside>
  );
}
