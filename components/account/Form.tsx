import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/Panel";
import { MIN_PASSWORD_LENGTH, type Provider } from "@/lib/api/account";
import { signInThrough } from "@/lib/client/account/account";
import type { HttpResult } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";
import { t } from "@/lib/messages/en/account";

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

export function ProviderButton({ provider }: { provider: Provider }): ReactNode {
  const label = t("continue-with", { provider: provider.name });
  return <Form submit={label} variant="secondary" send={() => signInThrough(provider.id)} />;
}

type FieldProps = Partial<ComponentProps<typeof TextField>>;

export const AS_TYPED = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false };

export function NameField(props: FieldProps): ReactNode {
  const input = { ...AS_TYPED, name: "name", autoComplete: "username", dir: "auto", ...props };
  return <TextField label={t("name")} required {...input} />;
}

/** Tells a password manager whose password a form is about. */
export function KnownName({ name }: { name: string }): ReactNode {
  return <input name="name" autoComplete="username" value={name} readOnly hidden />;
}

/** Each label of a password, with that of the button that shows it. */
const SHOW = {
  password: "show-password",
  "current-password": "show-current-password",
  "new-password": "show-new-password",
} as const;

type PasswordProps = FieldProps & { which?: keyof typeof SHOW };

export function PasswordField({ which = "password", ...props }: PasswordProps): ReactNode {
  const [shown, setShown] = useState(false);
  const Icon = shown ? EyeOff : Eye;
  return (
    <div className="relative">
      <TextField
        label={t(which)}
        name="password"
        type={shown ? "text" : "password"}
        autoComplete="current-password"
        required
        className="[&>input]:pr-12"
        {...AS_TYPED}
        {...props}
      />
      <button
        type="button"
        aria-label={t(SHOW[which])}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
        className="absolute top-6 right-0 grid size-11 place-items-center rounded-xl text-muted"
      >
        <Icon aria-hidden className="size-5" />
      </button>
    </div>
  );
}

export function NewPasswordField({ which = "new-password" }: PasswordProps): ReactNode {
  const hint = t("password-hint", { length: MIN_PASSWORD_LENGTH });
  return <PasswordField which={which} name="newPassword" autoComplete="new-password" hint={hint} />;
}
