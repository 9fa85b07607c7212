import type { ReactNode } from "react";
import { Panel } from "@/components/ui/Panel";

export function PrivacyNote(): ReactNode {
  return (
    <Panel title="Privacy">
      <ul className="flex list-disc flex-col gap-2 pl-5 text-sm text-muted">
        <li>
          No adverts, no trackers, no e-mail address. These pages load nothing from other sites.
        </li>
        <li>
          With or without an account, the server keeps your name, your dailies, your leagues and
          your races. Cookies serve only to know you again.
        </li>
        <li>
          Anyone can see your name and daily results, and replay them once the board closes. Your
          leagues and races see your part in them.
        </li>
        <li>
          An account adds your finished games, which no other player sees, and a one-way hash of
          your password. If you sign in through another site, only its identifier for you is kept.
        </li>
        <li>
          Your network address is used to limit requests, and is stored only as a short-lived hash.
        </li>
        <li>
          Whoever runs this server can read its database. Deleting your account erases it from
          there, though not from backups already made.
        </li>
      </ul>
    </Panel>
  );
}
