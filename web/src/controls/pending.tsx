import { errorText, t } from "../words";
import { Button } from "./buttons";

export interface PendingProps {
  /** The code of a refusal. */
  problem?: string | null;
  retry?: () => void;
}

/** Stands in for what has not come: that it is on its way, or why it will not. */
export function Pending({ problem, retry }: PendingProps) {
  if (!problem) return <p aria-busy="true">{t("loading")}</p>;
  return (
    <>
      <p class="problem" role="alert">
        {errorText(problem)}
      </p>
      {retry && (
        <Button kind="main" onClick={retry}>
          {t("retry")}
        </Button>
      )}
    </>
  );
}
