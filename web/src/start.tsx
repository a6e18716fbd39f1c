// These come first: the rest builds on them.
import "./page/polyfills";
import "./page/base.css";
import "./page/shapes.css";
import { Fragment, render } from "preact";
import { App, loadTable } from "./app";
import { steerByArrows } from "./page/arrows";
import { keepFocus } from "./page/focus";
import { route } from "./page/route";
import { site } from "./page/site";
import { outlastTranslators } from "./page/translation";
import { reloadForMissingFile } from "./page/upgrade";
import { loadLanguage } from "./words";

addEventListener("vite:preloadError", reloadForMissingFile);

// The home page does without the table's code, and fetches it at the first sign of use.
const fetchTable = () => loadTable().catch(() => {});
if ("code" in route.value) fetchTable();
else addEventListener("pointerdown", fetchTable, { once: true });

/** The page is drawn once its words are there, and `prepare` is done. */
export async function start(prepare?: () => Promise<void>): Promise<void> {
  const app = document.getElementById("app");
  // In a browser that is too old, page/gate.js has put a notice in its place.
  if (!app) return;
  const [loaded] = await Promise.all([loadLanguage(), prepare?.()]);
  if (!loaded) return;
  const { Frame = Fragment } = site;
  app.replaceChildren();
  keepFocus(app);
  steerByArrows();
  render(
    <Frame>
      <App />
    </Frame>,
    app,
  );
  outlastTranslators(app);
}
