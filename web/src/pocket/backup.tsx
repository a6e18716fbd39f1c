/** Everything that the site has stored, as one file that another phone can load. */

import { useState } from "preact/hooks";
import { Button, FileButton } from "../controls/buttons";
import { Problem } from "../controls/pending";
import { saveFile } from "../page/share";
import { site } from "../page/site";
import { t } from "../words";
import { read, replaceAll } from "./database";
import { asNewest, PAGE } from "./page-copy";
import { stopHost } from "./transport";

const KIND = "dudo-site";
const FORMAT = 1;
const LARGEST = 200 * 2 ** 20;

type Entries = Record<string, string>;
type Fault = "other" | "newer" | "damaged" | "full";

async function save(): Promise<void> {
  const file = { kind: KIND, format: FORMAT, entries: await read("") };
  saveFile(`dudo-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(file));
}

async function entriesOf(file: File): Promise<Entries | Fault> {
  if (file.size > LARGEST) return "other";
  const text = await file.text();
  if (!text.slice(0, 200).includes(KIND)) return "other";
  try {
    const { format, entries } = JSON.parse(text);
    if (format > FORMAT) return "newer";
    for (const entry of Object.values<string>(entries)) JSON.parse(entry.trim());
    return entries;
  } catch {
    return "damaged";
  }
}

export function Backup() {
  const [chosen, choose] = useState<Entries | Fault | null>(null);

  const load = async (entries: Entries) => {
    stopHost();
    try {
      await replaceAll({ ...entries, [PAGE]: asNewest(entries[PAGE] ?? "{}") });
    } catch {
      return choose("full");
    }
    site.onRemember = undefined;
    location.reload();
  };
  const picked = async (file: File) => {
    const found = await entriesOf(file);
    const played = Object.keys(await read("")).some((key) => key !== PAGE);
    if (typeof found === "string" || played) choose(found);
    else load(found);
  };
  return (
    <div class="stack">
      <Button shape="row" icon="download" onClick={save}>
        {t("site.save")}
        <small>{t("site.save.why")}</small>
      </Button>
      <FileButton shape="row" icon="again" onFile={picked}>
        {t("site.load")}
      </FileButton>
      {chosen && (
        <Problem>
          {t(typeof chosen === "string" ? `site.load.${chosen}` : "site.load.replaces")}
        </Problem>
      )}
      {chosen && typeof chosen === "object" && (
        <Button kind="danger" onClick={() => load(chosen)}>
          {t("site.load.confirm")}
        </Button>
      )}
    </div>
  );
}
