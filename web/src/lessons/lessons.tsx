/** Choosing a lesson, and the game that follows it. */

import { Button } from "../controls/buttons";
import type { NewTable, State } from "../protocol/generated";
import { type Preset, presetOf, type Rules } from "../protocol/reading";
import { defaultRules } from "../rules/options";
import { presetLine } from "../rules/rules-text";
import { busy, homeRules, learn, playOn } from "../solo/start";
import { t } from "../words";

type Lesson = NonNullable<NewTable["course"]>;

const LESSON_OF: Record<Preset, Lesson> = {
  dudo: "own_cup",
  perudo: "whole_table",
  liars: "whole_table",
  cacho: "cacho",
};

/** The one for the chosen game comes first. */
export const lessonsFor = (chosen: Rules) => [
  ...new Set([LESSON_OF[presetOf(chosen)], ...Object.values(LESSON_OF)]),
];

/** The chosen game if the lesson was for it, and otherwise the game that it taught. The first
 * lesson teaches the default supply, so it always leads there. */
export function gameAfter({ course: lesson, rules }: State, chosen: Rules): Rules {
  const wanted = lesson !== "own_cup" && LESSON_OF[presetOf(chosen)] === lesson;
  return wanted ? chosen : defaultRules(presetOf(rules));
}

/** At a lesson's table, the others. */
export function Lessons({ state }: { state?: State }) {
  return (
    <>
      {lessonsFor(homeRules.value)
        .filter((lesson) => lesson !== state?.course)
        .map((lesson, place) => (
          <Button
            key={lesson}
            kind={place || state ? "plain" : "main"}
            off={busy.value}
            onClick={() => learn(lesson)}
          >
            {t(`lessons.${lesson}`)}
            <small>{t(`lessons.${lesson}.note`)}</small>
          </Button>
        ))}
    </>
  );
}

export function PlayOn({ state }: { state: State }) {
  const rules = gameAfter(state, homeRules.value);
  return (
    <Button kind="main" onClick={() => playOn(rules)}>
      {t("solo")}
      <small>{presetLine(rules)}</small>
    </Button>
  );
}
