import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountScreen } from "@/components/account/AccountScreen";
import { Page } from "@/components/site/Page";
import { Panel } from "@/components/ui/Panel";
import { t } from "@/lib/messages/en/account";
import { t as common } from "@/lib/messages/en/common";

const PRIVACY = [
  "privacy-tracking",
  "privacy-kept",
  "privacy-public",
  "privacy-account",
  "privacy-address",
  "privacy-host",
] as const;

export const generateMetadata = (): Metadata => ({ title: common("account") });

export default function AccountPage(): ReactNode {
  return (
    <Page title={common("account")} place="/account" lead={t("lead")} wide>
      <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-4">
          <AccountScreen />
        </div>
        <Panel title={t("privacy")}>
          <ul className="flex list-disc flex-col gap-2 pl-5 text-sm text-muted">
            {PRIVACY.map((code) => (
              <li key={code}>{t(code)}</li>
            ))}
          </ul>
        </Panel>
      </div>
    </Page>
  );
}
