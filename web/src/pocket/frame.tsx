/** What the site has to say beside the game: that it is loading, not keeping, or open elsewhere. */

import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { PlayHere } from "../controls/message-page";
import { sheetsOpen, Urgent } from "../controls/sheet";
import { toast } from "../controls/toasts";
import { route } from "../page/route";
import { busy } from "../solo/start";
import { t } from "../words";
import { elsewhere, unsaved } from "./database";
import { playHere } from "./one-tab";
import { loading } from "./transport";
import "./frame.css";

function Progress() {
  if (loading.value === null) return null;
  return (
    <label class="site-note">
      {t("site.loading")}
      <progress value={loading.value} />
    </label>
  );
}

export const Frame: FunctionComponent = ({ children }) => {
  const home = route.value.page === "home";
  useEffect(() => {
    if (unsaved.value && !home) toast(t("site.unsaved"));
  }, [unsaved.value, home]);
  if (elsewhere.value)
    return <PlayHere title="Dudo" why={t("site.elsewhere")} onClick={playHere} />;
  return (
    <>
      <Urgent.Provider value={busy.value && <Progress />}>{children}</Urgent.Provider>
      <div class="floating site-notes" data-unsaved={home && unsaved.value}>
        {home && unsaved.value && (
          <p class="site-note" role="alert">
            {t("site.unsaved")}
          </p>
        )}
        {(busy.value || !home) && !sheetsOpen.value && <Progress />}
      </div>
    </>
  );
};
