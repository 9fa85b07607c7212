import { GraduationCap, Spade, UserRound, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "@/lib/messages/en/common";
import { type Place, placesIn, type Section, SECTION_NAMES, SECTIONS } from "./places";

const ICONS = { play: Spade, learn: GraduationCap, friends: UsersRound, you: UserRound };

const sectionOf = (place: Place | undefined): Section | undefined =>
  SECTION_NAMES.find((section) => place && place in SECTIONS[section]);

/** The sections, at the foot of a phone. Links are plain, since each page is an offline shell. */
export function SiteTabs({ place }: { place: Place | undefined }): ReactNode {
  return (
    <nav aria-label={t("navigation")} className="site-tabs">
      {SECTION_NAMES.map((section) => {
        const Icon = ICONS[section];
        return (
          <a
            key={section}
            href={placesIn(section)[0]!.href}
            aria-current={section === sectionOf(place) || undefined}
          >
            <Icon aria-hidden />
            {t(section)}
          </a>
        );
      })}
    </nav>
  );
}

/** The pages of the section that `place` is in. */
export function SectionTabs({ place }: { place: Place | undefined }): ReactNode {
  const section = sectionOf(place);
  if (!section) return null;
  return (
    <nav aria-label={t(section)} className="border-b border-line bg-surface">
      <div className="mx-auto flex max-w-6xl flex-wrap px-1">
        {placesIn(section).map(({ href, label }) => (
          <a
            key={href}
            href={href}
            aria-current={href === place ? "page" : undefined}
            className="-mb-px flex min-h-11 items-center justify-center border-b-3 border-transparent px-3 font-semibold text-muted -outline-offset-3 hover:text-ink aria-[current]:border-accent aria-[current]:text-accent max-sm:grow max-sm:px-1.5"
          >
            {label}
          </a>
        ))}
      </div>
    </nav>
  );
}

/** Every page at once, for the table, which has no room for tabs. */
export function SiteMap(): ReactNode {
  return (
    <nav
      aria-label={t("navigation")}
      className="mt-4 flex flex-wrap gap-x-2 gap-y-3 *:grow border-t border-line pt-3"
    >
      {SECTION_NAMES.filter((section) => section !== "play").map((section) => {
        const Icon = ICONS[section];
        return (
          <div key={section}>
            <h3 className="flex items-center gap-1.5 text-sm font-semibold text-muted">
              <Icon aria-hidden className="size-[1.2em]" /> {t(section)}
            </h3>
            {placesIn(section).map(({ href, label }) => (
              <a
                key={href}
                href={href}
                className="link flex min-h-11 items-center text-[0.9375rem]"
              >
                {label}
              </a>
            ))}
          </div>
        );
      })}
    </nav>
  );
}
