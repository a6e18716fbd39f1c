/** The day's five: how far they have got, and at the end a result that gives none of them away. */

import { StillLife } from "../art/cup";
import { Icon } from "../art/icon";
import { Button } from "../controls/buttons";
import { toast } from "../controls/toasts";
import { addressOf } from "../page/route";
import { copy } from "../page/share";
import { language, t } from "../words";
import { A_DAY, resultsOn, streak, today } from "./days";
import "./day-result.css";

const score = (day: string) => ({ n: resultsOn(day).filter(Boolean).length, of: A_DAY });

export function textToPaste(day: string): string {
  const date = new Date(`${day}T12:00`).toLocaleDateString(language.value, { dateStyle: "medium" });
  const marks = resultsOn(day).map((right) => (right ? "✅" : "❌"));
  return [
    `Dudo · ${date}`,
    `${marks.join("")} ${score(day).n}/${A_DAY}`,
    ...(streak() > 1 ? [`🔥 ${t("practice.streak", { n: streak() })}`] : []),
    addressOf({ page: "practice" }),
  ].join("\n");
}

export function Marks({ results }: { results: boolean[] }) {
  return (
    <span
      class="day-marks"
      role="img"
      aria-label={t("daily.score", { n: results.filter(Boolean).length, of: results.length })}
    >
      {Array.from({ length: A_DAY }, (_, place) => (
        <span key={place} data-right={results[place]}>
          {place < results.length && <Icon name={results[place] ? "tick" : "close"} />}
        </span>
      ))}
    </span>
  );
}

export function DayResult({ day, onward }: { day: string; onward: () => void }) {
  const text = textToPaste(day);
  const late = day !== today.value;
  const copyIt = async () => toast(t((await copy(text)) ? "daily.copied" : "daily.uncopied"));
  return (
    <div class="centred grow waiting day-result">
      <StillLife />
      <div class="panel stack">
        <h2>{t("daily.score", score(day))}</h2>
        <p>{t(late ? "daily.streak.late" : "daily.streak", { n: streak() })}</p>
        <p class="to-paste">{text}</p>
        <Button kind="main" onClick={copyIt}>
          {t("daily.copy")}
        </Button>
        <Button onClick={onward}>{t(late ? "daily" : "practice.more")}</Button>
      </div>
    </div>
  );
}
