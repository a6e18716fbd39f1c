import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { reasonText } from "../src/coach/reasons";
import { sameCase } from "../src/practice/answer";
import { ownSeats, seatOfNote } from "../src/review/decisions";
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

const FACTS = { move: "3x5", other: "4x2", held: 1, other_held: 2, dice: 7, needed: 2 };
const keys = Object.keys(JSON.parse(readFileSync("src/words/en/later/reasons.json", "utf8")));
const CODES = keys.map((key) => key.split(".")[1]).filter((code) => code !== "none");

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
    "Your cup counts 2 for twos, but none for fives.",
  );
});

test("a reason never sets a figure against itself", () => {
  const text = (chance) => reasonText({ ...FACTS, code: "wins_more", chance, other_chance: 2 });
  expect(text(1)).toMatch(/2% of the time, and .* 1%/);
  expect(text(2)).toContain("a little more often");
});

test.each([
  ["cacho", "closed", "Closed obligo"],
  ["perudo", "2x3", "Palifico"],
  ["dudo", "2x3", "Polite round"],
])("a polite round of %s that begins with %s is named %s", (preset, move, name) => {
  expect(politeName({ rules: { preset } }, { moves: [{ move }] })).toBe(name);
});

test("a bid that is in plain sight is given no chance", () => {
  const text = (chance) => reasonText({ ...FACTS, code: "in_sight", chance, other_chance: 0 });
  expect(text(99)).toContain("99%");
  expect(text(100)).toBe("The dice that you can see already make 3\u00a0fives.");
});

test("an answer drops the case against a move only if it is the case for the best", () => {
  const about = (move) => ({ reason: { code: "in_sight", move } });
  expect([sameCase(about("1x2"), about("1x2")), sameCase(about("1x2"), about("2x2"))]).toEqual([
    true,
    false,
  ]);
});
