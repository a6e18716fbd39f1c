import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icon";
import { request } from "../protocol/api";
import { visitTo } from "../table/visits";
import { t } from "../words";
import type { Finding, GameRecord } from "./verify";

type Source = { code: string; game: number } | { record: GameRecord };

async function check(source: Source): Promise<Finding> {
  const { verify } = await import("./verify");
  if ("record" in source) return verify(source.record);
  const { code, game } = source;
  return verify(
    await request<GameRecord>(`tables/${code}/games/${game}`),
    visitTo(code).pledges[game],
  );
}

export function DiceCheck(source: Source) {
  const [finding, setFinding] = useState<Finding | "checking" | "unchecked">("checking");
  useEffect(() => {
    check(source).then(setFinding, () => setFinding("unchecked"));
  }, []);
  const failed = finding === "seed" || finding === "contribution" || finding === "dice";
  const passed = finding === "fair" || finding === "consistent";
  return (
    <p class={failed ? "dice-check problem" : "dice-check"} data-finding={finding} role="status">
      <Icon name={failed ? "warning" : passed ? "tick" : "shield"} />
      {t(`fair.${finding}`)}
    </p>
  );
}
