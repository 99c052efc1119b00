import { html, Markup } from '../../release/report/html.ts';
import { STYLE } from '../../release/report/style.ts';
import type { Language } from '../../text/document.ts';
import type { Study } from '../study.ts';
import { describeStudy, type Cell, type Chart, type Section } from './sections.ts';
import { WORDING } from './wording.ts';

const [LEFT, TOP, WIDTH, HEIGHT] = [38, 26, 262, 110];

const OWN_STYLE = new Markup(`<style>
  section { break-inside: auto; }
  tr, figure { break-inside: avoid; }
  h2, h2 + p { break-after: avoid; }
  td, thead th + th { text-align: right; font-variant-numeric: tabular-nums; }
  tbody th { overflow-wrap: anywhere; min-width: 14em; }
  td { white-space: nowrap; }
  small { color: #4d5868; }
  /* On paper, four scores with their ranges beside them are wider than the page. */
  @media print { table { font-size: 0.85em; } small { display: block; } }
  .bar { height: 4px; background: #8fb4dc; }
  .curve { fill: none; stroke: #1c2430; stroke-width: 1.5; }
</style>`);

function plot({ title, across, points }: Chart, language: Language): Markup {
  const right = points.at(-1)![0];
  const at = ([amount, f1]: [number, number]): [number, number] => [
    Math.round(LEFT + (WIDTH * amount) / right),
    Math.round(TOP + HEIGHT * (1 - f1)),
  ];
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((f1) => {
    const [, y] = at([0, f1]);
    return html`<path class="grid" d="M${LEFT} ${y}h${WIDTH}" /><text
        x="${LEFT - 5}"
        y="${y}"
        dy="3"
        text-anchor="end"
        >${100 * f1}</text
      >`;
  });
  return html`<svg viewBox="0 0 320 158" role="img" aria-label="${title}: ${across}">
    <text class="title" x="${LEFT}" y="14">${title}</text>
    ${ticks}
    <polyline class="curve" points="${points.map(at).join(' ')}" />
    ${points.map(at).map(([x, y]) => html`<circle cx="${x}" cy="${y}" r="2.5" />`)}
    <text x="${LEFT}" y="${TOP + HEIGHT + 15}">0</text>
    <text x="${LEFT + WIDTH}" y="${TOP + HEIGHT + 15}" text-anchor="end">
      ${right.toLocaleString(language)} ${across}
    </text>
  </svg>`;
}

const cell = ({ text, aside, bar }: Cell): Markup =>
  html`<td>
    ${text}
    ${aside && html`<small>(${aside})</small>`}${bar !== undefined && html`<div class="bar" style="width: ${Math.round(100 * bar)}%"></div>`}
  </td>`;

function section(
  { title, lead, columns, rows, charts = [], remarks = [], warnings = [] }: Section,
  language: Language,
): Markup {
  const table = html`<table>
    <thead>
      <tr>
        ${columns.map((column) => html`<th>${column}</th>`)}
      </tr>
    </thead>
    ${rows.map(
      ([name, ...cells]) =>
        html`<tr>
          <th scope="row">${name!.text}</th>
          ${cells.map(cell)}
        </tr>`,
    )}
  </table>`;
  return html`<section>
    <h2>${title}</h2>
    <p>${lead}</p>
    ${warnings.map((warning) => html`<p class="inconclusive">${warning}</p>`)}
    ${charts.length > 0 && html`<figure>${charts.map((chart) => plot(chart, language))}</figure>`}
    ${rows.length > 0 && table} ${remarks.map((remark) => html`<p>${remark}</p>`)}
  </section>`;
}

/** One page that needs no other file and runs no script. */
export function renderStudy(study: Study, language: Language): string {
  const words = WORDING[language];
  return html`<!doctype html>
    <html lang="${language}">
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <title>${words.title}</title>
      ${STYLE} ${OWN_STYLE}
      <h1>${words.title}</h1>
      <p>${[study.organisation, study.date, words.aggregate].filter(Boolean).join(' · ')}</p>
      ${study.synthetic && html`<p class="verdict inconclusive">${words.synthetic}</p>`}
      ${describeStudy(study, language).map((each) => section(each, language))}
    </html>`.source;
}
