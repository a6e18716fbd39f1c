/** The rules sheet. Its code and words come only when it is shown. */

import { lazy } from "../page/lazy";
import { bringWords, t } from "../words";

export const RulesInFull = lazy(
  async () => (await Promise.all([import("./rules-sheet"), bringWords("rules")]))[0].RulesSheet,
  () => <p>{t("loading")}</p>,
);
