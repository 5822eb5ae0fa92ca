import { toHalfWidth } from '../../queens/notation';
import { isSize, MAX_COUNTED_SIZE } from '../../queens/position';
import { commentSpans } from './comments';

/** A comment such as `nqueen 8`, `nqueen 4..10` or `nqueen 8 = 92`. */
export interface Marker {
  readonly line: number;
  /** The smallest and the largest N; the same unless the marker names a series. */
  readonly first: number;
  readonly last: number;
  readonly claim?: Claim;
}

export interface Claim {
  readonly count: bigint;
  /** Where the number stands in its line. */
  readonly start: number;
  readonly end: number;
}

const SPACE = String.raw`[\p{Zs}\t\u200b\ufeff]`;
/** Not the end of a longer name, nor a member such as `board.nqueen`. */
const NAME = String.raw`(?<![a-z\d_]|[a-z_)\]]\.)n(?:[-_‐‑–]|${SPACE})?queens?`;
/** Not the start of a longer number or name. Hangul may follow at once, as a particle does. */
const NUMBER_END = String.raw`(?![\da-z_]|\.[\da-z]|,\d{3})`;
/** `nqueen2(n)` is a call that was commented out. */
const NOT_A_CALL = String.raw`(?!\d+\()`;
const SERIES = String.raw`${SPACE}*(?:\.{2,3}|…|~)${SPACE}*(?<last>\d+)`;
const CLAIM = String.raw`${SPACE}*==?${SPACE}*(?<claim>\d{1,3}(?:[,_']\d{3})+|\d+)`;
const MARKER = new RegExp(
  String.raw`${NAME}${NOT_A_CALL}${SPACE}*(?::${SPACE}*)?(?<first>\d+)(?:x\k<first>)?${NUMBER_END}(?:(?:${SERIES}|${CLAIM})${NUMBER_END})?`,
  'dgiu',
);

/** The first marker of each line. Linear in the length of the text. */
export function findMarkers(source: string, languageId: string): Marker[] {
  const text = toHalfWidth(source);
  const matches = [...text.matchAll(MARKER)];
  if (matches.length === 0) return [];

  const markers: Marker[] = [];
  // The source as typed, because a full-width quote or slash is no syntax. Offsets are the same in both.
  const comments = commentSpans(source, languageId);
  let comment = comments.next();
  let line = 0;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const match of matches) {
    while (!comment.done && comment.value[1] <= match.index) comment = comments.next();
    if (comment.done) break;
    if (match.index < comment.value[0]) continue;
    while (lineEnd >= 0 && lineEnd < match.index) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    const marker = markerOf(match, line, lineStart);
    if (marker && markers.at(-1)?.line !== line) markers.push(marker);
  }
  return markers;
}

function markerOf(
  { groups = {}, indices }: RegExpExecArray,
  line: number,
  lineStart: number,
): Marker | undefined {
  const ends = [Number(groups.first), Number(groups.last ?? groups.first)];
  // A larger number is a judge's problem number, as in "N-Queen 9663".
  if (!ends.every((n) => isSize(n, MAX_COUNTED_SIZE))) return undefined;
  const marker = { line, first: Math.min(...ends), last: Math.max(...ends) };
  const span = indices?.groups?.claim;
  if (!span || groups.claim === undefined) return marker;
  const count = BigInt(groups.claim.replace(/\D/g, ''));
  return { ...marker, claim: { count, start: span[0] - lineStart, end: span[1] - lineStart } };
}
