import type { Suit } from "@/lib/engine/card";
import { pip } from "./pips";

const GOLD = "#e9b23f";
const SKIN = "#f9dcc0";
const LINE = "#33261f";
const LINEN = "#fffaf0";
const HAIR: Record<Suit, string> = { C: "#6b4226", D: "#d98a35", H: "#8f3f22", S: "#4a4658" };

/** A bust in a 100 × 100 square, dressed in the current colour. */
export function courtFigure(rank: number, suit: Suit): string {
  const figure = rank === 13 ? king : rank === 12 ? queen : jack;
  return `
    <circle cx="50" cy="52" r="44" fill="${GOLD}" fill-opacity="0.22"/>
    <g stroke="${LINE}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
      ${figure(HAIR[suit])}
    </g>
    <g fill="${LINEN}">${pip(suit, 27, 90, 11)}${pip(suit, 73, 90, 11)}</g>`;
}

const ROBE = `
  <path d="M9 101C10 82 24 74 40 70h20c16 4 30 12 31 31z" fill="currentColor"/>`;

const FACE = `
  <path d="M44 60h12v13q-6 6-12 0z" fill="${SKIN}"/>
  <path d="M35 32h30v16c0 11-8 18-15 18s-15-7-15-18z" fill="${SKIN}"/>
  <path d="M40 41q3-2 6 0m8 0q3-2 6 0M50.5 46l-2 6h3" fill="none"/>
  <path d="M43 45v1m14-1v1" stroke-width="3"/>
  <path d="M40.5 52h.1m18.8 0h.1" stroke="#f0a592" stroke-width="5"/>`;

const king = (hair: string): string => `
  <path d="M33 30c-7 12-4 20-8 28 2 8 10 9 15 6h20c5 3 13 2 15-6-4-8-1-16-8-28z" fill="${hair}"/>
  ${ROBE}
  <path d="M22 77l16-9h24l16 9-18 11v13H40V88z" fill="${LINEN}"/>
  <path d="M33 77v2m34-2v2M46 91v2m8-2v2m-4 3v2" stroke-width="2.2"/>
  ${FACE}
  <path d="M35 49q3 8 9 6h12q6 2 9-6c3 16-5 28-15 35-10-7-18-19-15-35z" fill="${hair}"/>
  <path d="M50 54c-4-2-7 5-13 3 3 6 10 4 13 1 3 3 10 5 13-1-6 2-9-5-13-3z" fill="${hair}"/>
  <path d="M47 63q3 2 6 0" fill="none" stroke="${SKIN}" stroke-width="1.8"/>
  <path d="M35 26c-3-20 33-20 30 0z" fill="currentColor"/>
  <path d="M32 30l-6-19 14 11L50 6l10 16 14-11-6 19z" fill="${GOLD}"/>
  <rect x="31" y="28" width="38" height="7" rx="2.5" fill="${GOLD}"/>
  <path d="M40 31.5h.1m9.9 0h.1m9.9 0h.1" stroke="currentColor" stroke-width="3.4"/>
  <circle cx="26" cy="10" r="2.8" fill="${LINEN}"/>
  <circle cx="50" cy="5" r="2.8" fill="${LINEN}"/>
  <circle cx="74" cy="10" r="2.8" fill="${LINEN}"/>`;

const queen = (hair: string): string => `
  <path d="M50 21c-21 0-23 17-23 29 0 9-8 14-5 24 3 7 12 7 18 4h20c6 3 15 3 18-4 3-10-5-15-5-24 0-12-2-29-23-29z" fill="${hair}"/>
  ${ROBE}
  <path d="M32 73l9-3h18l9 3c-2 13-11 18-18 24-7-6-16-11-18-24z" fill="${GOLD}"/>
  <path d="M37 72l7-3h12l7 3c-2 9-7 13-13 17-6-4-11-8-13-17z" fill="${SKIN}"/>
  ${FACE}
  <path d="M42 74q8 9 16 0" fill="none" stroke="${LINEN}" stroke-width="3" stroke-dasharray="0 3.4"/>
  <path d="M45.5 57.5q2.5-2 4.5-.7 2-1.3 4.5.7-4.5 5-9 0z" fill="#c8323c" stroke="none"/>
  <path d="M50 29c-3 7-10 9-16 17-3-12 2-22 16-22s19 10 16 22c-6-8-13-10-16-17z" fill="${hair}"/>
  <path d="M35 28l-4-14q6 6 10 5Q47 15 50 7q3 8 9 12 4 1 10-5l-4 14q-15-6-30 0z" fill="${GOLD}"/>
  <path d="M50 15.5l2.6 3.5-2.6 3.5-2.6-3.5z" fill="currentColor" stroke="none"/>
  <circle cx="31" cy="13" r="2.3" fill="${LINEN}"/>
  <circle cx="50" cy="6" r="2.3" fill="${LINEN}"/>
  <circle cx="69" cy="13" r="2.3" fill="${LINEN}"/>
  <circle cx="34" cy="56" r="2.3" fill="${GOLD}"/>
  <circle cx="66" cy="56" r="2.3" fill="${GOLD}"/>`;

const jack = (hair: string): string => `
  <path d="M33 31c-5 9-5 19-4 25 2 5 7 5 10 3h22c3 2 8 2 10-3 1-6 1-16-4-25z" fill="${hair}"/>
  ${ROBE}
  <path d="M43 76h14v25H43z" fill="${GOLD}"/>
  <path d="M50 86h.1M50 94h.1" stroke-width="3"/>
  ${FACE}
  <path d="M42 67l8 8-10 9-8-12zm16 0l-8 8 10 9 8-12z" fill="${LINEN}"/>
  <path d="M45 57q5 4 10-1" fill="none"/>
  <path d="M34 32h32v9l-6-5-4 2q-12-4-22 3z" fill="${hair}"/>
  <path d="M58 24C60 10 72 3 87 5c-3 13-13 20-29 19z" fill="${GOLD}"/>
  <path d="M62 21Q70 12 80 9" fill="none"/>
  <path d="M32 32C18 29 24 16 42 14c16-2 34 4 27 17z" fill="currentColor"/>
  <path d="M31 30q19-7 38-2v6q-19-4-37 2z" fill="${GOLD}"/>
  <circle cx="62" cy="28" r="3.2" fill="${LINEN}"/>`;
