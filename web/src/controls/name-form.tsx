import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { codeOf, Refusal } from "../protocol/api";
import { errorText, t } from "../words";
import { Button } from "./buttons";
import { Problem } from "./pending";

/** The server counts the characters. A browser counts 14 for a flag, and would cut it. */
export const NAME_FIELD_LENGTH = 500;

interface Props {
  label?: string;
  action: string;
  initial?: string;
  /** May throw a `Refusal`, which is then shown under the field. */
  onName: (name: string) => Promise<void>;
  /** It is not the main thing on its page. */
  minor?: boolean;
  /** A way out for a name that is taken. */
  ifTaken?: (name: string) => ComponentChildren;
  /** Questions that come first. The field then waits for the focus, or a keyboard would cover them. */
  children?: ComponentChildren;
}

export function NameForm(props: Props) {
  const { label, action, initial = "", onName, minor, ifTaken, children } = props;
  const id = useId();
  const [name, setName] = useState(initial);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const [taken, setTaken] = useState<string | null>();
  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    if (!name.trim()) return setProblem("bad_name");
    setBusy(true);
    await onName(name.trim()).catch((error) => {
      setProblem(codeOf(error));
      setTaken(error instanceof Refusal ? error.place.taken : null);
    });
    setBusy(false);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <label class="field">
        {label ?? t("name.yours")}
        <input
          type="text"
          data-first={children ? undefined : true}
          value={name}
          maxLength={NAME_FIELD_LENGTH}
          autocomplete="nickname"
          enterkeyhint="go"
          aria-invalid={problem.includes("name")}
          aria-describedby={id}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setProblem("");
          }}
        />
      </label>
      <Problem id={id}>{problem && errorText(problem)}</Problem>
      <Button kind={minor ? "plain" : "main"} off={busy}>
        {action}
      </Button>
      {problem === "name_taken" && ifTaken?.(taken ?? name.trim())}
    </form>
  );
}
