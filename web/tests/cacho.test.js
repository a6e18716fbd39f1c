import { afterEach, expect, test } from "vitest";
import { sightings, witness } from "../src/fair/witness";
import { keepsTurn, lookOf } from "../src/play/calls";
import { claimText } from "../src/play/claim";
import { hasDirection, turnedText } from "../src/play/direction";
import { beatenText } from "../src/play/race";
import { openingText, politeText, roundName, sightText } from "../src/play/round-kind";
import { alongOval } from "../src/play/seat-places";
import { SIDE_CALL_KEYS } from "../src/play/shortcuts";
import { onTurn, turnBegan, withoutSecrets } from "../src/protocol/reading";
import { callText, verdictText } from "../src/reveal/verdict";
import { faceText, loadLanguage } from "../src/words";

afterEach(() => loadLanguage("en"));

const CALLS = ["open", "closed", "reverse", "paso", "calza", "doubt"];
const paso = { bid: { count: 4, face: 3 }, seat: 1, parry: false, paso: true };
const table = {
  game: 1,
  round: 3,
  step: 10,
  players: ["Ana", "Ben", "Caro"].map((name, id) => ({ id, name })),
  seats: [0, 1, 2],
  dice: [5, 5, 5],
  you: 2,
  turn: 1,
  rules: { preset: "cacho" },
  calls: CALLS,
  moves: [[0, "4x3"]],
  moved_by: [null],
  last_reveal: null,
  last_reveal_by: [],
  round_kind: null,
  before: null,
};

test("a turn lasts through its player's own choice and reverse, and no further", () => {
  expect([...CALLS, "2x3"].filter(keepsTurn)).toEqual(["open", "closed", "reverse"]);
  const moves = ["open", "reverse", "1x2"].map((move) => [1, move]);
  const after = (made, turn, moved_by = []) =>
    turnBegan({ step: 10 + made, moves: moves.slice(0, made), turn, moved_by });
  expect([after(0, 1), after(1, 1), after(2, 1), after(3, 0)]).toEqual([10, 10, 10, 13]);
  expect(after(1, 1, ["clock"])).toBe(11);
});

test("no two calls of a game share a key, with each other or with bids and side calls", () => {
  const keys = [
    ...CALLS.map((call) => lookOf(call).key),
    ...SIDE_CALL_KEYS.map(([key]) => key),
    "b",
  ];
  expect(new Set(keys).size).toBe(keys.length);
});

test("a paso is not told as a bid", () => {
  expect(claimText(table, paso)).toBe(
    "Ben says Paso: all different, all alike, or three and two. Bid to beat 4\u00a0threes",
  );
});

test.each([
  [[2, 2, 5, 5, 5], true, "Ben said paso, and the dice were three and two. You lose a die."],
  [[1, 2, 3, 5, 6], true, "Ben said paso, and the dice were all different. You lose a die."],
  [[4, 4, 4, 4, 4], true, "Ben said paso, and the dice were all alike. You lose a die."],
  [[3, 3, 3, 3, 6], false, "Ben said paso without the dice for it. Ben loses a die."],
])("a doubted paso on %j", (cup, holds, text) => {
  const reveal = {
    round: 2,
    call: "doubt",
    caller: 2,
    claim: paso,
    cups: [[], cup, []],
    true: holds,
    loser: holds ? 2 : 1,
    gainer: null,
    out: null,
  };
  expect(callText(table, reveal)).toBe("You doubt Ben’s paso.");
  expect(verdictText(table, reveal).join(" ")).toBe(text);
});

test("an obligo says who chooses, and each kind who sees what", () => {
  const told = (round_kind) =>
    [roundName, openingText, sightText].map((text) => text({ ...table, round_kind }));
  expect(["obligo", "open", "closed"].map(told)).toEqual([
    ["Obligo", "Ben chooses", "Nobody sees a die until Ben chooses open or closed."],
    ["Open obligo", "Ben opens", "Each player sees every cup but their own."],
    ["Closed obligo", "Ben opens", "Only players with one die see their cup."],
  ]);
});

test("the face is said to stay only where it does", () => {
  const said = (options) => politeText({ rules: { preset: "perudo", ...options } });
  expect(said({})).toContain("the face stays");
  expect(said({ polite_face: "fixed" })).toContain("the face stays");
  expect(said({ polite_face: "one_die" })).toContain("a last die changes the face");
});

test("a direction is shown where it can change and matters", () => {
  const states = [{}, { dice: [2, 0, 1] }, { calls: ["calza", "doubt"] }];
  expect(states.map((each) => hasDirection({ ...table, ...each }))).toEqual([true, false, false]);
  expect(turnedText({ ...table, moves: [[1, "reverse"]], moved_by: ["clock"] })).toBe(
    "The clock (for Ben) reverses",
  );
});

test("clockwise leads left from the near side of the oval, then up, right and down", () => {
  const step = (share) => ["--dx", "--dy"].map((axis) => Math.round(alongOval(share)[axis]) || 0);
  expect([0, 0.25, 0.5, 0.75].map(step).join(" ")).toBe("-1,0 0,-1 1,0 0,1");
});

test("a call out of turn is no turn", () => {
  expect(onTurn({ ...table, legal: ["calza"] })).toBe(false);
  expect(onTurn({ ...table, you: 1, legal: ["doubt"] })).toBe(true);
});

const ended = { round: 4, moves: [], last_reveal: { round: 3, caller: 0, call: "calza" } };
const then = (...moves) => ({ moves: [...table.moves, ...moves] });

test.each([
  ["a bid", then([1, "5x3"]), "Ben was first: 5\u00a0threes."],
  ["two bids", then([1, "5x3"], [0, "6x3"]), "Ben was first: 5\u00a0threes."],
  ["another call", ended, "Ana was first: Calza."],
  [
    "a bid that was then called",
    { ...ended, before: then([1, "5x3"], [0, "calza"]) },
    "Ben was first: 5\u00a0threes.",
  ],
  ["the player's own, from another tab", then([2, "calza"]), ""],
  ["a whole other game", { game: 2, ...then([1, "5x3"]) }, ""],
])("a move that lost to %s", (_, now, text) => {
  expect(beatenText(table, { ...table, step: 12, ...now })).toBe(text);
});

const seen = [[2, 6], [3], []];

test("a passed phone's common state holds no other cup", () => {
  const shared = withoutSecrets({ ...table, cup: [], seen, before: { cup: [], seen } });
  expect([shared.seen, shared.before.seen]).toEqual([[], []]);
});

test("an open round's cups are kept for the dice check, but not stored while it lasts", () => {
  const state = { ...table, code: "OPEN", phase: "playing", me: 2, cup: [], seen };
  witness(state);
  witness({ ...state, seen: [[], [], []] });
  witness({ ...state, seen: [[2, 5], [3], []] });
  expect(sightings("OPEN", 1)).toEqual([]);
  witness({ ...state, round: 4, seen: [[], [], []] });
  expect(sightings("OPEN", 1)).toEqual(["3 0 26", "3 1 3", "3 0 25"]);
});

test("Spanish names the faces as Chile does", async () => {
  await loadLanguage("es");
  expect([1, 2, 3, 4, 5, 6].map((face) => faceText(face)).join(" ")).toBe(
    "ases tontos trenes cuadras quinas senas",
  );
});
