/** Works a finished game's dice out again from its proof. The hashes are plain JavaScript,
 * because `crypto.subtle` is missing on plain HTTP. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Proof } from "../protocol/generated";
import type { Pledge } from "../table/visits";

export interface GameRecord {
  players: string[];
  rounds: { cups: number[][] }[];
  proof?: Proof;
}

/** `fair`: with this device's contribution. `consistent`: this device made none. */
export type Finding = "fair" | "consistent" | "noProof" | "seed" | "contribution" | "dice";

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

function diceFollow(record: GameRecord, proof: Proof): boolean {
  const source = faces(proof);
  const roll = () => source.next().value;
  const seats = proof.roll_seats ? seated(proof.order, roll) : proof.order;
  const cups = record.rounds.flatMap((round) => round.cups);
  return (
    JSON.stringify(seats) === JSON.stringify(record.players) &&
    cups.every((cup) => String(cup.map(roll).sort()) === String([...cup].sort()))
  );
}

export function verify(record: GameRecord, pledge?: Pledge): Finding {
  const { proof } = record;
  if (!proof) return pledge?.confirmed ? "seed" : "noProof";
  try {
    const commitment = bytesToHex(sha256(hexToBytes(proof.seed)));
    if (commitment !== proof.commitment || (pledge && commitment !== pledge.commitment))
      return "seed";
    const mixedIn = pledge !== undefined && proof.contributions.includes(pledge.contribution);
    if (pledge?.confirmed && !mixedIn) return "contribution";
    if (!diceFollow(record, proof)) return "dice";
    return mixedIn ? "fair" : "consistent";
  } catch {
    return "seed"; // A proof that cannot be read proves nothing.
  }
}
