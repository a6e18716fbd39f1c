/** The message catalogues.
 *
 * `{x}` is a value. `{x|a|b}` chooses `a` when x is a number that takes the singular, or the reader
 * themselves, and otherwise `b`; in either, `#` stands for the value.
 */

import { computed, signal } from "@preact/signals";
import { preference } from "../page/preferences";
import type { Bid } from "../protocol/generated";
import type { Key } from "./keys";

export type { Key };

type Catalogue = Record<Key, string>;
export interface Person {
  name: string;
  you: boolean;
}

type Values = Record<string, string | number | Person>;

export const LANGUAGES = { en: "English", es: "Español", de: "Deutsch", pt: "Português" };
export type Language = keyof typeof LANGUAGES;

// A language's own folder comes as one file with the first page, and each of later/ when asked for.
const FIRST = import.meta.glob<Record<string, object>>("./*/index.ts", { import: "default" });
const LATER = import.meta.glob<object>("./*/later/*.json", { import: "default" });
const asked = new Set<string>();

const chosen = preference<string | null>("language", null);
// Nothing is drawn before a language has loaded, and a page fetches only its own.
const catalogue = signal({} as Catalogue);
export const language = signal<Language>("en");

// The rules of "pt" make zero singular, where a score in Brazil reads "0 vitórias". Portugal's
// differ from them in just that, for whole numbers.
const plurals = computed(
  () => new Intl.PluralRules(language.value === "pt" ? "pt-PT" : language.value),
);

function takesFirstForm(value: string | number | Person): boolean {
  if (typeof value === "number") return plurals.value.select(value) === "one";
  return typeof value === "object" && value.you;
}

async function fetchWords(wanted: Language): Promise<Catalogue> {
  const parts = [...asked];
  const [first, ...later] = await Promise.all([
    FIRST[`./${wanted}/index.ts`]?.(),
    ...parts.map((part) => LATER[`./${wanted}/later/${part}.json`]?.()),
  ]);
  // A page that opened meanwhile has asked for more.
  if (asked.size > parts.length) return fetchWords(wanted);
  return Object.assign({}, ...Object.values(first ?? {}), ...later);
}

/** For words that the first page needs. */
export const askForWords = (part: string) => asked.add(part);

/** Fetches files of later/, such as "review", and keeps them through a change of language. A page
 * awaits this beside its own code. */
export async function bringWords(...parts: string[]): Promise<void> {
  for (const part of parts) asked.add(part);
  const wanted = language.value;
  const loaded = await fetchWords(wanted);
  if (wanted === language.value) catalogue.value = loaded;
}

/** False if it could not be fetched. */
export async function loadLanguage(choice?: Language): Promise<boolean> {
  if (choice) chosen.value = choice;
  const wishes = [chosen.value ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  const wanted = (wishes.find((tag) => tag && tag in LANGUAGES) ?? "en") as Language;
  const loaded = await fetchWords(wanted).catch(() => null);
  if (!loaded) return false;
  catalogue.value = loaded;
  language.value = wanted;
  document.documentElement.lang = wanted;
  return true;
}

export function t(key: Key, values: Values = {}): string {
  return catalogue.value[key].replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (_, name: string, first?: string, second?: string) => {
      const value = values[name] ?? "";
      const text = typeof value === "object" ? value.name : String(value);
      return (takesFirstForm(value) ? first : second)?.split("#").join(text) ?? text;
    },
  );
}

/** For keys that are made from the server's codes. */
export const isKey = (key: string): key is Key => key in catalogue.value;
export const lookUp = (key: string, otherwise = "", values?: Values) =>
  isKey(key) ? t(key, values) : otherwise;

export const errorText = (code: string) => lookUp(`error.${code}`, t("error.other", { code }));
export const faceText = (face: number, n = 2) => t(`face.${face}` as Key, { n });
export const bidText = ({ count, face }: Bid) => `${count}\u00a0${faceText(face, count)}`;
export const listText = (items: string[]) => new Intl.ListFormat(language.value).format(items);

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function percentText(chance: number): string {
  const shown = chance === 0 || chance === 1 ? chance : Math.min(0.99, Math.max(0.01, chance));
  return shown.toLocaleString(language.value, { style: "percent" });
}

export const tenthsText = (number: number) =>
  number.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** Of a time in Unix seconds. Countries that share a language order their dates differently. */
export function dateText(time: number, how: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  const spoken = locale.split("-")[0] === language.value;
  return new Date(time * 1000).toLocaleString(spoken ? locale : language.value, how);
}
