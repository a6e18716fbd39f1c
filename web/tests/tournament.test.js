import { expect, test } from "vitest";
import { pageAt, pathOf, tournamentPage } from "../src/page/pages";
import { unspoiled } from "../src/tournament/tournament";

test.each([false, true])("a tournament's path leads back to it (screen: %s)", (screen) => {
  const page = tournamentPage("BCDFG", screen);
  expect(pageAt(pathOf(page))).toEqual(page);
});

test("the room learns no result before the table has seen its last reveal", () => {
  const before = { round: 1, phase: "playing", players: ["as it was"], tables: [{ places: null }] };
  const over = (revealing) => ({
    round: 1,
    phase: "over",
    players: ["the winner"],
    tables: [{ places: [1, 2], revealing }],
  });
  expect(unspoiled(before, over(true))).toMatchObject(before);
  expect(unspoiled(before, over(false))).toEqual(over(false));
});
