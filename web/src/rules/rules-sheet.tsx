import { useState } from "preact/hooks";
import { Dice } from "../art/die";
import { Choice } from "../controls/fields";
import { presetOf, type Rules } from "../protocol/reading";
import { lookUp, t } from "../words";
import { chapters } from "./chapters";
import { PRESET_ORDER } from "./games";
import { defaultRules, isUsual, optionsOf } from "./options";
import { rulesLine } from "./rules-text";
import "./rules-sheet.css";

/** Worth a line only where a table departs from the default. */
const FINE_PRINT = ["polite_face", "to_aces"];

export function RulesInBrief({ rules }: { rules: Rules }) {
  const told = optionsOf(rules).filter(
    ([option, value]) =>
      option !== "dice" && !(FINE_PRINT.includes(option) && isUsual(rules, [option, value])),
  );
  return (
    <ul class="points" data-long={told.length > 2}>
      <li>{t("rules.start", { n: Number(rules.dice) })}</li>
      {told.map(([option, value]) => (
        <li key={option}>
          {value === true && <b>{lookUp(`option.${option}`)}. </b>}
          {lookUp(`option.${option}.${value}.note`)}
        </li>
      ))}
    </ul>
  );
}

/** Opens on the rules in force. The other games are shown with their usual ones. */
export function RulesInFull({ rules: inForce }: { rules: Rules }) {
  const [preset, setPreset] = useState(presetOf(inForce));
  const rules = preset === presetOf(inForce) ? inForce : defaultRules(preset);
  const wild = rules.aces !== "plain";
  return (
    <div class="rules">
      <Choice
        label={t("game.which")}
        options={PRESET_ORDER.map((value) => ({ value, label: t(`preset.${value}`) }))}
        value={preset}
        onChange={setPreset}
      />
      <p class="note">{rulesLine(rules)}</p>
      {chapters(rules).map(([heading, text]) => (
        <section key={heading}>
          <h3>{t(heading)}</h3>
          <p>{text}</p>
          {heading === "rules.h.aces" && wild && (
            <p class="line example">
              <Dice faces={[1, 2, 4, 4, 6]} wild marks={[true, false, true, true, false]} />
              {t("rules.example")}
            </p>
          )}
        </section>
      ))}
    </div>
  );
}
