// The built server reads this file too, where there are no packages to import.
import { readdirSync } from "node:fs";
import type { NextConfig } from "next";
import type { Rewrite } from "next/dist/lib/load-custom-routes";
import {
  acceptPattern,
  BUILT,
  FIRST_SECTIONS,
  LANGUAGE_COOKIE,
  OFFERED,
} from "./lib/messages/languages";

process.env.NEXT_TELEMETRY_DISABLED = "1";

/** Pages such as /deal/617 share one static shell that reads `location`, so they work offline. */
const SHELLS = ["deal", "daily", "ghost", "replay", "league", "race", "learn", "puzzles"];

const LINK_PREVIEWERS = [
  ...["facebookexternalhit", "Twitterbot", "WhatsApp/", "Slackbot", "Discordbot", "TelegramBot"],
  ...["LinkedInBot", "SkypeUriPreview", "redditbot", "Cardyb", "Mastodon/"],
].join("|");

/** The modules by which Next moves between pages without loading them. */
const NAVIGATION = [
  "app-router-state",
  "links",
  "navigator",
  "prefetch",
  "render-tree",
  "router-reducer/fetch-server-response",
  "router-reducer/router-reducer",
  "segment-cache/bfcache",
  "segment-cache/cache",
  "segment-cache/optimistic-routes",
  "segment-cache/scheduler",
];

/** Each page is built in every language. The player's choice picks one, or else their browser does. */
function inLanguage(source: string, path: string): Rewrite[] {
  const to = (language: string): Rewrite => ({ source, destination: `/${language}${path}` });
  return [
    ...BUILT.map((value) => ({
      ...to(value),
      has: [{ type: "cookie" as const, key: LANGUAGE_COOKIE, value }],
    })),
    ...OFFERED.map((language) => ({
      ...to(language),
      has: [{ type: "header" as const, key: "accept-language", value: acceptPattern(language) }],
    })),
    to("en"),
  ];
}

function pageNames(): string {
  const entries = readdirSync("app/[language]", { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).join("|");
}

const developing = process.env.NODE_ENV === "development";

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // Static pages start from inline scripts, which cannot carry a nonce.
  `script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'${developing ? " 'unsafe-eval'" : ""}`,
  "script-src-attr 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

export const SECURITY_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY,
  "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
  // League and race links are secrets.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const config: NextConfig = {
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: { "*": ["node_modules/{sharp,@img,esbuild,@esbuild}/**"] },
  turbopack: {
    // Turbopack ships zod's modules whole, even with `turbopackModuleFragments`, and the game page
    // cannot afford that. tests/system/build.test.ts fails if this or a rule stops working.
    resolveAlias: { "zod/mini": { browser: "./lib/client/zodMini.ts" } },
    rules: {
      "zodMini.ts": { loaders: ["./scripts/tree-shake-loader.js"], as: "*.js" },
      [`**/next/dist/**/client/components/{${NAVIGATION.join()}}.js`]: {
        condition: { all: ["browser", "production"] },
        loaders: ["./scripts/router-loader.js"],
      },
      "**/lib/messages/en/*.ts": {
        condition: "browser",
        loaders: [{ loader: "./scripts/catalogue-loader.js", options: { first: FIRST_SECTIONS } }],
      },
    },
  },
  // Serwist bundles the service worker with esbuild.
  serverExternalPackages: ["@electric-sql/pglite", "esbuild", "esbuild-wasm"],
  // `npm run typecheck` does it, so that a host's first start need not.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // This and `agentUpgrade` would have `next dev` write a file into the root.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // The cache outlives a change to a loader, so an upgrade could be built with the old one.
    turbopackFileSystemCacheForBuild: false,
    // Each of these makes the browser's scripts smaller.
    turbopackCjsScopeHoisting: true,
    turbopackCjsTreeShaking: true,
    turbopackMinifyBeforeChunking: false,
  },
  devIndicators: false,
  poweredByHeader: false,
  allowedDevOrigins: ["127.0.0.1"],
  rewrites: () => ({
    beforeFiles: [
      {
        source: "/:page((?!api/)[^.]*)",
        has: [{ type: "header", key: "user-agent", value: `.*(?:${LINK_PREVIEWERS}).*` }],
        destination: "/link-preview",
      },
      { source: `/:shell(${SHELLS.join("|")})/:id`, destination: "/:shell" },
    ],
    afterFiles: [
      ...inLanguage("/", ""),
      ...inLanguage(`/:page(${pageNames()})`, "/:page"),
      ...inLanguage("/:path((?!api/|_next/|serwist/|words/).*)", "/missing"),
    ],
  }),
  headers: () => [
    {
      source: "/:path*",
      headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })),
    },
    {
      // These keep their addresses from release to release, and Next would give a CDN a year.
      source: "/:path((?!api/|_next/static/|words/|link-preview$).*)",
      headers: [{ key: "Cache-Control", value: "no-cache" }],
    },
    {
      source: "/words/:file",
      headers: [{ key: "Cache-Control", value: "public, max-age=31536000, immutable" }],
    },
  ],
};

export default function configFor(phase: string): NextConfig {
  return phase === "phase-production-build" ? { ...config, output: "standalone" } : config;
}
