/** The rules at length. Their code and words come only when they are shown. */

import { lazy } from "../page/lazy";
import { bringWords, t } from "../words";

const worded = async <Module,>(code: Promise<Module>) =>
  (await Promise.all([code, bringWords("rules")]))[0];
const loading = () => <p aria-busy="true">{t("loading")}</p>;

export const RulesInBrief = lazy(async () => (await worded(import("./rules-sheet"))).RulesInBrief);
export const RulesInFull = lazy(
  async () => (await worded(import("./rules-sheet"))).RulesInFull,
  loading,
);
export const RulesEditor = lazy(
  async () => (await worded(import("./rules-editor"))).RulesEditor,
  loading,
);
