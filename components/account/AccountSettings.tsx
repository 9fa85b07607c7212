import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Panel } from "@/components/ui/Panel";
import type { Account, Provider, Recovery } from "@/lib/api/account";
import { changePassword, deleteAccount, replaceRecoveryCode } from "@/lib/client/account/account";
import { renamePlayer } from "@/lib/client/network/player";
import { KnownName, NameField, NewPasswordField, PasswordField } from "./fields";
import { Form } from "./Form";
import { ProviderButton } from "./ProviderButton";

interface AccountSettingsProps {
  account: Account;
  /** The one that it signs in through. */
  provider?: Provider;
  onDone: (news: string, recovery?: Recovery) => Promise<void>;
}

export function AccountSettings({ account, provider, onDone }: AccountSettingsProps): ReactNode {
  const { name, hasPassword } = account;
  const proof = hasPassword ? (
    <>
      <KnownName name={name} />
      <PasswordField label="Current password" data-autofocus />
    </>
  ) : null;
  const freshSignIn = !hasPassword && provider && (
    <div className="mt-4 border-t border-line pt-3">
      <p className="mb-2 text-sm text-muted">This works for ten minutes after you sign in.</p>
      <ProviderButton provider={provider} />
    </div>
  );

  return (
    <Panel className="divide-y divide-line py-1 sm:py-2">
      <Setting title="Name" about="For signing in, and on leaderboards." action="Rename">
        {(close) => (
          <Form
            submit="Save name"
            send={(field) => renamePlayer(field("name"))}
            onDone={(player) => onDone(`You are now ${player.name}.`).then(close)}
          >
            <NameField defaultValue={name} hint="You will sign in with it too." data-autofocus />
          </Form>
        )}
      </Setting>
      <Setting
        title="Password"
        about={hasPassword ? "Changing it signs out your other devices." : "A second way in."}
        action={hasPassword ? "Change password" : "Set a password"}
      >
        {(close) => (
          <>
            <Form
              submit="Save password"
              send={(field) => changePassword(field("password"), field("newPassword"))}
              onDone={(recovery) => {
                close();
                return onDone("Password saved. Your other devices are signed out.", recovery);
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
        <Setting title="Recovery code" about="Lost it? A new one replaces it." action="New code">
          {(close) => (
            <Form
              submit="Make a new code"
              send={(field) => replaceRecoveryCode(field("password"))}
              onDone={(recovery) => {
                close();
                return onDone("Your earlier recovery code no longer works.", recovery);
              }}
            >
              {proof}
            </Form>
          )}
        </Setting>
      )}
      <Row title="Your data" about="Your games, results and details, in one file.">
        <ButtonLink href="/api/account/export" download>
          Download my data
        </ButtonLink>
      </Row>
      <Setting title="Leaving" about="Erases the account for good." action="Delete my account">
        {() => (
          <>
            <Form
              submit="Delete for good"
              variant="danger"
              send={(field) => deleteAccount(field("password"))}
              onDone={() => onDone("Your account has been deleted.")}
            >
              <p className="text-muted">
                This erases your games, here and on the server, and takes your results off every
                leaderboard. A league that you own passes to its longest-standing member. It cannot
                be undone, so you may want to download your data first.
              </p>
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

function Row({ title, about, children }: RowProps & { children: ReactNode }): ReactNode {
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
