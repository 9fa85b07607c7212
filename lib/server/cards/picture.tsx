/** @jsxImportSource react */
import { readFile } from "node:fs/promises";
import { ImageResponse } from "next/og";
import type { CSSProperties, ReactElement } from "react";
import { type Mood, MOST_STRETCHES, type Stretch } from "@/lib/api/share";
import { DECK_SIZE } from "@/lib/engine/card";
import { t } from "@/lib/messages/en/share";

/** Its words must be in the fonts' Latin letters: for any other, `next/og` would call on Google. */
export interface Card {
  readonly deal: string;
  readonly lines: readonly [verdict: string, figures: string];
  readonly story: readonly Stretch[];
}

const FONTS = {
  text: new URL(
    "../../../node_modules/@fontsource/figtree/files/figtree-latin-500-normal.woff",
    import.meta.url,
  ),
  display: new URL(
    "../../../node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff",
    import.meta.url,
  ),
};

const [FELT, CHALK, DIM] = ["#145a45", "#f7f3e6", "#bcdccb"];
const COLOURS: Record<Mood, string> = {
  digging: CHALK,
  up: "#6fd89f",
  back: "#ffd470",
  hint: "#8ecbff",
};
const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 64];
const [BAR_GAP, LOWEST_BAR, HIGHEST_BAR] = [14, 44, 210];
const BAR_WIDTH = (WIDTH - 2 * MARGIN + BAR_GAP) / MOST_STRETCHES - BAR_GAP;
const ROW: CSSProperties = { display: "flex", alignItems: "center" };
const ENDS: CSSProperties = { ...ROW, justifyContent: "space-between" };

/** A PNG. */
export async function drawCard(card: Card): Promise<Uint8Array<ArrayBuffer>> {
  const fonts = await Promise.all(
    Object.entries(FONTS).map(async ([name, file]) => ({ name, data: await readFile(file) })),
  );
  const picture = new ImageResponse(<Picture {...card} />, { width: WIDTH, height: HEIGHT, fonts });
  return new Uint8Array(await picture.arrayBuffer());
}

function Picture({ deal, lines: [verdict, figures], story }: Card): ReactElement {
  const moods = (Object.keys(COLOURS) as Mood[]).filter((mood) =>
    story.some((stretch) => stretch.mood === mood),
  );
  return (
    <div
      style={{
        ...{ display: "flex", flexDirection: "column", width: WIDTH, height: HEIGHT },
        ...{ padding: `44px ${MARGIN}px 36px`, background: FELT, color: CHALK, fontFamily: "text" },
      }}
    >
      <div style={ENDS}>
        <Wordmark />
        <div style={{ fontSize: 34, color: DIM }}>{deal}</div>
      </div>
      <div style={{ marginTop: 36, fontFamily: "display", fontSize: 64, lineHeight: 1.05 }}>
        {verdict}
      </div>
      <div style={{ marginTop: 12, fontSize: 38, color: COLOURS.back }}>{figures}</div>
      <div style={{ display: "flex", flexGrow: 1, alignItems: "flex-end", gap: BAR_GAP }}>
        {story.map(({ mood, home }, index) => {
          const height = LOWEST_BAR + ((HIGHEST_BAR - LOWEST_BAR) * home) / DECK_SIZE;
          const size = { width: BAR_WIDTH, height, borderRadius: 12 };
          return <div key={index} style={{ ...size, background: COLOURS[mood] }} />;
        })}
      </div>
      <div style={{ ...ENDS, marginTop: 22, fontSize: 26, color: DIM }}>
        <div style={{ ...ROW, gap: 28 }}>
          {moods.map((mood) => (
            <div key={mood} style={{ ...ROW, gap: 10 }}>
              <div style={{ width: 22, height: 22, borderRadius: 5, background: COLOURS[mood] }} />
              {t("mood", { mood })}
            </div>
          ))}
        </div>
        {t("verified")}
      </div>
    </div>
  );
}

function Wordmark(): ReactElement {
  const card: CSSProperties = { position: "absolute", width: 34, height: 48, borderRadius: 6 };
  const centred: CSSProperties = { ...ROW, justifyContent: "center" };
  return (
    <div style={{ ...ROW, paddingLeft: 70, fontFamily: "display", fontSize: 50 }}>
      <div style={{ ...card, left: 2, background: COLOURS.back, transform: "rotate(-12deg)" }} />
      <div
        style={{ ...card, ...centred, left: 18, background: "#fffdf8", transform: "rotate(8deg)" }}
      >
        <div style={{ width: 16, height: 16, background: "#c8202f", transform: "rotate(45deg)" }} />
      </div>
      Faceup
    </div>
  );
}
