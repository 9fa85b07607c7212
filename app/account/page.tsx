import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountScreen } from "@/components/account/AccountScreen";
import { PrivacyNote } from "@/components/account/PrivacyNote";
import { Page } from "@/components/site/Page";

export const metadata: Metadata = { title: "Account" };

export default function AccountPage(): ReactNode {
  return (
    <Page
      title="Account"
      place="/account"
      lead="You never need one. It keeps your games, bests and streak safe, on all your devices."
      wide
    >
      <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-4">
          <AccountScreen />
        </div>
        <PrivacyNote />
      </div>
    </Page>
  );
}
