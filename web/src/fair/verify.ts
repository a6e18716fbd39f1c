/** Works a finished game's dice out again from its proof. The hashes are plain JavaScript,
 * because `crypto.subtle` is missing on plain HTTP. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Proof } from "../protocol/generated";
import type { Contribution } from "../table/visits";
import type { Sighting } from "./witness";

export interface GameRecord {
  players: string[];
  rounds: { cups: number[][] }[];
  proof?: Proof;
  stand_ins?: unknown;
}

/** `fair`: with this device's contribution. `consistent`: this device knows of none. */
export type Finding =
  | { kind: "fair" | "consistent" | "noProof" | "seed" | "contribution" | "seats" }
  | { kind: "dice" | "shown"; round: number; name: string };

function* faces({ seed, contributions }: Proof): Generator<number, never> {
  const key = hmac(
    sha256,
    hexToBytes(seed),
    utf8ToBytes(["dudo-dice-1", ...[...contributions].sort()].join("\n")),
  );
  for (let block = 0; ; block++) {
    for (const byte of hmac(sha256, key, hexToBytes(block.toString(16).padStart(16, "0")))) {
      if (byte < 252) yield (byte % 6) + 1;
    }
  }
}

/** Highest first; each tie is settled in full before the next. */
function seated(group: string[], roll: () => number): string[] {
  if (group.length < 2) return group;
  const thrown = group.map(roll);
  return [6, 5, 4, 3, 2, 1].flatMap((face) =>
    seated(
      group.filter((_, place) => thrown[place] === face),
      roll,
    ),
  );
}

const spelled = (cup: number[]) => [...cup].sort().join("");

function againstSeed({ players, rounds }: GameRecord, proof: Proof): Finding | undefined {
  const source = faces(proof);
  const roll = () => source.next().value;
  const seats = proof.roll_seats ? seated(proof.order, roll) : proof.order;
  if (JSON.stringify(seats) !== JSON.stringify(players)) return { kind: "seats" };
  for (const [before, { cups }] of rounds.entries()) {
    const seat = cups.findIndex((cup) => spelled(cup.map(roll)) !== spelled(cup));
    if (seat >= 0) return { kind: "dice", round: before + 1, name: players[seat] ?? "?" };
  }
  return undefined;
}

function againstScreen({ players, rounds }: GameRecord, seen: Sighting[]): Finding | undefined {
  for (const sighting of seen) {
    const [round, seat, dice] = sighting.split(" ");
    if (spelled(rounds[Number(round) - 1]?.cups[Number(seat)] ?? []) !== dice)
      return { kind: "shown", round: Number(round), name: players[Number(seat)] ?? "?" };
  }
  return undefined;
}

export function verify(record: GameRecord, mine?: Contribution, seen: Sighting[] = []): Finding {
  const { proof } = record;
  if (!proof) {
    if (mine?.confirmed) return { kind: "seed" };
    return againstScreen(record, seen) ?? { kind: "noProof" };
  }
  try {
    const commitment = bytesToHex(sha256(hexToBytes(proof.seed)));
    if (commitment !== proof.commitment || (mine && commitment !== mine.commitment))
      return { kind: "seed" };
    const mixedIn = mine !== undefined && proof.contributions.includes(mine.contribution);
    if (mine?.confirmed && !mixedIn) return { kind: "contribution" };
    const fault = againstSeed(record, proof) ?? againstScreen(record, seen);
    return fault ?? { kind: mixedIn ? "fair" : "consistent" };
  } catch {
    return { kind: "seed" }; // A proof that cannot be read proves nothing.
  }
}
