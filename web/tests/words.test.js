import { afterEach, expect, test, vi } from "vitest";
import {
  bidText,
  bringWords,
  dateText,
  errorText,
  isKey,
  LANGUAGES,
  loadLanguage,
  percentText,
  t,
} from "../src/words";
import { initial, shortened } from "../src/words/letters";

afterEach(async () => {
  vi.unstubAllGlobals();
  await loadLanguage("en");
});

test.each([
  ["en", "0 dice", "1 die", "2 dice", "1000000 dice"],
  ["es", "0 dados", "1 dado", "2 dados", "1000000 dados"],
  ["pt", "0 dados", "1 dado", "2 dados", "1000000 dados"],
])("plurals in %s", async (language, ...expected) => {
  await loadLanguage(language);
  expect([0, 1, 2, 1_000_000].map((n) => t("dice", { n }))).toEqual(expected);
});

test.each(Object.keys(LANGUAGES))("two plural forms are enough for %s", (language) => {
  const rules = new Intl.PluralRules(language);
  const forms = new Set(Array.from({ length: 2001 }, (_, n) => rules.select(n)));
  expect([...forms].filter((form) => form !== "one")).toEqual(["other"]);
});

test("a bid names its face in the language's own words", async () => {
  expect(bidText({ count: 1, face: 6 })).toBe("1\u00a0six");
  await loadLanguage("pt");
  expect(bidText({ count: 3, face: 1 })).toBe("3\u00a0ases");
});

test("the reader is spoken to, and anyone else is named", () => {
  const [ana, ben] = [true, false].map((you) => ({ name: you ? "Ana" : "Ben", you }));
  expect(t("said.doubt", { who: ana, whom: ben })).toBe("You doubt Ben.");
  expect(t("said.doubt", { who: ben, whom: ana })).toBe("Ben doubts you.");
});

test.each(["{who} # $&", "1"])("the name %s stays a name", (name) => {
  expect(t("verdict.loses", { who: name })).toBe(`${name} loses a die.`);
});

test("an error with no words of its own shows its code", () => {
  expect(errorText("from_the_future")).toContain("from_the_future");
  expect(errorText("table_full")).not.toContain("table_full");
});

test("only certainty reads 0% or 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percentText)).toEqual(["0%", "1%", "50%", "99%", "100%"]);
});

test.each([
  ["ana", "A"],
  ["e\u0301va", "E\u0301"],
  ["🇨🇱 Caro", "🇨🇱"],
  ["👩🏽‍🚀 Eli", "👩🏽‍🚀"],
])("the initial of %s is whole", (name, expected) => {
  expect(initial(name)).toBe(expected);
});

test("without a segmenter, an initial is still a whole code point", () => {
  vi.stubGlobal("Intl", {});
  expect(initial("🎲 Ben")).toBe("🎲");
});

test("a long name is cut between letters", () => {
  expect(shortened("🇨🇱🇵🇪🇧🇴", 3)).toBe("🇨🇱🇵🇪🇧🇴");
  expect(shortened("🇨🇱🇵🇪🇧🇴🇦🇷", 3)).toBe("🇨🇱🇵🇪…");
  expect(shortened("Juan Sebastián", 6)).toBe("Juan…");
});

test("a page's words come when it asks, and follow a change of language", async () => {
  expect(isKey("review.next")).toBe(false);
  await Promise.all([loadLanguage("de"), bringWords("review")]);
  expect(t("review.next")).toBe("Nächste Runde");
  await loadLanguage("en");
  expect(t("review.next")).toBe("Next round");
});

test.each([
  ["en-GB", "24 Dec 2031"],
  ["en-US", "Dec 24, 2031"],
  ["de-AT", "Dec 24, 2031"],
])("English dates in a browser set to %s", (locale, expected) => {
  const set = vi.spyOn(Intl.DateTimeFormat.prototype, "resolvedOptions");
  set.mockReturnValueOnce({ locale });
  expect(dateText(Date.parse("2031-12-24T12:00") / 1000)).toBe(expected);
});
