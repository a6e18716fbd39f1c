import { Choice, Select } from "../controls/fields";
import { PRESETS } from "../protocol/generated";
import { type Preset, presetOf, type Rules } from "../protocol/reading";
import { lookUp, t } from "../words";
import { presetGist, presetName } from "./rules-text";

const optionsOf = (preset: Preset): [string, readonly Rules[string][]][] =>
  Object.entries(PRESETS[preset].options);

export function defaultRules(preset: Preset): Rules {
  return {
    preset,
    ...Object.fromEntries(optionsOf(preset).map(([option, [first]]) => [option, first])),
  };
}

export function RulesEditor({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Rules) => void;
}) {
  const presets = (Object.keys(PRESETS) as Preset[]).map((preset) => ({
    value: preset,
    label: `${presetName({ preset })}: ${presetGist({ preset })}`,
    note: t(`preset.${preset}.note`),
  }));
  return (
    <>
      <Choice
        label={t("preset")}
        options={presets}
        value={presetOf(rules)}
        onChange={(preset) => onChange({ ...defaultRules(preset), dice: rules.dice as number })}
      />
      {optionsOf(presetOf(rules)).map(([option, values]) => {
        const field = {
          label: lookUp(`option.${option}`),
          value: rules[option] as Rules[string],
          onChange: (value: Rules[string]) => onChange({ ...rules, [option]: value }),
        };
        if (option === "dice") {
          const rising = [...values].sort((a, b) => Number(a) - Number(b));
          return (
            <Select
              key={option}
              {...field}
              options={rising.map((value) => ({ value, label: String(value) }))}
            />
          );
        }
        const options = values.map((value) => ({
          value,
          label: lookUp(`option.${option}.${value}`),
          note: lookUp(`option.${option}.${value}.note`),
        }));
        return <Choice key={option} {...field} options={options} />;
      })}
    </>
  );
}
