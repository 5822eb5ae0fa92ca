import { join } from 'node:path';
import type { Shape } from '../shapes';
import { C_SYNTAX, NAME, type Source } from '../source/source';
import { ANSWER_MARK, BOARD_MARK, NATIVE_LIMITS, type Adapted, type Entry, type Language } from './language';

const MAIN = /\bfunc\s+main(?=\s*\()/;

/** LeetCode imports these for a solution that uses them, and Go refuses an import that is not used. */
const SUPPLIED = ['bytes', 'fmt', 'math', 'math/bits', 'slices', 'sort', 'strconv', 'strings'];

function missingImports({ code, strings }: Source): string[] {
  return SUPPLIED.filter((path) => {
    const isUsed = new RegExp(`(?<![\\w.])${path.split('/').at(-1) ?? ''}\\.[A-Z]`).test(code);
    return isUsed && !strings.some(({ text }) => text === path);
  });
}

function adapt(source: Source, { answer }: Shape, entry?: Entry): Adapted {
  const body = source.replace(/^[ \t]*package[ \t]+[^\s;]+;?/gm, '');
  if (!entry) return { prelude: 'package main', body };
  const boards = `for _, board := range judged {
			judgefmt.Print("\\n${BOARD_MARK}", judgestrings.Join(board, "\\t"))
		}`;
  return {
    prelude: [
      'package main',
      'import judgefmt "fmt"',
      answer === 'boards' ? 'import judgestrings "strings"' : '',
      ...missingImports(source).map((path) => `import "${path}"`),
    ].join('\n'),
    // A function named _ is compiled and never run, so the imports that only main used stay used.
    body: body.replace(new RegExp(MAIN, 'g'), 'func _'),
    harness: `func main() {
	for {
		var judgedSize int
		if _, failure := judgefmt.Scan(&judgedSize); failure != nil {
			return
		}
		judged := ${entry.name}(judgedSize)
		${answer === 'boards' ? boards : ''}
		judgefmt.Print("\\n${ANSWER_MARK}", ${answer === 'boards' ? 'len(judged)' : 'judged'}, "\\n")
	}
}`,
  };
}

export const go: Language = {
  id: 'go',
  name: 'Go',
  extensions: ['.go'],
  sourceFile: 'main.go',
  syntax: C_SYNTAX,
  limits: NATIVE_LIMITS,
  toolchains: [{ compile: ['go', 'build', '{flags}', '-o', '{program}', '{source}'], run: ['{program}'] }],
  install: 'Go',
  environment: ({ shared }) => ({
    GOCACHE: join(shared, 'go-cache'),
    GO111MODULE: 'off',
    GOTOOLCHAIN: 'local',
    GOFLAGS: '',
    CGO_ENABLED: '0',
  }),
  readsInput: /\bfmt\.F?[sS]can|\bos\.(?:Stdin|Open|ReadFile)\b/,
  main: MAIN,
  declaration: (name) => new RegExp(`\\bfunc\\s+${name}\\s*\\(\\s*${NAME}\\s+int\\s*\\)\\s*[^\\s{]`),
  adapt,
};
