import { PREVIEW_IMAGE } from "@/components/site/places";
import { CARD_QUERY } from "@/lib/api/share";
import { t } from "@/lib/messages/en/common";
import { t as share } from "@/lib/messages/en/share";
import { findCard } from "@/lib/server/cards/cards";
import { publicOrigin } from "@/lib/server/http/origin";
import { route } from "@/lib/server/http/route";

interface Preview {
  readonly title: string;
  readonly description: string;
  readonly image: string;
}

/**
 * What chat apps get in place of a page (see next.config.ts). They want the picture's whole address,
 * which a page built in advance cannot know. Nothing in it is a player's own text.
 */
export const GET = route({}, async ({ request }) => {
  const { title, description, image } = await previewOf(new URL(request.url));
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${publicOrigin(request)}${image}">
<meta name="twitter:card" content="summary_large_image">`;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(html, { headers });
});

/** A result that is hidden, or has yet to arrive, leaves its link with the site's own preview. */
async function previewOf({ pathname, searchParams }: URL): Promise<Preview> {
  const date = /^\/daily\/([\d-]+)$/.exec(pathname)?.[1];
  // A chat may take the full stop or bracket after a link for a part of it.
  const code = searchParams.get(CARD_QUERY)?.slice(0, 8);
  const card = date && code && (await findCard(date, code).catch(() => null));
  if (!card) return { title: t("title"), description: t("description"), image: PREVIEW_IMAGE };
  return {
    title: share("ranked", { deal: card.deal }),
    description: share("preview", { verdict: card.lines[0] }),
    image: `/api/daily/${date}/cards/${code}`,
  };
}
