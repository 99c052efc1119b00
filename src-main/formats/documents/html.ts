import { Parser } from 'htmlparser2';
import { LIMITS } from '../limits.ts';
import type { Source } from '../options.ts';
import { tooDeep } from '../problems.ts';
import { TextLayout } from './layout.ts';

const BLOCKS = new Set(
  `address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4
   h5 h6 header hr legend li main nav ol option p pre section summary table ul`.split(/\s+/),
);
const UNSEEN = new Set(['script', 'style', 'title', 'template', 'noscript', 'xml', 'svg', 'del']);

/** The text that a browser would show. */
export function htmlText(html: string, source: Source): string {
  const layout = new TextLayout();
  const open = [{ unseen: false, preformatted: false }];
  let startsPre = false;

  const parser = new Parser(
    {
      onopentag(name, { style = '', hidden }) {
        if (open.length > LIMITS.nesting) throw tooDeep(source, 'the HTML is');
        const outer = open.at(-1)!;
        const unseen =
          outer.unseen || UNSEEN.has(name) || hidden !== undefined || /display\s*:\s*none/i.test(style);
        open.push({
          unseen,
          preformatted: outer.preformatted || name === 'pre' || /white-space\s*:\s*pre/i.test(style),
        });
        startsPre = name === 'pre';
        if (unseen) return;
        if (name === 'br') layout.lineBreak();
        else if (name === 'tr') layout.openRow();
        else if (name === 'td' || name === 'th') layout.openCell();
        else if (BLOCKS.has(name)) layout.block();
      },
      ontext(text) {
        const { unseen, preformatted } = open.at(-1)!;
        if (unseen) return;
        if (preformatted) layout.write(startsPre ? text.replace(/^\n/, '') : text);
        else layout.flow(text);
        startsPre = false;
      },
      onclosetag(name) {
        if (open.length === 1 || open.pop()!.unseen) return;
        if (name === 'tr') layout.closeRow();
        else if (BLOCKS.has(name)) layout.block();
      },
    },
    { recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.end(html.replace(/\r\n?/g, '\n'));
  return layout.toString();
}

export const declaredCharset = (head: string): string | undefined =>
  /<meta[^>]{0,200}charset\s*=\s*["']?([\w-]+)/i.exec(head)?.[1];
