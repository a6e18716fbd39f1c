/** Why a file could not be reviewed, in the reader's language. */

import { isPassing, type Refusal } from "../protocol/api";
import { errorText, lookUp, t } from "../words";

// Codes that share a sentence.
const ALIKE: Record<string, string> = {
  too_deep: "bad_record",
  unknown_preset: "rules",
  unknown_option: "rules",
  bad_option: "rules",
  bad_name: "names",
  ambiguous: "unreadable",
  bad_count: "unreadable",
  bad_face: "unreadable",
  no_parry: "no_call",
  no_calza: "no_call",
};

export function fileProblemText({ code, place }: Refusal): string {
  if (isPassing(code)) return errorText(code);
  const cause = lookUp(`file.${ALIKE[code] ?? code}`, t("review.invalid"));
  const { round, move } = place;
  if (!round) return cause;
  return `${move ? t("file.move", { round, move }) : t("file.round", { round })} ${cause}`;
}
