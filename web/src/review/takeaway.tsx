import type { ComponentChildren } from "preact";
import { Button } from "../controls/buttons";
import { type Habit, practise, THEME_OF } from "../practice/chosen";
import type { PlayerReview } from "../protocol/generated";
import { aboutOwnCup } from "../protocol/reading";
import { type Key, lookUp, type Person, t } from "../words";
import "./takeaway.css";

interface HabitProps {
  habit: Habit;
  preset: string;
  who: Person;
  /** How often it showed. */
  children: ComponentChildren;
}

/** A habit, one rule of thumb against it, and the way to practise it. */
export function HabitNote({ habit, preset, who, children }: HabitProps) {
  const usual = t(`thumb.${habit}` as Key);
  return (
    <div class="takeaway">
      <p>
        <b>{t(`takeaway.${habit}`, { who })}</b> <small>{children}</small>
      </p>
      <p>{aboutOwnCup({ preset }) ? lookUp(`thumb.${habit}.own_cup`, usual) : usual}</p>
      <Button icon="bulb" onClick={() => practise(habit, preset)}>
        {t("takeaway.practise")}
      </Button>
    </div>
  );
}

/** Why a player's game went as it did, in one sentence. */
export function Takeaway(props: { player: PlayerReview; preset: string; who: Person }) {
  const { player, preset, who } = props;
  if (!player.takeaway) return <p>{t("mine.nothing", { who })}</p>;
  const { kind, times: n } = player.takeaway;
  return kind in THEME_OF ? (
    <HabitNote habit={kind as Habit} {...{ preset, who }}>
      {t("takeaway.times", { n })}
    </HabitNote>
  ) : (
    <p class="takeaway">
      <b>{t(`takeaway.${kind}`, { who, n })}</b>
    </p>
  );
}
