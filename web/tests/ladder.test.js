import { beforeEach, expect, test } from "vitest";
import { CHARACTERS } from "../src/protocol/generated";
import { EVERYONE, habitText } from "../src/solo/characters";
import { climbed, LADDER_RULES, noteClimb, RUNGS } from "../src/solo/ladder";
import { nextRung } from "../src/solo/start";
import { Table } from "../src/table/table";

const won = (name, bot, changes = {}) => ({
  players: [
    { id: 1, name: "Ana", bot: null },
    { id: 2, name, bot },
  ],
  seats: [2, 1],
  you: 1,
  winner: 1,
  rules: { ...LADDER_RULES },
  last_reveal: { caller: 1 },
  last_reveal_by: [null, null],
  ...changes,
});

beforeEach(() => localStorage.clear());

test("the ladder passes every character, a rung at a time, and ends at the solution", () => {
  expect(new Set(RUNGS.map(([name]) => name))).toEqual(new Set(EVERYONE));
  RUNGS.forEach((rung, place) => {
    expect(nextRung()).toEqual(rung);
    noteClimb(won(...rung));
    noteClimb(won(...rung));
    expect(climbed()).toBe(place + 1);
  });
  expect(nextRung()[1]).toBe("hard");
});

test.each([
  ["a loss", { winner: 0 }],
  ["a stopped game", { winner: null }],
  ["a game in which the coach helped", { helped: true }],
  ["a lesson", { guided: true }],
  ["a stand-in's doubt", { last_reveal_by: [null, "stand_in"] }],
  ["a stand-in's claim", { last_reveal: { caller: 0 }, last_reveal_by: ["stand_in", null] }],
  ["one die each", { rules: { ...LADDER_RULES, dice: 1 } }],
  ["a larger table", { seats: [2, 1, 3] }],
  ["a later rung", won(...RUNGS[1])],
  ["another level", won(RUNGS[0][0], "random")],
])("%s climbs nothing", (_, changes) => {
  noteClimb(won(...RUNGS[0], changes));
  expect(climbed()).toBe(0);
});

test("every style has a line, which says what its level makes of it", () => {
  expect(new Set(Object.values(CHARACTERS).map((style) => habitText(style, "easy"))).size).toBe(8);
  expect(habitText("sly", "hard")).toMatch(/^Bluffs.*not in a duel/);
  expect(habitText("sly", "random")).toBe("Moves at random");
  expect(habitText("from_the_future", "hard")).toBe("");
});

test.each([
  ["count", [1]],
  ["verdict", [1, 2]],
])("at the beat %s, these players' reactions show: %j", (beat, shown) => {
  const table = new Table("TABLE", "tv");
  const link = {};
  table.links.value = [link];
  table.stage.shown.value = won("Puma", "easy");
  table.stage.showing.value = { beat };
  for (const player of [1, 2]) table.hear(link, { type: "reaction", player, emote: "laugh" });
  expect(table.reactions.value.map(({ player }) => player)).toEqual(shown);
});
