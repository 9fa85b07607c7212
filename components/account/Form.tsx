import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { HttpResult } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";

interface FormProps<T> {
  submit: string;
  variant?: ComponentProps<typeof Button>["variant"];
  /** `field` reads an input by its name. */
  send: (field: (name: string) => string) => Promise<HttpResult<T>>;
  onDone?: (value: T) => void | Promise<void>;
  children?: ReactNode;
}

/** Its inputs hold their own values, so that whatever a password manager fills in is sent. */
export function Form<T>({ submit, variant = "primary", ...props }: FormProps<T>): ReactNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function send(data: FormData): Promise<void> {
    setBusy(true);
    setProblem(null);
    const answer = await props.send((name) => (data.get(name) as string | null) ?? "");
    if (answer.ok) await props.onDone?.(answer.value);
    else setProblem(problemText(answer.error));
    setBusy(false);
  }

  return (
    <form
      method="post"
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void send(new FormData(event.currentTarget));
      }}
    >
      {props.children}
      {problem && <Notice tone="error">{problem}</Notice>}
      {/* A disabled button would drop the keyboard's focus. */}
      <Button
        type="submit"
        variant={variant}
        aria-disabled={busy}
        className="aria-disabled:cursor-wait aria-disabled:opacity-60"
      >
        {submit}
      </Button>
    </form>
  );
}
