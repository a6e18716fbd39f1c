import type { ComponentChildren } from "preact";
import { errorText, t } from "../words";
import { Button } from "./buttons";

export interface PendingProps {
  /** The code of a refusal. */
  problem?: string | null;
  retry?: () => void;
}

/** Read out as it appears. It may stand empty, to be filled later. */
export const Problem = (props: { id?: string; children: ComponentChildren }) => (
  <p class="problem" role="alert" {...props} />
);

/** Stands in for what has not come: that it is on its way, or why it will not. */
export function Pending({ problem, retry }: PendingProps) {
  if (!problem) return <p aria-busy="true">{t("loading")}</p>;
  return (
    <>
      <Problem>{errorText(problem)}</Problem>
      {retry && (
        <Button kind="main" onClick={retry}>
          {t("retry")}
        </Button>
      )}
    </>
  );
}
