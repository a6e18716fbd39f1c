/** The named bots, wherever they are chosen. */

import { Avatar } from "../art/avatar";
import { CHARACTERS } from "../protocol/generated";
import { lookUp, t } from "../words";

export type Character = keyof typeof CHARACTERS;
export const EVERYONE = Object.keys(CHARACTERS) as Character[];

/** "Puma 2" is a Puma too. */
export const characterOf = (name: string) => name.split(" ")[0] as Character;

/** One line that is true of this style at this level. */
export function habitText(style: string | null, level: string): string {
  if (level === "random") return t("habit.random");
  const habit = lookUp(`habit.${style}`);
  return habit && level === "hard" ? t("habit.hard", { habit }) : habit;
}

export function Portrait({ name }: { name: Character }) {
  return <Avatar player={{ id: EVERYONE.indexOf(name) + 2, name, bot: "medium" }} />;
}
