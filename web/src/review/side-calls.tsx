import { useState } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { Button } from "../controls/buttons";
import { Fold } from "../controls/fields";
import type { Face } from "../protocol/reading";
import { Change } from "../standings/marks";
import { t } from "../words";
import type { ReviewProps } from "./props";

const AT_FIRST = 5;

interface Props extends ReviewProps {
  /** The face of someone who had no seat in this game. */
  latecomer: (name: string) => Face;
}

/** Who fooled whom, and whose side calls were best. */
export function SideCalls({ review: { fooled, noses }, at, latecomer }: Props) {
  const [whole, setWhole] = useState(false);
  if (!fooled.length && !noses.length) return null;
  const count = whole ? undefined : AT_FIRST;
  const face = ({ seat, name }: { seat: number | null; name: string }) =>
    seat === null ? latecomer(name) : at(seat);
  return (
    <Fold label={t("review.fooled")} note={t("review.fooled.note")}>
      <section class="stack side-call-scores">
        {fooled.length > 0 && (
          <ol class="lines">
            {fooled.slice(0, count).map((each) => (
              <li key={`${each.by} ${each.seat} ${each.name}`}>
                <Avatar player={at(each.by)} />
                <p class="grow">
                  {t("review.fooled.pair", {
                    by: at(each.by).name,
                    name: each.name,
                    n: each.times,
                  })}
                </p>
                <Avatar player={face(each)} />
              </li>
            ))}
          </ol>
        )}
        {noses.length > 0 && (
          <>
            <h2>{t("review.noses")}</h2>
            <ol class="lines">
              {noses.slice(0, count).map((each) => (
                <li key={`${each.seat} ${each.name}`}>
                  <Avatar player={face(each)} />
                  <p class="grow">
                    <span class="name">{each.name}</span>
                    <small>
                      {t("review.noses.right", { right: each.right, n: each.calls })} ·{" "}
                      {t("standings.spotted", { n: each.lies_spotted })}
                    </small>
                  </p>
                  <Change by={each.score} />
                </li>
              ))}
            </ol>
            <small>{t("review.noses.help")}</small>
          </>
        )}
        {!whole && Math.max(fooled.length, noses.length) > AT_FIRST && (
          <Button kind="quiet" icon="plus" onClick={() => setWhole(true)}>
            {t("review.showAll")}
          </Button>
        )}
      </section>
    </Fold>
  );
}
