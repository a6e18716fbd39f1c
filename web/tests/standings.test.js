import { expect, test } from "vitest";
import { ticks } from "../src/art/chart";
import { finishers } from "../src/play/finishers";
import { leading, linesOf } from "../src/standings/lines";
import { ratingsOf, spread } from "../src/standings/ratings";
import { winnerText } from "../src/table/past-games";

const line = (line, name, more) => ({ line, name, bot: null, games: 1, rating: 1000, ...more });
const player = (id, name, more) => ({ id, name, bot: null, present: true, ...more });

test("a line has the face of its player at the table, and the absent have one of their own", () => {
  const players = [line(1, "Ana"), line(2, "Ben"), line(3, "Puma", { bot: "hard" })];
  const here = [player(1, "ana"), player(2, "Puma", { bot: "easy" }), player(4, "ANA")];
  const lines = linesOf({ players }, "all", { players: here, me: 4 });
  expect(lines.map(({ face }) => face.id)).toEqual([4, 5, 6]);
  expect(lines.map(({ mine }) => mine)).toEqual([true, false, false]);
});

test("equals share a rank, and side calls alone earn none", () => {
  const players = [line(1, "A"), line(2, "B"), line(3, "C", { rating: 900 })];
  players.push(line(4, "D", { games: 0 }));
  expect(linesOf({ players }, "all").map(({ rank }) => rank)).toEqual([1, 1, 3, null]);
});

test("a list of 100 is cut to the leaders, the reader and whoever is open", () => {
  const lines = Array.from({ length: 100 }, (_, n) => ({ line: n, mine: n === 70 }));
  expect(leading(lines, 2, 40).map((each) => each.line)).toEqual([0, 1, 40, 70]);
});

test("a ratingsOf starts from the rating that was brought to the period", () => {
  expect(ratingsOf({ history: [[7, 1130]], rating: 1130, rating_change: 30 })).toEqual([
    [6, 1100],
    [7, 1130],
  ]);
  expect(ratingsOf({ history: [] })).toEqual([]);
});

test("the chart's numbers are round, and its names keep apart and inside", () => {
  expect(ticks(852, 1120)).toEqual([900, 1000, 1100]);
  expect(ticks(1, 1)).toEqual([1]);
  expect(ticks(1, 5000)).toEqual([2000, 4000]);
  expect(spread([10, 11, 99, 100], 10, 100)).toEqual([10, 20, 90, 100]);
});

test("the result lists places in order, then who has come since, and nobody who stayed home", () => {
  const players = [..."ABC"].map((name, id) => player(id, name));
  players.push(player(3, "D", { present: false }));
  const rows = finishers({ players, seats: [0, 1], places: [2, 1] });
  expect(rows.map(({ player, place }) => `${player.name} ${place}`)).toEqual([
    "B 1",
    "A 2",
    "C null",
  ]);
});

test("a game that a bot finished is not the player's win", () => {
  expect(winnerText({ places: [{ name: "Eva", line: 3 }] })).toBe("Eva won");
  expect(winnerText({ places: [{ name: "Eva", line: null }] })).toBe("A bot won for Eva");
});
