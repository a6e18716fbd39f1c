import { useLayoutEffect, useRef } from "preact/hooks";
import { errorText, t } from "../words";
import { Button } from "./buttons";

export interface PendingProps {
  /** The code of a refusal. */
  problem?: string | null;
  retry?: () => void;
}

/** Read out and scrolled to as it appears. It may stand empty, to be filled later. */
export function Problem({ id, children }: { id?: string; children: string }) {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (children) line.current?.scrollIntoView({ block: "nearest" });
  }, [children]);
  return (
    <p ref={line} id={id} class="problem" role="alert">
      {children}
    </p>
  );
}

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
