import type { Grammar, Signature } from '../../syntax/grammar';
import { typeOf } from '../../syntax/outline';
import { bodiesOf, type Part } from '../../syntax/parts';
import { grammar as java } from '../java/grammar';

/** `repeat(n) { }` and its like. */
const REPEATS = /(?:^|\.)(?:repeat|forEach\w*|map\w*|\w*Array|\w*List|generateSequence)(?:\(.*\))?$/s;

/** The parser ends a loop at the end of its first line, unless a brace follows. */
const lacksBody = (part: Part): boolean =>
  /^(?:for|while)_statement$/.test(part.type) && part.text.endsWith(')') && bodiesOf(part).length === 0;

function refine(part: Part): void {
  if (part.type !== 'lambda_literal') return;
  const callee = part.parent?.role === 'call' ? (part.parent.parts[0]?.text ?? '') : '';
  part.closure = REPEATS.test(callee) ? 'repeated' : 'called';
}

function signature(part: Part, { name, owners }: Signature): Partial<Signature> {
  const isInferred = part.closure ?? bodiesOf(part)[0]?.token === '=';
  return {
    name: part.type === 'primary_constructor' ? owners.at(-1)?.name : name,
    returnType: typeOf(part) ?? (isInferred ? undefined : 'void'),
    runsUnnamed: /^(?:main|run|invoke|toString)$/.test(name ?? ''),
  };
}

export const grammar: Grammar = {
  file: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
  roles: {
    wrapper: 'function_body annotated_lambda',
    comment: 'line_comment block_comment',
    string: 'string_literal multiline_string_literal character_literal',
    opaque: 'user_type nullable_type import modifiers parameter_modifiers label',
    definition: 'primary_constructor',
    owner: 'class_declaration object_declaration companion_object',
    class: 'class_body',
    function: 'function_declaration anonymous_function',
    parameters: 'function_value_parameters class_parameters lambda_parameters',
    parameter: 'parameter class_parameter',
    block: 'block lambda_literal',
    if: 'if_expression',
    loop: 'for_statement while_statement do_while_statement',
    declaration: 'property_declaration',
    assignment: 'assignment',
    return: 'return_expression',
    call: 'call_expression',
    arguments: 'value_arguments',
    index: 'index_expression',
    member: 'navigation_expression',
    binary: 'binary_expression infix_expression range_expression in_expression',
    unary: 'unary_expression',
    parentheses: 'parenthesized_expression',
    list: 'value_argument',
    name: 'identifier',
    number: 'number_literal',
  },
  bindings: 'variable_declaration. parameter. class_parameter.',
  constants: /\bval\b|^\w+ ?:|^for\b/,
  hasClosedRanges: true,
  lacksBody,
  refine,
  signature,
  hiddenCall: (part) => (part.type === 'callable_reference' ? { callee: part, arguments: [] } : undefined),
  reads: {
    needs: /\bread(?:Line|ln|lnOrNull)\b|\bSystem\s*\.\s*`|\bFile(?:Reader|InputStream)?\s*\(/,
    gives: new RegExp(String.raw`${java.reads.gives?.source ?? ''}|\bread(?:Line|ln|lnOrNull)\(\)$`),
    fills: java.reads.fills,
    streams: /\b(?:forEachLine|useLines|lineSequence)\(.?\)$/,
  },
};
