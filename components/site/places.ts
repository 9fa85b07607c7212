/** The pages besides the table, as every menu lists them. */
export const PLACES = [
  { href: "/leaderboard", label: "Leaderboard" },
  { href: "/stats", label: "Statistics" },
  { href: "/league", label: "Leagues" },
  { href: "/race", label: "Race" },
  { href: "/solver", label: "Solver" },
  { href: "/help", label: "Help" },
  { href: "/account", label: "Account" },
] as const;

export type Place = (typeof PLACES)[number]["href"];
