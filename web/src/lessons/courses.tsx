/** Choosing a guided game, and the game that follows it. */

import { Button } from "../controls/buttons";
import { busy, homeRules, learn, playOn } from "../home/solo";
import type { NewTable, State } from "../protocol/generated";
import { type Preset, presetOf, type Rules } from "../protocol/reading";
import { defaultRules } from "../rules/options";
import { presetLine } from "../rules/rules-text";
import { t } from "../words";

type Course = NonNullable<NewTable["course"]>;

const COURSE_OF: Record<Preset, Course> = {
  dudo: "own_cup",
  perudo: "whole_table",
  liars: "whole_table",
  cacho: "cacho",
};

/** The one for the chosen game comes first. */
export const coursesFor = (chosen: Rules) => [
  ...new Set([COURSE_OF[presetOf(chosen)], ...Object.values(COURSE_OF)]),
];

/** The chosen game if the lesson was for it, and otherwise the game that it taught. The first
 * lesson teaches the default supply, so it always leads there. */
export function gameAfter({ course, rules }: State, chosen: Rules): Rules {
  const wanted = course !== "own_cup" && COURSE_OF[presetOf(chosen)] === course;
  return wanted ? chosen : defaultRules(presetOf(rules));
}

/** At a lesson's table, the others. */
export function Courses({ state }: { state?: State }) {
  return (
    <>
      {coursesFor(homeRules.value)
        .filter((course) => course !== state?.course)
        .map((course, place) => (
          <Button
            key={course}
            kind={place || state ? "plain" : "main"}
            off={busy.value}
            onClick={() => learn(course)}
          >
            {t(`course.${course}`)}
            <small>{t(`course.${course}.note`)}</small>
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
