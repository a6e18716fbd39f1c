import { Icon } from "../art/icon";
import { oddsShown } from "../page/preferences";
import type { State } from "../protocol/generated";
import { percentText, t } from "../words";

/** The guided game's teacher. It keeps its place between lessons, so that nothing jumps. */
export function Coach({ state }: { state: State }) {
  const { lesson } = state;
  return (
    <aside class="coach" aria-live="polite" aria-label={t("learn")} data-lesson={lesson}>
      {lesson ? (
        <p key={lesson}>
          {t(`lesson.${lesson}`)} <b>{t(`lesson.${lesson}.do`)}</b>
        </p>
      ) : (
        <p>{t("lesson.watch")}</p>
      )}
    </aside>
  );
}

export function Odds({ chance }: { chance: number }) {
  const shown = oddsShown.value;
  const toggle = () => {
    oddsShown.value = !shown;
  };
  return (
    <button type="button" class="odds" aria-expanded={shown} onClick={toggle}>
      {shown ? <b>{percentText(chance)}</b> : <Icon name="chart" />}
      <small>{t(shown ? "odds.assumes" : "odds")}</small>
    </button>
  );
}
