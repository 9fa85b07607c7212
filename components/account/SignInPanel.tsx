import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { Segmented } from "@/components/ui/Segmented";
import { TextField } from "@/components/ui/TextField";
import type { Provider, Recovery } from "@/lib/api/account";
import { createAccount, recoverAccount } from "@/lib/client/account/account";
import { signIn } from "@/lib/client/account/signIn";
import { AS_TYPED, NameField, NewPasswordField, PasswordField } from "./fields";
import { Form } from "./Form";
import { ProviderButton } from "./ProviderButton";

const TASKS = [
  { value: "sign-in", label: "I have an account" },
  { value: "create", label: "I am new" },
] as const;

interface SignInPanelProps {
  providers: readonly Provider[];
  /** Of the account that was last signed in here, if its session has ended. */
  lastName?: string;
  onDone: (recovery?: Recovery) => Promise<void>;
}

export function SignInPanel({ providers, lastName, onDone }: SignInPanelProps): ReactNode {
  const [task, setTask] = useState<"sign-in" | "create" | "recover">("sign-in");

  if (task === "recover") {
    return (
      <Panel title="Use your recovery code" className="flex flex-col gap-3 [&>h2]:mb-0">
        <p className="text-muted">
          You were given it with your password. It is all you need, even if you forgot your name.
        </p>
        <Form
          submit="Set password and sign in"
          send={(field) => recoverAccount(field("code"), field("newPassword"))}
          onDone={onDone}
        >
          <TextField
            label="Recovery code"
            name="code"
            placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
            autoComplete="off"
            autoFocus
            required
            {...AS_TYPED}
          />
          <NewPasswordField />
        </Form>
        <Button variant="quiet" onClick={() => setTask("sign-in")}>
          Back to sign-in
        </Button>
      </Panel>
    );
  }

  return (
    <Panel className="flex flex-col gap-3">
      <Segmented
        label="Sign in or join"
        hideLabel
        options={TASKS}
        value={task}
        onChange={setTask}
      />
      {task === "sign-in" ? (
        <Form
          key="sign-in"
          submit="Sign in"
          send={(field) => signIn({ name: field("name"), password: field("password") })}
          onDone={() => onDone()}
        >
          <NameField defaultValue={lastName} />
          <PasswordField />
        </Form>
      ) : (
        <Form
          key="create"
          submit="Create account"
          send={(field) => createAccount({ name: field("name"), password: field("newPassword") })}
          onDone={onDone}
        >
          <NameField hint="You sign in with it, and leaderboards show it." />
          <NewPasswordField label="Password" />
        </Form>
      )}
      {providers.map((provider) => (
        <ProviderButton key={provider.id} provider={provider} />
      ))}
      {task === "sign-in" && (
        <Button variant="quiet" onClick={() => setTask("recover")}>
          Forgot your name or password?
        </Button>
      )}
      <p className="text-sm text-muted">
        The games and results on this device become part of the account.
      </p>
    </Panel>
  );
}
