import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { editionOf } from "@/app/words/words";
import { Background } from "@/components/site/Background";
import { PREVIEW_IMAGE } from "@/components/site/places";
import { t } from "@/lib/messages/en/common";
import { COOKIE_TERMS, type Language, LANGUAGE_COOKIE } from "@/lib/messages/languages";
import "@/app/globals.css";

export { generateStaticParams } from "@/app/words/words";
export const dynamicParams = false;

// "optional" never swaps a font into a page that is already painted, so nothing shifts.
const figtree = localFont({
  src: "../../node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
  variable: "--font-figtree",
  weight: "300 900",
  display: "optional",
});
const fraunces = localFont({
  src: "../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  variable: "--font-fraunces",
  weight: "100 900",
  display: "optional",
});
const robotoCondensed = localFont({
  src: "../../node_modules/@fontsource-variable/roboto-condensed/files/roboto-condensed-latin-wght-normal.woff2",
  variable: "--font-index",
  weight: "100 900",
  display: "block",
});
const FONTS = [figtree, fraunces, robotoCondensed].map((font) => font.variable).join(" ");

export const generateMetadata = (): Metadata => ({
  title: { default: t("title"), template: t("title-template") },
  description: t("description"),
  // Dark Reader would blacken the cards' faces but not their pips. It asks for no content, Next does.
  other: { "darkreader-lock": "on" },
});

export const viewport: Viewport = { themeColor: "#0d4333", viewportFit: "cover" };

/** Runs before the first paint, so that a chosen theme never flashes the other one. */
const APPLY_THEME = `try{const{theme,largePrint}=JSON.parse(localStorage["faceup.settings"]);Object.assign(document.documentElement.dataset,{theme,largePrint})}catch{}`;

/**
 * The setting outranks the cookie, which may have lapsed or be older than a choice on another
 * device. If the page came in the wrong language for that, it is fetched again before it is shown.
 */
const APPLY_LANGUAGE = `try{const{language}=JSON.parse(localStorage["faceup.settings"]),pair="${LANGUAGE_COOKIE}="+language,has=()=>document.cookie.split("; ").includes(pair),had=has(),page=document.documentElement;if(language){document.cookie=pair+${JSON.stringify(COOKIE_TERMS)};if(!had&&has()&&language!=page.lang){page.hidden=true;location.reload()}}}catch{}`;

interface LayoutProps {
  children: ReactNode;
  params: Promise<{ language: string }>;
}

export default async function RootLayout({ children, params }: LayoutProps): Promise<ReactNode> {
  const language = (await params).language as Language;
  return (
    <html lang={language} className={FONTS} suppressHydrationWarning>
      <head>
        <meta property="og:image" content={PREVIEW_IMAGE} />
        <link rel="manifest" href="/manifest.webmanifest" crossOrigin="use-credentials" />
        <script dangerouslySetInnerHTML={{ __html: `${APPLY_THEME};${APPLY_LANGUAGE}` }} />
      </head>
      <body>
        {children}
        <Background />
        {/* It holds up no paint here, and still runs before the data that starts React. */}
        <script src={editionOf(language).scripts[0].url} />
      </body>
    </html>
  );
}
