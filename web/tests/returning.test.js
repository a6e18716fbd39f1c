import { beforeEach, expect, test } from "vitest";
import { knownTables } from "../src/home/known-tables";
import { remember } from "../src/page/storage";
import { towards } from "../src/solo/own-table";
import { passInHand } from "../src/table/passes";
import { keepReturned, keepToken, noteState, soloVisit, visitTo } from "../src/table/visits";

const player = (id, bot = null, stand_in = null) => ({ id, name: `P${id}`, bot, stand_in });
const over = (code, ...players) => ({ code, phase: "over", game: 4, me: 1, players, settings: {} });
const choice = { cast: ["Puma", "Zorro"], level: "hard", settings: { speed: "fast" } };

beforeEach(() => localStorage.clear());

test("a solo table keeps the bots that fit, and gets the rest", () => {
  const bots = [
    { ...player(2, "easy"), name: "Zorro" },
    { ...player(3, "hard"), name: "Puma" },
    { ...player(4, "hard", "left"), name: "Zorro" },
    { ...player(5, "hard"), name: "Llama" },
  ];
  expect(towards(choice, over("SSSSS", player(1), ...bots))).toEqual([
    { type: "remove", player: 2 },
    { type: "remove", player: 5 },
    { type: "add_bot", level: "hard", character: "Zorro" },
    { type: "configure", speed: "fast" },
    { type: "start" },
  ]);
});

test("a lost game is played out rather than stopped, so that it counts", () => {
  expect(towards(choice, { phase: "playing", can_skip: true })).toEqual([{ type: "skip" }]);
  expect(towards(choice, { phase: "playing", can_skip: false })).toEqual([{ type: "stop" }]);
});

test("a group's table stays listed behind many others", () => {
  keepToken("GGGGG", "token");
  noteState(over("GGGGG", player(1), player(2)), null);
  const summaries = { GGGGG: { phase: "over" } };
  for (let n = 0; n < 100; n++) {
    keepToken(`T${n}`, "token");
    summaries[`T${n}`] = { phase: "over" };
  }
  remember("summaries", summaries);
  expect(knownTables().map(({ code }) => code)).toEqual(["GGGGG"]);
});

test("a seat that comes from elsewhere skips the old result, and brings its solo table", () => {
  keepToken("HHHHH", "token");
  noteState(over("HHHHH", player(1), player(2, "easy")), null);
  expect([visitTo("HHHHH").oldGame, soloVisit()]).toEqual([undefined, undefined]);
  keepReturned("SSSSS", ["token"]);
  noteState(over("SSSSS", player(1), player(2, "easy")), null);
  expect(soloVisit()).toMatchObject({ code: "SSSSS", oldGame: 4 });
});

test("a pass moves from the address into storage, without what a chat put after it", () => {
  location.hash = "#pass=seat-1-2-abc).";
  const pass = passInHand("BBBBB");
  expect([pass.seat_pass, pass.token.length, location.hash]).toEqual(["seat-1-2-abc", 48, ""]);
  expect([passInHand("BBBBB"), passInHand("CCCCC")]).toEqual([pass, undefined]);
});
