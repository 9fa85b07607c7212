import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Panel } from "@/components/ui/Panel";
import { quoting } from "@/components/ui/Verbatim";
import type { Account, Provider, Recovery } from "@/lib/api/account";
import {
  attachProvider,
  detachProvider,
  changePassword,
  deleteAccount,
  replaceRecoveryCode,
} from "@/lib/client/account/account";
import { renamePlayer } from "@/lib/client/network/naming";
import { t } from "@/lib/messages/en/account";
import {
  Form,
  KnownName,
  NameField,
  NewPasswordField,
  PasswordField,
  ProviderButton,
} from "./Form";

interface AccountSettingsProps {
  account: Account;
  /** All that the host has switched on. */
  providers: readonly Provider[];
  onDone: (news: ReactNode, recovery?: Recovery) => Promise<void>;
}

export function AccountSettings({ account, providers, onDone }: AccountSettingsProps): ReactNode {
  const { name, hasPassword, attached } = account;
  const waysIn = providers.filter(({ id }) => attached.includes(id));
  const proof = hasPassword ? (
    <>
      <KnownName name={name} />
      <PasswordField which="current-password" data-autofocus />
    </>
  ) : null;
  const freshSignIn = !hasPassword && (
    <div className="mt-4 flex flex-col gap-2 border-t border-line pt-3">
      <p className="text-sm text-muted">{t("fresh-sign-in")}</p>
      {waysIn.map((provider) => (
        <ProviderButton key={provider.id} provider={provider} />
      ))}
    </div>
  );

  return (
    <Panel className="divide-y divide-line py-1 sm:py-2">
      <Setting title={t("name")} about={t("name-about")} action={t("rename")}>
        {(close) => (
          <Form
            submit={t("save-name")}
            send={(field) => renamePlayer(field("name"))}
            onDone={(player) =>
              onDone(quoting(t.phrase("renamed", { name: player.name }), t)).then(close)
            }
          >
            <NameField defaultValue={name} hint={t("rename-hint")} data-autofocus />
          </Form>
        )}
      </Setting>
      <Setting
        title={t("password")}
        about={hasPassword ? t("change-password-about") : t("set-password-about")}
        action={hasPassword ? t("change-password") : t("set-password")}
      >
        {(close) => (
          <>
            <Form
              submit={t("save-password")}
              send={(field) => changePassword(field("password"), field("newPassword"))}
              onDone={(recovery) => {
                close();
                return onDone(t("password-saved"), recovery);
              }}
            >
              {proof ?? <KnownName name={name} />}
              <NewPasswordField />
            </Form>
            {freshSignIn}
          </>
        )}
      </Setting>
      {hasPassword && (
        <Setting title={t("recovery-code")} about={t("new-code-about")} action={t("new-code")}>
          {(close) => (
            <Form
              submit={t("make-code")}
              send={(field) => replaceRecoveryCode(field("password"))}
              onDone={(recovery) => {
                close();
                return onDone(t("code-replaced"), recovery);
              }}
            >
              {proof}
            </Form>
          )}
        </Setting>
      )}
      {providers.map(({ id, name: provider }) => {
        const isAttached = attached.includes(id);
        if (isAttached && !hasPassword && attached.length === 1) {
          return <Row key={id} title={provider} about={t("only-way-in")} />;
        }
        const action = t(isAttached ? "detach" : "attach", { provider });
        const about = t(isAttached ? "attached-about" : "attach-about");
        return (
          <Setting key={id} title={provider} about={about} action={action}>
            {(close) => (
              <>
                {isAttached ? (
                  <Form
                    submit={t("detach-now")}
                    send={(field) => detachProvider(id, field("password"))}
                    onDone={() => {
                      close();
                      return onDone(t("detached", { provider }));
                    }}
                  >
                    <p className="text-muted">{t("detach-warning", { provider })}</p>
                    {proof}
                  </Form>
                ) : (
                  <Form
                    submit={t("go-to", { provider })}
                    send={(field) => attachProvider(id, field("password"))}
                  >
                    <p className="text-muted">{t("attach-text", { provider })}</p>
                    {proof}
                  </Form>
                )}
                {freshSignIn}
              </>
            )}
          </Setting>
        );
      })}
      <Row title={t("data")} about={t("data-about")}>
        <ButtonLink href="/api/account/export" download>
          {t("download-data")}
        </ButtonLink>
      </Row>
      <Setting title={t("leaving")} about={t("leaving-about")} action={t("delete-account")}>
        {() => (
          <>
            <Form
              submit={t("delete-for-good")}
              variant="danger"
              send={(field) => deleteAccount(field("password"))}
              onDone={() => onDone(t("deleted"))}
            >
              <p className="text-muted">{t("delete-warning")}</p>
              {proof}
            </Form>
            {freshSignIn}
          </>
        )}
      </Setting>
    </Panel>
  );
}

interface RowProps {
  title: string;
  about: string;
}

function Row({ title, about, children }: RowProps & { children?: ReactNode }): ReactNode {
  return (
    <div className="grid items-center gap-x-3 gap-y-2 py-3 min-[23rem]:grid-cols-[1fr_11.5rem]">
      <div>
        <h2 className="font-semibold">{title}</h2>
        <p className="text-sm text-muted">{about}</p>
      </div>
      {children}
    </div>
  );
}

interface SettingProps extends RowProps {
  action: string;
  children: (close: () => void) => ReactNode;
}

/** A row whose button opens a dialog. */
function Setting({ action, children, ...row }: SettingProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <Row {...row}>
      <Button onClick={() => setOpen(true)}>{action}</Button>
      {open && (
        <Dialog title={action} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </Row>
  );
}
