import { CHARACTERS } from "../protocol/generated";
import { lookUp, t } from "../words";
import { habitText, Portrait } from "./characters";
import { climbed, RUNGS } from "./ladder";
import { busy, nextRung } from "./start";

/** One tap to the ladder's next duel. At the top, that is the solution again. */
export function NextRung({ onClick }: { onClick: () => void }) {
  const [name, level] = nextRung();
  const done = climbed();
  return (
    <button
      type="button"
      class="button plain row next-rung"
      aria-disabled={busy.value}
      onClick={onClick}
    >
      <Portrait name={name} />
      <span>
        {t(done < RUNGS.length ? "rung.next" : "rung.top", { n: done + 1, of: RUNGS.length, name })}
        <small>
          {level === "hard"
            ? t("rung.solution")
            : `${lookUp(`level.${level}`)} · ${habitText(CHARACTERS[name], level)}`}
        </small>
      </span>
    </button>
  );
}
