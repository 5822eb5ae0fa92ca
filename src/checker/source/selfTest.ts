import type { Finding } from '../report';
import type { Source, Span } from './source';
import { topLevelStatements } from './structure';

/** What a script language's top-level statements look like. */
export interface ScriptRules {
  /** A statement that only defines something; its first group that matched, if any, is the name. */
  readonly definition: RegExp;
  /** A statement that belongs to running the script by hand: a main guard, or the start of a test runner. */
  readonly mainGuard: RegExp;
  readonly readsInput: RegExp;
  readonly prints: RegExp;
}

/**
 * Drops a script's own calls of the judged function. Left in, they would add to a global counter and make
 * a right function look wrong.
 */
export function withoutSelfTest(
  source: Source,
  functionName: string,
  rules: ScriptRules,
): { source: Source; findings: Finding[] } {
  const callers = [functionName];
  const dropped: Span[] = [];
  const findings: Finding[] = [];
  let testing = false;
  for (const span of topLevelStatements(source)) {
    // Strings are searched too, since f-strings and templates hold calls.
    const statement = source.uncommented.slice(span.start, span.end);
    const calls = callers.some((name) => new RegExp(`(?<![\\w$])${name} ?\\(`).test(statement));
    const definition = rules.definition.exec(statement);
    if (definition) {
      const name = definition.slice(1).find(Boolean);
      if (calls && name && !statement.includes(`${functionName}(self`)) callers.push(name);
    } else if (rules.mainGuard.test(statement)) {
      dropped.push(span);
    } else if (calls || testing || rules.readsInput.test(statement)) {
      testing ||= calls;
      dropped.push(span);
      if (findings.length === 0 && rules.prints.test(statement))
        findings.push({ code: 'extra-output', line: source.lineAt(span.start) });
    }
  }
  return { source: source.remove(dropped), findings };
}
