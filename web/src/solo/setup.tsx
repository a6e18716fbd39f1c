import { bound, Choice, Select } from "../controls/fields";
import { NAME_FIELD_LENGTH } from "../controls/name-form";
import { myName } from "../page/preferences";
import { CHARACTERS } from "../protocol/generated";
import { RulesEditor } from "../rules";
import { t } from "../words";
import { type Character, EVERYONE, habitText, Portrait } from "./characters";
import { homeRules, levels, soloBots, soloCast, soloLevel, soloName, soloOrder } from "./start";

function toggle(name: Character): void {
  const seated = [...new Set(soloCast())];
  const others = seated.filter((each) => each !== name);
  const cast = seated.includes(name) ? others : [...others, name];
  if (!cast.length) return;
  soloOrder.value = cast;
  soloBots.value = cast.length;
}

/** Who sits down against a lone player. */
function Cast() {
  const seated = soloCast();
  return (
    <fieldset>
      <legend>{t("cast")}</legend>
      {EVERYONE.map((name) => (
        <label key={name} class="line setting character">
          <Portrait name={name} />
          <span class="grow">
            {name}
            <small>{habitText(CHARACTERS[name], soloLevel.value)}</small>
          </span>
          <input
            type="checkbox"
            class="toggle"
            checked={seated.includes(name)}
            onClick={(event) => {
              toggle(name);
              // The last one stays.
              event.currentTarget.checked = soloCast().includes(name);
            }}
          />
        </label>
      ))}
    </fieldset>
  );
}

const BOT_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 11].map((value) => ({ value, label: String(value) }));

export function SoloSetup() {
  const { value: rules, onChange } = bound(homeRules);
  return (
    <>
      <RulesEditor rules={rules} onChange={onChange} />
      <h3>{t("solo.table")}</h3>
      <label class="field">
        {t("name.yours")}
        <input
          type="text"
          maxLength={NAME_FIELD_LENGTH}
          value={soloName.value ?? myName.value}
          placeholder={t("name.default")}
          onInput={(event) => {
            soloName.value = myName.value = event.currentTarget.value;
          }}
        />
      </label>
      <Select label={t("solo.bots")} options={BOT_COUNTS} {...bound(soloBots)} />
      <Choice label={t("level")} options={levels()} {...bound(soloLevel)} />
      <Cast />
    </>
  );
}
