import type { MetadataRoute } from "next";
import { t as common } from "@/lib/messages/en/common";
import type { Language } from "@/lib/messages/languages";
import { translate } from "@/lib/server/translations";

export { generateStaticParams } from "@/app/words/words";
export const dynamic = "force-static";
export const dynamicParams = false;

export async function GET(
  _: Request,
  { params }: { params: Promise<{ language: string }> },
): Promise<Response> {
  const language = (await params).language as Language;
  const t = translate(common, language);
  const manifest: MetadataRoute.Manifest = {
    id: "/",
    lang: language,
    name: t("title"),
    short_name: "Faceup",
    description: t("description"),
    categories: ["games"],
    start_url: "/",
    display: "standalone",
    background_color: "#0d4333",
    theme_color: "#0d4333",
    icons: [
      { src: "/icons/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [
      { name: t("leaderboard"), url: "/leaderboard" },
      { name: t("stats"), url: "/stats" },
    ],
  };
  return Response.json(manifest, { headers: { "Content-Type": "application/manifest+json" } });
}
