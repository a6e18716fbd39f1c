import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { LANGUAGES, type Language, language, loadLanguage, t } from "../words";
import "./fields.css";

interface Option<T> {
  value: T;
  label: string;
  note?: string;
}

interface Pick<T> {
  label: string;
  /** Only screen readers get the label. */
  bare?: boolean;
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** Those of one `group` are a single choice under several labels. */
type Grouped = { group?: string };

/** Radio buttons: cards where the options have notes, otherwise a row. */
export function Choice<T>({ label, bare, options, value, onChange, group }: Pick<T> & Grouped) {
  const own = useId();
  return (
    <fieldset class={options[0]?.note ? "choice cards" : "choice row"}>
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={group ?? own}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              <b>{option.label}</b>
              {option.note && <small>{option.note}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, bare, options, value, onChange }: Pick<T>) {
  const id = useId();
  return (
    <div class="spread setting">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) =>
          onChange((options[event.currentTarget.selectedIndex] as Option<T>).value)
        }
      >
        {options.map((option) => (
          <option key={option.label} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

type ToggleProps = Option<boolean> & {
  picture?: ComponentChildren;
  onChange: (on: boolean) => void;
};

export function Toggle({ picture, label, note, value, onChange }: ToggleProps) {
  return (
    <label class="line setting">
      {picture}
      <span class="grow">
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        class="toggle"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** The usual numbers, and the one in force, which a program may have set to any. */
export const withChosen = (usual: number[], chosen: number | null) =>
  [...new Set([...usual, ...(chosen ? [chosen] : [])])].sort((a, b) => a - b);

export const bound = <T,>(signal: Signal<T>) => ({
  value: signal.value,
  onChange: (value: T) => {
    signal.value = value;
  },
});

export function LanguageSelect({ bare }: { bare?: boolean }) {
  const options = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const pick = { value: language.value, onChange: (tag: string) => loadLanguage(tag as Language) };
  return <Select label={t("language")} bare={bare} options={options} {...pick} />;
}

/** Settings that few people want, behind a line that says how they stand. */
export function Fold(props: { label: string; note: string; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary class="spread">
        <span>
          {props.label}
          <small>{props.note}</small>
        </span>
      </summary>
      {props.children}
    </details>
  );
}
