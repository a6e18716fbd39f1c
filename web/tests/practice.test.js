import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { now } from "../src/page/clock";
import { textToPaste } from "../src/practice/day-result";
import {
  dayName,
  fiveDay,
  fiveInHand,
  noteDaily,
  resultsOn,
  streak,
  today,
} from "../src/practice/days";
import { gameFor, nextDrill, noteAnswer } from "../src/practice/progress";

const dudo = { name: "dudo", rules: { preset: "dudo", supply: "capped" }, themes: ["a", "b"] };
const box = { name: "dudo-box", rules: { preset: "dudo", supply: "box" }, themes: ["a", "b"] };
const liars = { name: "liars", rules: { preset: "liars" }, themes: ["a"] };
const offer = { games: [dudo, box, liars], levels: 3 };

function answer(right, game = dudo) {
  const drill = nextDrill(offer, game, null);
  noteAnswer(offer, drill, right);
  return drill;
}

function playDay(day, marks = [true, true, false, true, true]) {
  vi.setSystemTime(new Date(`${day}T23:30`));
  for (const [place, right] of marks.entries()) noteDaily(dayName(), place + 1, right);
}

beforeEach(() => localStorage.clear());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("successes raise the level of that game alone, and a miss lowers it", () => {
  const levels = Array.from({ length: 14 }, () => answer(true).level);
  expect(levels.join("")).toBe("11112222333333");
  expect(answer(true, liars).level).toBe(1);
  answer(false);
  answer(false);
  expect(answer(true).level).toBe(2);
});

test("a miss comes back after three others, until it is got right", () => {
  const missed = answer(false).seed;
  const isBack = (right) => answer(right).seed === missed;
  expect([true, true, true, false].map(isBack)).toEqual([false, false, false, true]);
  expect([true, true, true, true].map(isBack)).toEqual([false, false, false, true]);
  expect([true, true, true, true, true].map(isBack)).not.toContain(true);
});

test("a miss from the day's five comes back to someone who practises another game", () => {
  const missed = answer(false).seed;
  const isBack = () => answer(true, liars).seed === missed;
  expect(Array.from({ length: 6 }, isBack)).toEqual([false, false, false, true, false, false]);
});

test("today follows the clock on a page that is left open, and five in hand linger an hour", () => {
  const at = (time) => {
    now.value = new Date(time).getTime();
    return [today.value, fiveDay.value];
  };
  fiveInHand.value = { day: "2031-12-24", at: new Date("2031-12-24T23:50").getTime() };
  expect(at("2031-12-24T23:59")).toEqual(["2031-12-24", "2031-12-24"]);
  expect(at("2031-12-25T00:10")).toEqual(["2031-12-25", "2031-12-24"]);
  expect(at("2031-12-25T00:51")).toEqual(["2031-12-25", "2031-12-25"]);
});

test("a position stays until it is answered, or another theme is chosen", () => {
  const drill = nextDrill(offer, dudo, "a");
  expect(nextDrill(offer, dudo, null)).toEqual(drill);
  expect(nextDrill(offer, dudo, "b").theme).toBe("b");
});

test("the game is the chosen one, or else the nearest to the home page's rules", () => {
  expect(gameFor(offer, "liars", box.rules)).toBe(liars);
  expect(gameFor(offer, "gone", { ...box.rules, dice: 8 })).toBe(box);
  expect(gameFor(offer, null, { preset: "unsolved" })).toBe(dudo);
});

test("a streak counts whole days in a row, and lasts through the next", () => {
  for (const day of ["2031-12-29", "2031-12-31", "2032-01-01"]) playDay(day);
  expect(streak()).toBe(2);
  playDay("2032-01-02", [true]);
  expect(streak()).toBe(2);
  vi.setSystemTime(new Date("2032-01-03T00:01"));
  expect(streak()).toBe(0);
});

test("only the first answer to one of the five counts", () => {
  playDay("2031-12-24", [false]);
  noteDaily("2031-12-24", 1, true);
  expect(resultsOn("2031-12-24")).toEqual([false]);
});

test("the result to paste holds the marks and no move", () => {
  for (const day of ["2031-12-23", "2031-12-24"]) playDay(day);
  expect(textToPaste("2031-12-24").split("\n")).toEqual([
    "Dudo · Dec 24, 2031",
    "✅✅❌✅✅ 4/5",
    "🔥 2 days in a row",
    expect.stringMatching(/\/practice$/),
  ]);
});

test.each([
  "{",
  '"text"',
  "-3.5",
  "[null, 1, {}]",
  '{"2031-12-24": 11111, "game": "dudo", "theme": "a", "level": 9, "seed": 1}',
  '[{"game": "dudo", "theme": "gone", "level": 1, "seed": 1, "wait": 0}]',
])("storage that holds %s is a fresh start", (text) => {
  for (const key of ["days", "misses", "drill", "skill.dudo"])
    localStorage.setItem(`dudo.${key}`, text);
  const drill = answer(false);
  expect(drill).toMatchObject({ game: "dudo", level: 1, theme: expect.stringMatching(/^[ab]$/) });
  playDay("2031-12-24");
  expect(streak()).toBe(1);
});

test("with storage refused, progress lasts for the visit", () => {
  vi.stubGlobal("localStorage", undefined);
  playDay("2031-12-24");
  expect(streak()).toBe(1);
  vi.unstubAllGlobals();
});
