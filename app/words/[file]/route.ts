import { editionOf } from "@/app/words/words";
import { BUILT } from "@/lib/messages/languages";

export const dynamic = "force-static";
export const dynamicParams = false;

const scripts = (): Map<string, string> =>
  new Map(
    BUILT.flatMap((language) => editionOf(language).scripts).map(({ url, code }) => [
      url.split("/").at(-1)!,
      code,
    ]),
  );

export function generateStaticParams(): { file: string }[] {
  return [...scripts().keys()].map((file) => ({ file }));
}

export async function GET(
  _: Request,
  { params }: { params: Promise<{ file: string }> },
): Promise<Response> {
  const headers = { "Content-Type": "text/javascript; charset=utf-8" };
  return new Response(scripts().get((await params).file), { headers });
}
