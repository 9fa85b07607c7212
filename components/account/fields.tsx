import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { TextField } from "@/components/ui/TextField";
import { MIN_PASSWORD_LENGTH } from "@/lib/api/account";

type FieldProps = Partial<ComponentProps<typeof TextField>>;

export const AS_TYPED = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false };

export function NameField(props: FieldProps): ReactNode {
  const input = { ...AS_TYPED, name: "name", autoComplete: "username", dir: "auto", ...props };
  return <TextField label="Name" required {...input} />;
}

/** Tells a password manager whose password a form is about. */
export function KnownName({ name }: { name: string }): ReactNode {
  return <input name="name" autoComplete="username" value={name} readOnly hidden />;
}

export function PasswordField({ label = "Password", ...props }: FieldProps): ReactNode {
  const [shown, setShown] = useState(false);
  const Icon = shown ? EyeOff : Eye;
  return (
    <div className="relative">
      <TextField
        label={label}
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
        aria-label={`Show ${label.toLowerCase()}`}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
        className="absolute top-6 right-0 grid size-11 place-items-center rounded-xl text-muted"
      >
        <Icon aria-hidden className="size-5" />
      </button>
    </div>
  );
}

export function NewPasswordField({ label = "New password" }: FieldProps): ReactNode {
  const hint = `At least ${MIN_PASSWORD_LENGTH} characters. A few words work well.`;
  return <PasswordField label={label} name="newPassword" autoComplete="new-password" hint={hint} />;
}
