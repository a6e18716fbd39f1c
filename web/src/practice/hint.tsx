/** The coach's hint in a game against bots. It lasts as long as its position. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { Pending } from "../controls/pending";
import { onTurn } from "../protocol/reading";
import type { TableProps } from "../table/props";
import { t } from "../words";
import { Advised, bestOf, MoveValues, OtherCup } from "./answer";

export function Hint({ table, state, open }: TableProps) {
  const [step] = useState(state.step);
  const [agreed, agree] = useState(state.helped);
  const [heard, connected] = [table.hint.value, table.connected.value];
  const answer = typeof heard === "object" && heard?.step === step ? heard.answer : null;
  const stale = state.step !== step || !onTurn(state);
  const ask = () => {
    table.hint.value = null;
    table.send({ type: "ask_coach", step }, state.me);
  };
  useLayoutEffect(() => {
    if (stale) open(null);
  }, [stale]);
  // An answer goes to the connection that asked, so a new one asks again.
  useEffect(() => {
    if (agreed && connected && !answer && !stale) ask();
  }, [agreed, connected]);

  if (!agreed) {
    return (
      <>
        <p>{t("hint.warning")}</p>
        <Button kind="main" onClick={() => agree(true)}>
          {t("hint.ask")}
        </Button>
      </>
    );
  }
  const best = answer && bestOf(answer);
  return (
    <>
      <div role="status">
        {best && <Advised to={best} as="hint.says" />}
        {!best && typeof heard !== "string" && <p>{t("hint.thinking")}</p>}
      </div>
      {typeof heard === "string" && <Pending problem={heard} retry={ask} />}
      {answer && (
        <>
          <MoveValues answer={answer} wild={state.wild} />
          <OtherCup answer={answer} wild={state.wild} claim={state.claim} />
        </>
      )}
    </>
  );
}
