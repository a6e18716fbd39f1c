import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { reloadOnce } from "./page/upgrade";
import { loadLanguage } from "./words";

// A lazily loaded file is gone when the server has been upgraded under an open page.
addEventListener("vite:preloadError", () => navigator.onLine && reloadOnce("missing file"));

loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
