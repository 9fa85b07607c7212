import type { MetadataRoute } from "next";
import { t } from "@/lib/messages/en/common";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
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
}
