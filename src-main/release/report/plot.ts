import type { Histogram } from '../membership.ts';
import type { Wording } from '../wording/types.ts';
import { html, type Markup } from './html.ts';

const [LEFT, TOP, WIDTH, HEIGHT] = [38, 26, 272, 110];

/** Members as filled bars under non-members as an outline, so that the plot survives a black and white printer. */
export function plotMembership(
  title: string,
  { members, nonMembers }: Histogram,
  words: Wording['report'],
): Markup {
  const highest = Math.ceil(Math.max(...members, ...nonMembers) * 10) / 10;
  const y = (share: number): string => (TOP + HEIGHT * (1 - share / highest)).toFixed(1);
  const steps = (shares: number[]): string =>
    `M${LEFT} ${y(0)}${shares.map((share) => `V${y(share)}h${WIDTH / shares.length}`).join('')}V${y(0)}`;
  const ticks = [0, highest / 2, highest].map(
    (share) =>
      html`<path class="grid" d="M${LEFT} ${y(share)}h${WIDTH}" />
        <text x="${LEFT - 5}" y="${y(share)}" dy="3" text-anchor="end">${Math.round(share * 100)}%</text>`,
  );
  return html`<svg viewBox="0 0 320 158" role="img" aria-label="${title}. ${words.plotCaption}">
    <text class="title" x="${LEFT}" y="14">${title}</text>
    ${ticks}
    <path class="members" d="${steps(members)}" />
    <path class="non-members" d="${steps(nonMembers)}" />
    <text x="${LEFT}" y="${TOP + HEIGHT + 15}">← ${words.lessSure}</text>
    <text x="${LEFT + WIDTH}" y="${TOP + HEIGHT + 15}" text-anchor="end">${words.surer} →</text>
  </svg>`;
}
