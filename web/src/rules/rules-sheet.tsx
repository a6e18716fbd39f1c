import { Die } from "../art/die";
import type { Rules } from "../protocol/reading";
import { t } from "../words";
import { chapters } from "./chapters";
import { rulesLine } from "./rules-text";

export function RulesSheet({ rules }: { rules: Rules }) {
  const wild = rules.aces !== "plain";
  return (
    <div class="rules">
      <p class="note">{rulesLine(rules)}</p>
      {chapters(rules).map(([heading, text]) => (
        <section key={heading}>
          <h3>{t(heading)}</h3>
          <p>{text}</p>
          {heading === "rules.h.aces" && wild && (
            <p class="example">
              {[1, 2, 4, 4, 6].map((face, place) => (
                <Die key={place} face={face} wild marked={face === 1 || face === 4} spoken />
              ))}
              {t("rules.example")}
            </p>
          )}
        </section>
      ))}
    </div>
  );
}
