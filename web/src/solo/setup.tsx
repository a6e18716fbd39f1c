import { bound, Choice, Select, Toggle } from "../controls/fields";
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
  // The last one stays.
  const cast = seated.includes(name) && others.length ? others : [...others, name];
  soloOrder.value = cast;
  soloBots.value = cast.length;
}

/** Who sits down against a lone player. */
function Cast() {
  const seated = soloCast();
  return (
    <fieldset class="cast">
      <legend>{t("cast")}</legend>
      {EVERYONE.map((name) => (
        <Toggle
          key={name}
          picture={<Portrait name={name} />}
          label={name}
          note={habitText(CHARACTERS[name], soloLevel.value)}
          value={seated.includes(name)}
          onChange={() => toggle(name)}
        />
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
