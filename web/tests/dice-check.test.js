import { beforeEach, expect, test } from "vitest";
// Rolled by the Python engine, so the two implementations check each other.
import honest from "../../tests/fixtures/record-1.json";
import { confirmContribution, contributionFor, contributionIn } from "../src/fair/contribution";
import { verify } from "../src/fair/verify";
import { sightings, witness } from "../src/fair/witness";
import { forget, keepToken, noteVisit, visitTo } from "../src/table/visits";

const { commitment, contributions } = honest.proof;
const mine = { commitment, contribution: contributions[0], confirmed: true };
const OTHER = "00".repeat(32);

beforeEach(() => localStorage.clear());

test("an honest game is fair to a device with a contribution in it, and consistent to any other", () => {
  expect(verify(honest, mine).kind).toBe("fair");
  expect(verify(honest).kind).toBe("consistent");
  expect(verify(honest, { commitment, contribution: OTHER, confirmed: false }).kind).toBe(
    "consistent",
  );
});

function turnADie({ rounds }) {
  const cup = rounds.at(-1).cups.find((dice) => dice.length);
  cup[0] = (cup[0] % 6) + 1;
}

test.each([
  ["a turned die", "dice", turnADie],
  ["changed seats", "seats", ({ players }) => players.reverse()],
  ["an added contribution", "seats", ({ proof }) => proof.contributions.push(OTHER)],
  ["a contribution left out", "contribution", ({ proof }) => proof.contributions.shift()],
  ["another seed", "seed", ({ proof }) => Object.assign(proof, { seed: OTHER })],
  ["an unreadable seed", "seed", ({ proof }) => Object.assign(proof, { seed: "?" })],
  ["a proof taken away", "seed", (record) => Object.assign(record, { proof: undefined })],
])("%s is found", (_, finding, change) => {
  const record = structuredClone(honest);
  change(record);
  expect(verify(record, mine).kind).toBe(finding);
});

test("a sound proof fails if it is not the one that was sealed", () => {
  expect(verify(honest, { ...mine, commitment: OTHER }).kind).toBe("seed");
});

test("a record that never had a proof is not called unfair", () => {
  expect(verify({ ...honest, proof: undefined }).kind).toBe("noProof");
});

test("one contribution is offered until it is confirmed, and a new seal gets a new one", () => {
  const state = { code: "BCDF", game: 0, commitment };
  const offer = contributionFor(state);
  expect(contributionFor(state)).toEqual(offer);
  confirmContribution("BCDF", offer);
  expect(contributionFor(state)).toBeNull();
  const next = contributionFor({ ...state, commitment: OTHER });
  expect(next.contribution).not.toBe(offer.contribution);
});

test("a die that does not follow is placed by round and player", () => {
  const record = structuredClone(honest);
  record.rounds[1].cups[1][0] = (record.rounds[1].cups[1][0] % 6) + 1;
  expect(verify(record, mine)).toEqual({ kind: "dice", round: 2, name: honest.players[1] });
});

const second = honest.rounds[1].cups;
const other = second[0].map((face) => (face % 6) + 1);
const lifted = (round, cup) => ({ last_reveal: { round, cups: [cup, []] } });
let tables = 0;

test.each([
  ["the cups of the record", [{ cup: second[0] }, lifted(2, second[0])], undefined],
  ["another cup", [{ cup: other }], 2],
  ["another reveal", [lifted(2, other)], 2],
  ["a cup that changed before it was lifted", [{ cup: other }, lifted(2, second[0])], 2],
  ["another cup during a reveal", [{ ...lifted(2, []), before: { cup: other } }], 2],
  ["a round that the record leaves out", [lifted(99, other)], 99],
])("a screen that showed %s", (_, changes, round) => {
  const code = `T${tables++}`;
  const state = { code, game: 1, phase: "playing", round: 2, me: 1, you: 0, cup: [] };
  for (const change of changes) witness({ seen: [], ...state, ...change });
  expect(verify(honest, mine, sightings(code, 1))).toEqual(
    round ? { kind: "shown", round, name: honest.players[0] } : { kind: "fair" },
  );
  expect(sightings(code, 2)).toEqual([]);
});

test("a file is known by its seal or its contribution, even once the table is gone", () => {
  const offer = contributionFor({ code: "BCDF", game: 2, commitment });
  confirmContribution("BCDF", offer);
  forget("BCDF");
  expect(contributionIn({ commitment, contributions: [] })).toMatchObject({
    code: "BCDF",
    game: 3,
  });
  expect(contributionIn({ commitment: OTHER, contributions: [offer.contribution] }).game).toBe(3);
  expect(contributionIn({ commitment: OTHER, contributions: 7 })).toBeUndefined();
  expect(contributionIn(undefined)).toBeUndefined();
});

test("a seat in a running game outlasts many newer tables", () => {
  noteVisit("PLAY", { tokens: ["a"], playing: true });
  noteVisit("OVER", { tokens: ["b"], playing: false });
  for (let table = 0; table < 40; table++) keepToken(`N${table}`, "c");
  expect([visitTo("PLAY").tokens, visitTo("OVER").tokens]).toEqual([["a"], []]);
});
