import { PREVIEW_IMAGE, SITE_DESCRIPTION, SITE_TITLE } from "@/components/site/identity";
import { publicOrigin } from "@/lib/server/http/caller";

/**
 * What chat apps get in place of a page (see next.config.ts). They want the picture's whole address,
 * which a page built in advance cannot know.
 */
export function GET(request: Request): Response {
  const html = `<!doctype html><html lang="en"><title>${SITE_TITLE}</title>
<meta property="og:title" content="${SITE_TITLE}">
<meta property="og:description" content="${SITE_DESCRIPTION}">
<meta property="og:image" content="${publicOrigin(request)}${PREVIEW_IMAGE}">
<meta name="twitter:card" content="summary_large_image">`;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(html, { headers });
}
