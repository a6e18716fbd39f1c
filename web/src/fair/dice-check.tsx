import { Icon } from "../art/icon";
import { get } from "../protocol/api";
import { useReply } from "../protocol/use-reply";
import { visitTo } from "../table/visits";
import { t } from "../words";
import { contributionIn } from "./contribution";
import type { Finding, GameRecord } from "./verify";
import { sightings } from "./witness";
import "./dice-check.css";

/** A game on the server, or a file's, which is undefined if the browser cannot read it. */
export type Source = { code: string; game: number } | { record: GameRecord | undefined };
export type Check = (Finding | { kind: "checking" | "unchecked" }) & { record?: GameRecord };

async function run(source: Source): Promise<Check> {
  const { verify } = await import("./verify");
  if ("record" in source) {
    const { record } = source;
    if (!record) return { kind: "unchecked" };
    const mine = contributionIn(record.proof);
    return { ...verify(record, mine, mine && sightings(mine.code, mine.game)), record };
  }
  const { code, game } = source;
  const record = await get<GameRecord>(`tables/${code}/games/${game}`);
  const mine = visitTo(code).pledges[game] ?? contributionIn(record.proof);
  return { ...verify(record, mine, sightings(code, game)), record };
}

/** Checks once, so a page for another game needs a key of its own. */
export function useDiceCheck(source: Source): Check {
  const { reply, problem } = useReply(() => run(source), []);
  return reply ?? { kind: problem ? "unchecked" : "checking" };
}

export const failed = ({ kind }: Check) =>
  ["seed", "contribution", "seats", "dice", "shown"].includes(kind);

/** For the head of a page. */
export function DiceAlarm({ check }: { check: Check }) {
  if (!failed(check)) return null;
  const place = "round" in check ? { n: check.round, name: check.name } : undefined;
  return (
    <div class="line dice-check dice-alarm" data-finding={check.kind} role="alert">
      <Icon name="warning" />
      <p>
        <b>{t("fair.failed")}</b> {t(`fair.${check.kind}`, place)}
      </p>
    </div>
  );
}

/** For its foot, while nothing is wrong. */
export function DiceCheck({ check }: { check: Check }) {
  if (failed(check)) return null;
  const passed = check.kind === "fair" || check.kind === "consistent";
  return (
    <p class="line dice-check" data-finding={check.kind} role="status">
      <Icon name={passed ? "tick" : "shield"} />
      {t(`fair.${check.kind}`)}
    </p>
  );
}
