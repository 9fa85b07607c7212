import { t } from "@/lib/messages/en/common";

/** What chat apps show beside a link. */
export const PREVIEW_IMAGE = "/preview.png";

/** The pages besides the table, as every menu lists them. */
export const PLACES = [
  { href: "/leaderboard", label: t("leaderboard") },
  { href: "/stats", label: t("stats") },
  { href: "/league", label: t("league") },
  { href: "/race", label: t("race") },
  { href: "/solver", label: t("solver") },
  { href: "/help", label: t("help") },
  { href: "/account", label: t("account") },
] as const;

export type Place = (typeof PLACES)[number]["href"];
