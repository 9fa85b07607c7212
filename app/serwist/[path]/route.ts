import { createSerwistRoute } from "@serwist/turbopack";
import { editionOf } from "@/app/words/words";
import { BUILT } from "@/lib/messages/languages";

/** Pages have no content hash while they are being built, so each build counts as a change. */
const revision = crypto.randomUUID();
const PAGE_FILE = /^app\/\[language\](.*)\/page\.tsx$/;
const WORDS = BUILT.flatMap((language) => editionOf(language).scripts.map(({ url }) => url));

export const { dynamic, dynamicParams, revalidate, generateStaticParams, GET } = createSerwistRoute(
  {
    swSrc: "lib/client/serviceWorker.ts",
    useNativeEsbuild: true,
    esbuildOptions: { format: "iife", sourcemap: false },
    globPatterns: [
      ".next/static/**/*.{js,css,woff2,svg}",
      "public/icons/*",
      "app/*/page.tsx",
      "app/*/!(missing)/page.tsx",
    ],
    additionalPrecacheEntries: [
      ...["/icon.svg", "/manifest.webmanifest"].map((url) => ({ url, revision })),
      ...WORDS.map((url) => ({ url, revision: null })),
    ],
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) => {
          const page = PAGE_FILE.exec(entry.url);
          return page ? { ...entry, url: page[1] || "/", revision } : entry;
        }),
      }),
    ],
  },
);
