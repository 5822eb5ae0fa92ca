import { findEntry } from '../languages/entry';
import type { Entry, Language, OptionalImport } from '../languages/language';
import { ownModules } from '../languages/modules';
import type { Demands } from '../languages/demands';
import type { Finding } from '../report/findings';
import { redirectLocalFiles } from './localFiles';
import { mayHaveMain } from '../syntax/callGraph';
import { parserFor } from '../syntax/parser';
import { Source } from '../syntax/source';
import { submitRegion } from './submitRegion';

/** A learner's text made ready to build. */
export interface Program {
  readonly language: Language;
  /** The learner's own text. */
  readonly source: Source;
  readonly file: string;
  readonly text: string;
  readonly main: string;
  /** How many lines of `text` come before the learner's first. */
  readonly lineOffset: number;
  readonly judge?: Demands['judge'];
  readonly canStart: boolean;
  /** The function that its harness calls. */
  readonly entry?: Entry;
  /** The judged function is there, but declared so that it cannot be called. No compiler need be asked. */
  readonly misfit?: Finding;
  readonly optionalImports: readonly OptionalImport[];
  /** What a judge would hold against the text, whatever it prints. */
  readonly findings: readonly Finding[];
  readonly reads?: Finding;
  readonly writes?: Finding;
}

export async function readSource(text: string, { grammar }: Language): Promise<Source> {
  return new Source(text, grammar && (await parserFor(grammar)));
}

/** What an edited copy needs besides the learner's lines. Neither part moves one of them. */
export interface Support {
  /** Follows the language's own prelude, and so comes before the learner's imports. */
  readonly prelude?: string;
  /** Follows the learner's last line, before the harness. */
  readonly epilogue?: string;
}

const onOwnLines = (...parts: (string | undefined)[]): string =>
  parts.map((part) => (part?.trim() ? `${part}\n` : '')).join('');

function withEntryExposed(body: Source, source: Source, { joining }: Language, entry?: Entry): Source {
  const module =
    entry && ownModules(source).find(({ start, end }) => start <= entry.offset && entry.offset < end);
  return (module && joining?.expose?.(body, module.name, entry.owners[0]?.name ?? entry.name)) ?? body;
}

export function prepare(
  source: Source,
  language: Language,
  demands: Demands,
  support: Support = {},
): Program {
  const wanted = demands.function;
  const judged = wanted ? submitRegion(source) : source;
  const entry = wanted && findEntry(judged, wanted);
  const adapted = language.adapt(judged, entry, demands);
  const {
    source: body,
    reads,
    writes,
  } = redirectLocalFiles(withEntryExposed(adapted.body, judged, language, entry));
  const head = onOwnLines(adapted.prelude, support.prelude);
  const reason = entry?.misfit;
  return {
    language,
    source,
    file: adapted.sourceFile ?? language.sourceFile,
    text: `${head}${body.text}\n${onOwnLines(support.epilogue, adapted.harness)}`,
    main: adapted.main ?? '',
    lineOffset: head.split('\n').length - 1,
    judge: demands.judge,
    canStart: wanted ? entry !== undefined : !language.needsMain || mayHaveMain(source),
    entry,
    misfit:
      reason && !judged.root.isBroken
        ? { code: 'no-entry-point', name: entry.name, reason, line: judged.lineAt(entry.offset) }
        : undefined,
    optionalImports: adapted.optionalImports ?? [],
    findings: adapted.findings ?? [],
    reads,
    writes,
  };
}
