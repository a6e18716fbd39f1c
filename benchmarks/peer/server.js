// Own-cup Dudo on boardgame.io, in memory, for benchmarks/server.py to measure.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const SEATS = 4;
const DICE = 5;

function legalMoves(claim) {
  const moves = [];
  for (let count = claim?.count ?? 1; count <= DICE; count++) {
    for (let face = claim?.face ?? 1; face <= 6; face++) {
      if (count !== claim?.count || face !== claim?.face) moves.push(`${count}x${face}`);
    }
  }
  return claim ? [...moves, "doubt"] : moves;
}

function nextSeat(dice, seat) {
  return dice[seat % SEATS] ? seat % SEATS : nextSeat(dice, seat + 1);
}

function deal(dice, random) {
  const cups = dice.map((count) => (count ? random.D6(count) : []));
  return { dice, cups, moves: [], claim: null };
}

function say({ G, ctx, events, random }, move) {
  if (!legalMoves(G.claim).includes(move)) return INVALID_MOVE;
  const seat = Number(ctx.currentPlayer);
  let next = seat + 1;
  if (move === "doubt") {
    const { count, face, by } = G.claim;
    const cup = [...G.cups[by]];
    next = cup.filter((die) => die === face || die === 1).length >= count ? seat : by;
    const dice = G.dice.map((held, at) => held - (at === next));
    if (dice.filter(Boolean).length === 1) dice.fill(DICE); // The rematch.
    Object.assign(G, deal(dice, random), { reveal: { count, face, by, cup, loser: next } });
  } else {
    const [count, face] = move.split("x").map(Number);
    G.claim = { count, face, by: seat };
    G.moves.push([seat, move]);
  }
  events.endTurn({ next: String(nextSeat(G.dice, next)) });
}

const game = {
  name: "dudo",
  disableUndo: true,
  setup: ({ random }) => deal(Array(SEATS).fill(DICE), random),
  moves: { say: { move: say, client: false } },
  playerView: ({ G: { cups, ...shown }, ctx, playerID }) => ({
    ...shown,
    cup: cups[playerID],
    legal: ctx.currentPlayer === playerID ? legalMoves(shown.claim) : [],
  }),
};

Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));
