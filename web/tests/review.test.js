import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { reasonText } from "../src/coach/reasons";
import { remember } from "../src/page/storage";
import { nextMistake } from "../src/practice/own-mistakes";
import { ownSeats, seatOfNote } from "../src/review/decisions";
import { history, trends } from "../src/review/history";
import { politeName } from "../src/review/rounds";
import { bringWords, LANGUAGES, loadLanguage } from "../src/words";

await bringWords("reasons");
afterEach(() => loadLanguage("en"));

const player = (name, colour, place, bot = null) => ({ name, colour, place, bot });

test("a seat is the reader's by its id, or in an older record by its name", () => {
  const players = [player("Ana", 3, 2), player("Ben", 1, 1), player("Caro", 2, 3)];
  const renamed = { id: 3, name: "Ben" };
  expect(ownSeats({ players }, [renamed, { id: 2, name: "Caro" }])).toEqual([0, 2]);
  expect(ownSeats({ players }, [{ id: 9, name: "Ben" }])).toEqual([]);
  expect(ownSeats({ players }, [{ name: "Ben" }])).toEqual([1]);
  expect(ownSeats({ players: [player("Ana", null), player("Ben", null)] }, [renamed])).toEqual([1]);
});

test("someone who did not play starts on the person who did best", () => {
  const players = [player("Inti", 1, 1, "hard"), player("Ana", 2, 3), player("Ben", 3, 2)];
  expect(seatOfNote({ players })).toBe(2);
});

const FACTS = {
  move: "3x5",
  other: "4x2",
  held: 1,
  other_held: 2,
  needed: 2,
  players: 4,
  dice: 7,
  one_in: 3,
  usual: 2,
  said: ["2x5"],
};
const keys = Object.keys(JSON.parse(readFileSync("src/words/en/later/reasons.json", "utf8")));
const CODES = keys
  .map((key) => key.split(".")[1])
  .filter((code) => !["none", "sum", "share"].includes(code));

test.each(Object.keys(LANGUAGES))("every reason is a whole sentence in %s", async (language) => {
  await loadLanguage(language);
  for (const code of CODES) {
    for (const you of [true, false]) {
      const text = reasonText(
        { ...FACTS, code, chance: 12, other_chance: 34 },
        { name: "Ana", you },
      );
      expect(text).toMatch(/^[^a-z ].*\.$/);
      expect(text).not.toMatch(/[{}|#]| {2}| [,.:]|NaN|undefined/);
    }
  }
});

test("a reason names the facts", () => {
  expect(reasonText({ ...FACTS, code: "wrong_face", held: 0 })).toBe(
    "You see none towards 3\u00a0fives, but 2 towards 4\u00a0twos, which needs less luck.",
  );
});

test.each([
  ["cacho", "closed", "Closed obligo"],
  ["perudo", "2x3", "Palifico"],
  ["dudo", "2x3", "Polite round"],
])("a polite round of %s that begins with %s is named %s", (preset, move, name) => {
  expect(politeName({ rules: { preset } }, { moves: [{ move }] })).toBe(name);
});

test("a habit's trend sets the latest games against those before them", () => {
  const game = (habits) => ({ preset: "dudo", accuracy: 80, decisions: 10, habits });
  const games = [game({ doubts_early: 4, bids_low: 1 }), game({ doubts_early: 1, bids_high: 3 })];
  expect(trends(games)).toEqual([
    { habit: "bids_high", now: 0.3, before: 0, way: "up", preset: "dudo" },
    { habit: "doubts_early", now: 0.1, before: 0.4, way: "down", preset: "dudo" },
  ]);
  expect(trends(games.slice(0, 1))).toEqual([{ habit: "doubts_early", now: 0.4, preset: "dudo" }]);
});

test.each([7, "x", [null, 3, {}], { a: 1 }])("storage that holds %j is no history", (junk) => {
  remember("reviewed", junk);
  remember("ownMistakes", junk);
  expect([history(), nextMistake(null)]).toEqual([[], undefined]);
});
