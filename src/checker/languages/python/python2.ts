import { outlineOf } from '../../syntax/outline';
import { enclosing, within, type Part } from '../../syntax/parts';
import type { Source } from '../../syntax/source';
import type { OtherHome } from '../language';

/** By the type of a node, the texts of it that only Python 2 allows. */
const OLD_SYNTAX: Readonly<Partial<Record<string, RegExp>>> = {
  print_statement: /^/,
  exec_statement: /^/,
  lambda_parameters: /^\(/,
  except_clause: /^except\b[^:]*,\s*[a-z_]\w*\s*:/,
  raise_statement: /^raise\s+[\w.]+\s*,/,
  integer: /L$/i,
  string: /^(?:`[^`\n]+`$|ur)/i,
};
const OLD_FUNCTIONS = /^(?:raw_input|xrange)$/;
const OLD_MEMBERS = /^(?:iter(?:items|keys|values)|has_key|maxint|izip|imap|ifilter)$/;
const OLD_INTERPRETER = /^#!.*\bpython2/;

const isOldSyntax = (part: Part): boolean =>
  OLD_SYNTAX[part.type]?.test(part.text) === true ||
  part.token === '<>' ||
  (part.type === 'tuple_pattern' && enclosing(part, 'parameters') !== undefined);

/** A text that cannot be parsed is no more Python 2 than Python 3, so its syntax shows nothing. */
export function otherHome(source: Source): OtherHome | undefined {
  const { root } = source;
  const { calls, bindings, routines } = outlineOf(source);
  const isOwn = (name: string): boolean => [...bindings, ...routines].some((each) => each.name === name);
  const sign =
    (root.isBroken ? undefined : within(root).find(isOldSyntax)) ??
    calls.find(({ callee }) => OLD_FUNCTIONS.test(callee) && !isOwn(callee))?.part ??
    within(root).find(({ token, text }) => token === '.' && OLD_MEMBERS.test(text) && !isOwn(text));
  if (sign) return { wants: 'python2', line: source.lineAt(sign.start) };
  return OLD_INTERPRETER.test(source.text) ? { wants: 'python2', line: 1 } : undefined;
}
