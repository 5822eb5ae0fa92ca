import type { Shape } from '../shapes';
import { C_SYNTAX, NAME, type Source } from '../source/source';
import { ANSWER_MARK, BOARD_MARK, NATIVE_LIMITS, type Adapted, type Entry, type Language } from './language';

const MAIN = /\bfn\s+main(?=\s*\()/;

function adapt(source: Source, { answer }: Shape, entry?: Entry): Adapted {
  if (!entry) return { body: source };
  const path = [...entry.owners.map(({ name }) => name), entry.name].join('::');
  const owner = entry.owners.at(-1);
  const needsStruct =
    owner?.keyword === 'impl' && !new RegExp(`\\bstruct\\s+${owner.name}\\b`).test(source.code);
  const boards = `for board in &judged { print!("\\n${BOARD_MARK}{}", board.join("\\t")); }
        let judged = judged.len();`;
  return {
    // In a crate of many solutions, the struct comes from a parent module that is not here.
    body: source
      .replace(/^(?:pub )?use (?:crate|super)::[^;]*;/gm, '')
      .replace(new RegExp(MAIN, 'g'), 'fn own_main'),
    harness: `${needsStruct ? `pub struct ${owner.name};` : ''}
use std::collections::*;
fn main() {
    let mut sizes = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut sizes).unwrap();
    for size in sizes.split_whitespace() {
        let judged = ${path}(size.parse().unwrap());
        ${answer === 'boards' ? boards : ''}
        println!("\\n${ANSWER_MARK}{}", judged);
    }
}`,
  };
}

export const rust: Language = {
  id: 'rust',
  name: 'Rust',
  extensions: ['.rs'],
  sourceFile: 'main.rs',
  syntax: C_SYNTAX,
  limits: NATIVE_LIMITS,
  toolchains: [
    {
      compile: ['rustc', '{flags}', '-Awarnings', '--error-format=short', '{source}', '-o', '{program}'],
      run: ['{program}'],
      flags: ['-O', '--edition=2021'],
    },
  ],
  install: 'Rust (rustup)',
  environment: () => ({ RUST_BACKTRACE: '0' }),
  readsInput: /\b(?:stdin|read_to_string|File::open)\b/,
  main: MAIN,
  declaration: (name) =>
    new RegExp(`\\bfn\\s+${name}\\s*\\(\\s*(?:mut\\s+)?${NAME}\\s*:\\s*[iu]\\w+\\s*\\)\\s*->`),
  adapt,
};
