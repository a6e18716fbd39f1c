import { Choice, Select, Toggle, withChosen } from "../controls/fields";
import { ON_SITE } from "../page/site";
import type { Configure } from "../protocol/generated";
import { playsAlone, SPEEDS, type Speed, soloSpeed } from "../solo/speed";
import type { TableProps } from "../table/props";
import { type Key, t } from "../words";

export const durationText = (seconds: number) =>
  seconds % 60 ? t("seconds", { n: seconds }) : t("minutes", { n: seconds / 60 });

const durations = (usual: number[], now: number | null, never: Key) => [
  ...withChosen(usual, now).map((value) => ({ value, label: durationText(value) })),
  { value: null, label: t(never) },
];

export function TableSettings({ table, state }: TableProps) {
  const { roll_seats, wait, clock, hints, locked, speed, side_calls } = state.settings;
  const set = (change: Omit<Configure, "type">) => table.send({ type: "configure", ...change });
  const setSpeed = (chosen: Speed) => {
    if (set({ speed: chosen }) && playsAlone(state)) soloSpeed.value = chosen;
  };
  return (
    <div>
      <Choice
        label={t("speed")}
        options={SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
        value={speed}
        onChange={setSpeed}
      />
      <Toggle
        label={t("set.sideCalls")}
        note={t("set.sideCalls.note")}
        value={side_calls}
        onChange={(on) => set({ side_calls: on })}
      />
      {state.phase !== "playing" && (
        <Toggle
          label={t("set.roll")}
          note={t("set.roll.note")}
          value={roll_seats}
          onChange={(on) => set({ roll_seats: on })}
        />
      )}
      <Toggle
        label={t("set.odds")}
        note={t("set.odds.note")}
        value={hints}
        onChange={(on) => set({ hints: on })}
      />
      {!ON_SITE && (
        <Toggle
          label={t("set.lock")}
          note={t("set.lock.note")}
          value={locked}
          onChange={(on) => set({ locked: on })}
        />
      )}
      <Select
        label={t("set.clock")}
        options={durations([15, 30, 60, 120], clock, "set.clock.none")}
        value={clock}
        onChange={(seconds) => set({ clock: seconds })}
      />
      {!ON_SITE && (
        <Select
          label={t("set.wait")}
          options={durations([30, 90, 300], wait, "set.wait.none")}
          value={wait}
          onChange={(seconds) => set({ wait: seconds })}
        />
      )}
      {!ON_SITE && <small>{t("set.time.note")}</small>}
    </div>
  );
}
