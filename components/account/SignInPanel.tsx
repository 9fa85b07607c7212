import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "@/components/site/useStore";
import { Button } from "@/components/ui/Button";
import { Segmented, TextField } from "@/components/ui/fields";
import { Panel } from "@/components/ui/Panel";
import type { Provider, Recovery } from "@/lib/api/account";
import { createAccount, recoverAccount, signIn } from "@/lib/client/account/account";
import { loadPlayerName } from "@/lib/client/network/naming";
import { playerName } from "@/lib/client/network/player";
import { t } from "@/lib/messages/en/account";
import { AS_TYPED, Form, NameField, NewPasswordField, PasswordField, ProviderButton } from "./Form";

interface SignInPanelProps {
  providers: readonly Provider[];
  /** Of the account that was last signed in here, if its session has ended. */
  lastName?: string;
  onDone: (recovery?: Recovery) => Promise<void>;
}

export function SignInPanel({ providers, lastName, onDone }: SignInPanelProps): ReactNode {
  const [task, setTask] = useState<"sign-in" | "create" | "recover">("sign-in");
  const boardName = useStore(playerName, null);
  useEffect(() => void loadPlayerName(), []);

  if (task === "recover") {
    return (
      <Panel title={t("use-code")} className="flex flex-col gap-3 [&>h2]:mb-0">
        <p className="text-muted">{t("use-code-about")}</p>
        <Form
          submit={t("recover")}
          send={(field) => recoverAccount(field("code"), field("newPassword"))}
          onDone={onDone}
        >
          <TextField
            label={t("recovery-code")}
            name="code"
            placeholder={t("code-shape")}
            autoComplete="off"
            autoFocus
            required
            {...AS_TYPED}
          />
          <NewPasswordField />
        </Form>
        <Button variant="quiet" onClick={() => setTask("sign-in")}>
          {t("back-to-sign-in")}
        </Button>
      </Panel>
    );
  }

  return (
    <Panel className="flex flex-col gap-3">
      <Segmented
        label={t("sign-in-or-join")}
        hideLabel
        options={[
          { value: "sign-in", label: t("have-account") },
          { value: "create", label: t("am-new") },
        ]}
        value={task}
        onChange={setTask}
      />
      {task === "sign-in" ? (
        <Form
          key="sign-in"
          submit={t("sign-in")}
          send={(field) => signIn({ name: field("name"), password: field("password") })}
          onDone={() => onDone()}
        >
          <NameField defaultValue={lastName} />
          <PasswordField />
        </Form>
      ) : (
        <Form
          key="create"
          submit={t("create-account")}
          send={(field) => createAccount({ name: field("name"), password: field("newPassword") })}
          onDone={onDone}
        >
          <NameField
            defaultValue={boardName ?? ""}
            hint={t(boardName ? "board-name-hint" : "new-name-hint")}
          />
          <NewPasswordField which="password" />
        </Form>
      )}
      {providers.map((provider) => (
        <ProviderButton key={provider.id} provider={provider} />
      ))}
      {task === "sign-in" && (
        <Button variant="quiet" onClick={() => setTask("recover")}>
          {t("forgot")}
        </Button>
      )}
      <p className="text-sm text-muted">{t("games-join-account")}</p>
    </Panel>
  );
}
