import type { CSSProperties } from "react";
import { isRed, KING, type Suit } from "@/lib/engine/card";
import { courtFigure } from "./courts";
import { pip, pips } from "./pips";

/** A rank's face, the one large pip of a small card, an index's suit, or a foundation's. */
export type Picture = number | "large pip" | "mark" | "watermark";

const RANKS = Array.from({ length: KING }, (_, index) => index + 1);
const PICTURES: Picture[] = [...RANKS, "large pip", "mark", "watermark"];
/** Pictures are 100 wide, and the gap keeps one from bleeding into the next. */
const PITCH = 110;
const WIDTH = (PICTURES.length - 1) * PITCH + 100;

const FOUR_COLOUR_INKS: Partial<Record<Suit, string>> = { C: "#14479b", D: "#9c3d00" };

export function inkOf(suit: Suit, fourColours = false): string {
  return (fourColours && FOUR_COLOUR_INKS[suit]) || (isRed(suit) ? "#b81028" : "#191c26");
}

/**
 * Shows a picture as the background of a square box. Each suit's are one image: inline drawings,
 * or an image for every card, would both give the browser work to do on every frame.
 */
export function pictureStyle(picture: Picture, suit: Suit, ink = inkOf(suit)): CSSProperties {
  return {
    backgroundImage: `url(${sheetUrl(suit, ink)})`,
    backgroundSize: `${WIDTH}% 100%`,
    backgroundPositionX: `${(100 * PICTURES.indexOf(picture)) / (PICTURES.length - 1)}%`,
  };
}

const sheets = new Map<string, string>();

function sheetUrl(suit: Suit, ink: string): string {
  if (!sheets.has(suit + ink)) {
    const sheet = new Blob([drawSheet(suit, ink)], { type: "image/svg+xml" });
    sheets.set(suit + ink, URL.createObjectURL(sheet));
  }
  return sheets.get(suit + ink)!;
}

function drawSheet(suit: Suit, ink: string): string {
  const pictures = PICTURES.map(
    (picture, index) => `<g transform="translate(${index * PITCH})">${draw(picture, suit)}</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} 100" preserveAspectRatio="none" color="${ink}" fill="${ink}">${pictures.join("")}</svg>`;
}

function draw(picture: Picture, suit: Suit): string {
  switch (picture) {
    case "large pip":
      return pip(suit, 50, 49, 66);
    case "mark":
      return pip(suit, 50, 50, 95);
    case "watermark":
      return `<g fill="#fff" fill-opacity="0.3">${pip(suit, 50, 50, 44)}</g>`;
    default:
      return picture > 10 ? courtFigure(picture, suit) : pips(picture, suit);
  }
}
