import { afterEach, expect, test } from "vitest";
import { claimText } from "../src/play/claim";
import { resultText } from "../src/play/result";
import { Refusal } from "../src/protocol/api";
import { PRESETS } from "../src/protocol/generated";
import { fileProblemText } from "../src/review/file-problem";
import { movedBy } from "../src/review/stand-ins";
import { changesText } from "../src/rules/changes";
import { chapters } from "../src/rules/chapters";
import { defaultRules } from "../src/rules/options";
import { bringWords, loadLanguage } from "../src/words";

await bringWords("review", "rules");

afterEach(() => loadLanguage("en"));

const everyRules = Object.entries(PRESETS).flatMap(([preset, { options }]) =>
  Object.entries(options).reduce(
    (all, [option, values]) =>
      all.flatMap((rules) => values.map((value) => ({ ...rules, [option]: value }))),
    [{ preset }],
  ),
);

test.each([
  ["it takes the doubter’s die", ({ supply }) => supply === "box"],
  ["never one to win", ({ supply, dice }) => supply === "capped" && dice === 1],
  ["largest cup", ({ supply }) => supply === "box" || supply === "unlimited"],
  ["number of dice in play", ({ preset }) => preset !== "dudo"],
  ["open on aces only in a palifico", ({ palifico, dice }) => palifico && dice > 1],
  ["may not open on aces", (r) => r.preset === "perudo" && !(r.palifico && r.dice > 1)],
  ["no calza in a palifico", ({ calza, palifico, dice }) => calza && palifico && dice > 1],
  ["alifico round", ({ palifico, dice }) => palifico && dice > 1],
  ["polite round", ({ preset }) => preset === "dudo"],
  ["open on aces only if you have one die", ({ preset }) => preset === "cacho"],
  ["may reverse", ({ preset }) => preset === "cacho"],
  ["at least half the count", (r) => r.preset === "perudo" || r.to_aces === "half"],
  ["more than half the count", ({ to_aces }) => to_aces === "over_half"],
  ["Only the player on turn may call", ({ calza, calza_by }) => calza && calza_by !== "others"],
  ["except the bidder", ({ calza, calza_by }) => calza && calza_by === "others"],
  ["two players left there is no calza", ({ calza }) => calza],
  ["half of the dice that the game began", ({ preset, calza }) => preset === "cacho" && calza],
  ["cannot be answered with calza", ({ calza, paso, dice }) => calza && paso && dice >= 5],
  ["no calza in an obligo", ({ calza, obligar, dice }) => calza && obligar && dice > 1],
  ["doubt your paso", ({ paso, dice }) => paso && dice >= 5],
  ["nobody can pass", ({ paso, dice }) => paso && dice < 5],
  ["no paso in an obligo", ({ paso, obligar, dice }) => paso && obligar && dice >= 5],
  ["open or closed", ({ obligar, dice }) => obligar && dice > 1],
  ["obligo round", ({ obligar, dice }) => obligar && dice > 1],
  ["no such round", ({ palifico, obligar, dice }) => (palifico || obligar) && dice === 1],
  [
    "may change the face",
    (r) => r.polite_face === "one_die" && (r.palifico || r.obligar) && r.dice > 1,
  ],
])("the rules say “%s” just where it holds", (words, holds) => {
  const says = (rules) => chapters(rules).some(([, text]) => text.includes(words));
  expect(everyRules.filter(says)).toEqual(everyRules.filter(holds));
});

test.each([
  [{}, ""],
  [{ supply: "box", dice: 3 }, "3 dice · a parry wins any die in the box"],
  [{ parry_aces: "may" }, "Aces in a parry: May count"],
])("a change of %o is named", (change, text) => {
  const dudo = defaultRules("dudo");
  expect(changesText(dudo, { ...dudo, ...change })).toBe(text);
});

test("another game is named with its unusual options", () => {
  expect(changesText(defaultRules("dudo"), { ...defaultRules("perudo"), calza: false })).toBe(
    "Perudo: bid on the whole table · Without calza",
  );
});

const table = {
  players: [
    { id: 7, name: "Ana" },
    { id: 8, name: "Eva", stand_in: "left" },
  ],
  seats: [7, 8],
  dice: [2, 2],
  you: 0,
  rules: { preset: "dudo" },
};

test.each([
  [["clock", null, null], "You claim"],
  [[null, null, "clock"], "The clock (for you) claims"],
  [[null, null, "stand_in"], "A bot (for you) claims"],
])("a claim after moves by %o", (moved_by, start) => {
  const state = {
    ...table,
    moves: [
      [0, "1x2"],
      [1, "1x3"],
      [0, "2x3"],
    ],
    moved_by,
  };
  expect(claimText(state, { seat: 0, bid: { count: 2, face: 3 } })).toBe(
    `${start} at least 2\u00a0threes in your cup`,
  );
});

test.each([
  [1, [null, "stand_in"], "A bot wins for Eva"],
  [0, ["stand_in", null], "A bot wins for Eva"],
  [1, ["stand_in", null], "Eva wins!"],
])("a win after a call by seat %i, with moves by %o", (caller, last_reveal_by, text) => {
  expect(resultText({ ...table, winner: 1, last_reveal: { caller }, last_reveal_by })).toBe(text);
});

test("a record's stand-ins are counted through its rounds, and nonsense is passed over", () => {
  const review = { rounds: [{ moves: [0, 0] }, { moves: [0, 0] }] };
  const listed = [[2, "clock"], [3, "stand_in"], [4, "cat"], 5, null];
  expect(movedBy(review, listed)).toEqual([
    [null, "clock"],
    ["stand_in", null],
  ]);
  expect(movedBy(review, "all").flat()).toEqual([null, null, null, null]);
});

test.each([
  [
    "not_a_raise",
    { round: 2, move: 3 },
    "Runde 2, Zug 3: Dieses Gebot übertrifft das vorige nicht.",
  ],
  ["game_over", { round: 4 }, "Runde 4: Die Partie war schon zu Ende."],
  ["bad_name", {}, "Ein Name ist kein Text oder zu lang."],
])("a file's %s is told in the reader's language", async (code, place, text) => {
  await loadLanguage("de");
  expect(fileProblemText(new Refusal(code, "English.", place))).toBe(text);
});
