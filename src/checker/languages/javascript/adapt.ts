import { isBuiltin } from 'node:module';
import { outlineOf } from '../../syntax/outline';
import { argumentsOf, field, has, within } from '../../syntax/parts';
import type { Source } from '../../syntax/source';
import type { Span } from '../../syntax/span';
import { findSelfTest, type ScriptRules } from '../selfTest';
import {
  ANSWER_MARK,
  BOARD_MARK,
  RESULT_MARK,
  CELLS_MARK,
  type Adapted,
  type Entry,
  type OptionalImport,
  type OtherHome,
} from '../language';
import { ownModules } from '../modules';

const RULES: ScriptRules = {
  mainGuard: /^if\s*\(\s*(?:require\.main|import\.meta)|^(?:describe|test|it)\s*\(/,
  readsInput: /\b(?:readFileSync|createInterface)\s*\(|^process\.stdin\b/,
  prints: /\bconsole\.(?:log|table|info)\b|stdout\.write/,
};

const MODULE_SYNTAX = /^(?:import[\s{*]|export\s|(?:(?:const|let|var)\b.*|for )?\bawait\b)/m;

// TypeScript written for the judge is compiled to CommonJS there, so it mixes `import` with `require`.
const COMMONJS_NAMES = `import { createRequire as judgeRequire } from 'node:module';
Object.assign(globalThis, { require: judgeRequire(import.meta.url), __dirname: process.cwd(), exports: {} });
globalThis.module = { exports };
require.main = module;`;

/** A self-test's helper module is seldom beside the file. */
function localImports(source: Source): (OptionalImport & Span)[] {
  const imports = source.root.parts.filter((statement) => {
    const call = statement.role === 'declaration' ? field(statement.parts[0], 'value') : undefined;
    const required = call && field(call, 'function')?.text === 'require' ? argumentsOf(call)[0] : undefined;
    const module = statement.type === 'import_statement' ? field(statement, 'source') : required;
    const name = module?.role === 'string' ? module.text.slice(1, -1) : undefined;
    return name !== undefined && !isBuiltin(name) && !ownModules(source).some((own) => own.name === name);
  });
  return imports.map((statement) => ({
    ...{ start: statement.start, end: statement.end, text: statement.text },
    line: source.lineAt(statement.start),
    names: within(statement).flatMap((part) => (has(part, 'name', 'label') ? part.text : [])),
  }));
}

/** The function may be a method of a class, a static one, or one of an object such as `module.exports`. */
function harness({ name, owners, returns, isOfSizedClass, display }: Entry): string {
  const owner = owners.map((each) => each.name).join('.');
  const receiver = owner && `(${owner}.${name} ? ${owner} : new ${owner}()).`;
  const answering = isOfSizedClass
    ? `const judgedObject = new ${owner}(Number(judgedSize)); let judged = judgedObject.${name}();`
    : `let judged = ${receiver}${name}(Number(judgedSize));`;
  const boards = `if (Array.isArray(judged)) {
    const asText = (part) => (Array.isArray(part) ? '${CELLS_MARK}' + part.join('') : part);
    for (const board of judged) {
      const parts = ArrayBuffer.isView(board) ? [...board] : [].concat(board);
      process.stdout.write('\\n${BOARD_MARK}' + parts.map(asText).join('\\t'));
    }
    judged = judged.length;
  }`;
  const shown = `JSON.stringify(judged, (_, value) =>
    typeof value === 'bigint' ? Number(value) : value?.[Symbol.iterator] && typeof value !== 'string' ? [...value] : value)`;
  const last =
    returns === 'anything'
      ? `'\\n${RESULT_MARK}' + ${shown}?.replaceAll('\\\\n', '\\n')`
      : `'\\n${ANSWER_MARK}' + judged`;
  return `;for (const judgedSize of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) {
  ${answering}
  ${returns === 'boards' || returns === 'lists' ? boards : ''}
  process.stdout.write(${last} + '\\n');
  ${display ? `if (judged === true) console.log(judgedObject.${display.name}() ?? '');` : ''}
}`;
}

export function adapt(source: Source, entry?: Entry): Adapted & { main: string } {
  const test = entry && findSelfTest(source, entry, RULES);
  const optionalImports = entry ? localImports(source) : [];
  const dropped = new Map(
    [...(test?.statements ?? []), ...optionalImports].map((span) => [span.start, span]),
  );
  const body = source
    .edit([...dropped.values()].map((span) => ({ ...span, text: ';' })))
    // Programs choose between /dev/stdin and a local file by platform, and the judge's is Linux.
    .replace(/\bprocess\.platform\b/g, "('linux')")
    .replace(/^#!.*/g, '');
  const isModule = MODULE_SYNTAX.test(body.code);
  return {
    prelude: isModule ? COMMONJS_NAMES : '',
    body,
    optionalImports,
    harness: entry && harness(entry),
    main: isModule ? 'main.mjs' : 'main.cjs',
    findings: test?.findings,
  };
}

/** A page has these names, and Node does not. */
export function otherHome(source: Source): OtherHome | undefined {
  const { mentions, bindings } = outlineOf(source);
  const isMissing = (name: string): boolean =>
    !bindings.some((each) => each.name === name) && !source.code.includes(`typeof ${name}`);
  const used = mentions.filter(
    ({ name, part }) => /^(?:window|document|alert|prompt|jQuery)$/.test(name) && part.token !== '.',
  );
  return used.some(({ name }) => isMissing(name)) ? { wants: 'page' } : undefined;
}
