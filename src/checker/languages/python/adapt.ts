import type { Finding } from '../../report/findings';
import { field } from '../../syntax/parts';
import type { Source } from '../../syntax/source';
import { spanOf } from '../../syntax/span';
import { findSelfTest, type ScriptRules } from '../selfTest';
import {
  ANSWER_MARK,
  BOARD_MARK,
  RESULT_MARK,
  CELLS_MARK,
  type Adapted,
  type Entry,
  type OptionalImport,
} from '../language';

const RULES: ScriptRules = {
  mainGuard: /^if\s*\(?\s*__name__|^(?:unittest|pytest|doctest)\.|^(?:sys\.)?exit\(/,
  readsInput: /\binput\s*\(|stdin\.read\w*\(|\bstdin\s*=|\bin\s+(?:sys\.)?stdin\b/,
  prints: /\bp?print\s*\(|stdout\.write/,
};

/** What LeetCode has imported before a solution starts. */
const PRELUDE = `from __future__ import annotations
from string import *; from collections import *; from heapq import *; from bisect import *; from copy import *
from math import *; from itertools import *; from functools import *; from typing import *; from builtins import *
import string, collections, heapq, bisect, copy, math, itertools, functools, operator, re, sys
from contextlib import suppress as _suppress`;

const FUTURE_IMPORT = /^from __future__ import (?:\([^)]*\)|.*)/gm;

const WINDOWS_CALL =
  /\b(?:os\.)?system\(["'](?:pause|cls|chcp)\b[^"'\n]*["']\)|\b(?:msvcrt\.getw?che?|winsound\.Beep)\([^()\n]*\)|\bimport (?:msvcrt|winsound)$/gim;

function harness({ name, owners, returns, isOfSizedClass, display }: Entry): string {
  const size = '_builtins.int(_size)';
  const call = `${owners.map((owner) => `${owner.name}().`).join('')}${name}(${size})`;
  const answering = isOfSizedClass
    ? `_made = ${owners.map((owner) => owner.name).join('.')}(${size}); _answer = _made.${name}()`
    : `_answer = ${call}`;
  const showBoard = `if _answer is True: _sys.stdout.write("%s\\n" % (_made.${display?.name ?? ''}() or "",))`;
  if (returns === 'anything')
    return `import builtins as _builtins, sys as _sys
def _shown(value):
    if _builtins.isinstance(value, _builtins.str) or not _builtins.hasattr(value, "__iter__"):
        return "%s" % (value,)
    parts = value.items() if _builtins.isinstance(value, _builtins.dict) else value
    return "[%s]" % ", ".join(_shown(part) for part in parts)
for _size in _sys.__stdin__.read().split():
    ${answering}
    _sys.stdout.write("\\n${RESULT_MARK}%s\\n" % _shown(_answer))
    ${display ? showBoard : ''}`;
  const boards = `
    if _builtins.hasattr(_answer, "__iter__"):
        _answer = _builtins.list(_answer)
        for _board in _answer:
            _parts = _board if _builtins.hasattr(_board, "__iter__") else [_board]
            _sys.stdout.write("\\n${BOARD_MARK}" + "\\t".join(_as_text(_part) for _part in _parts))
        _answer = _builtins.len(_answer)`;
  return `import builtins as _builtins, sys as _sys
def _as_text(part):
    if _builtins.isinstance(part, (_builtins.list, _builtins.tuple)):
        return "${CELLS_MARK}" + "".join("%s" % (cell,) for cell in part)
    return "%s" % (part,)
for _size in _sys.__stdin__.read().split():
    ${answering}${returns === 'count' ? '' : boards}
    _sys.stdout.write("\\n${ANSWER_MARK}%s\\n" % (_answer,))`;
}

function withoutWindowsCalls(source: Source): { body: Source; findings: Finding[] } {
  // The editor has decoded the text and we save it as UTF-8, whatever its first lines declare.
  const cookie = /^(?:.*\n)?[ \t]*#.*coding[:=]/.exec(source.text);
  const calls = [...source.uncommented.matchAll(WINDOWS_CALL)];
  return {
    body: source.edit([
      ...(cookie ? [{ start: cookie[0].length - 1, end: cookie[0].length, text: ' ' }] : []),
      ...calls.map((call) => ({ ...spanOf(call), text: '0' })),
    ]),
    findings: calls
      .slice(0, 1)
      .map(({ 0: name, index }) => ({ code: 'nonportable', name, line: source.lineAt(index) })),
  };
}

function importsOf(source: Source): OptionalImport[] {
  return source.root.parts
    .filter(({ type }) => type.startsWith('import_'))
    .map((statement) => ({
      text: statement.text,
      line: source.lineAt(statement.start),
      names: statement.parts
        .filter((part) => part.field === 'name')
        .flatMap((imported) => (field(imported, 'alias') ?? imported.parts[0])?.text ?? []),
    }));
}

export function adapt(source: Source, entry?: Entry): Adapted {
  if (!entry) {
    // These must stand first, also in a copy that has a prelude of its own.
    const prelude = source.code.match(FUTURE_IMPORT)?.join('\n');
    return { ...withoutWindowsCalls(source.replace(FUTURE_IMPORT, '')), prelude };
  }
  const test = findSelfTest(source, entry, RULES);
  const { body, findings } = withoutWindowsCalls(
    source.edit(test.statements.map((span) => ({ ...span, text: 'pass' }))),
  );
  return {
    prelude: PRELUDE,
    // A self-test's helper module is seldom beside the file.
    body: body.replace(FUTURE_IMPORT, '').replace(/^(?=import |from )/gm, 'with _suppress(ImportError): '),
    optionalImports: importsOf(source),
    harness: harness(entry),
    findings: [...findings, ...test.findings],
  };
}
