import type { Source } from '../../syntax/source';
import { PACKAGE } from '../java/adapt';
import { ANSWER_MARK, BOARD_MARK, RESULT_MARK, type Adapted, type Entry } from '../language';

const SHOWN = `fun judgedShown(value: Any?): String = when {
  value is Iterable<*> -> value.joinToString(", ", "[", "]") { judgedShown(it) }
  value is Sequence<*> -> judgedShown(value.toList())
  value?.javaClass?.isArray == true -> judgedShown(List(java.lang.reflect.Array.getLength(value)) { java.lang.reflect.Array.get(value, it) })
  else -> value.toString()
}`;

/** A class is made; an object, or a class's companion, is only named. */
function receiver({ owners }: Entry, given = ''): string {
  const isMade = (index: number): boolean =>
    owners[index]?.keyword === 'class' && index === owners.length - 1;
  return owners.map(({ name }, index) => `${name}${isMade(index) ? `(${given})` : ''}.`).join('');
}

export function adapt(source: Source, entry?: Entry): Adapted {
  const body = source.replace(PACKAGE, '').replace(/^@file:.*/gm, '');
  if (!entry) return { body };
  const { name, isOfSizedClass, display } = entry;
  const call = isOfSizedClass
    ? `${receiver(entry, 'size.toInt()')}${name}()`
    : `${receiver(entry)}${name}(size.toInt())`;
  const boards = `"\\n${ANSWER_MARK}" + ${call}.map { print("\\n${BOARD_MARK}" + it.joinToString("\\t")) }.size`;
  const printed = {
    count: `"\\n${ANSWER_MARK}" + ${call}`,
    boards,
    lists: boards,
    anything: `"\\n${RESULT_MARK}" + judgedShown(${call})`,
  };
  const statement = display
    ? `${receiver(entry, 'size.toInt()')}let { made ->
    val judged: Any? = made.${name}()
    println("\\n${RESULT_MARK}" + judgedShown(judged))
    if (judged == true) println((made.${display.name}() as Any?).takeIf { it != Unit } ?: "")
  }`
    : `println(${printed[entry.returns]})`;
  return {
    prelude: 'import java.util.*\nimport kotlin.math.*',
    body: body.replace(/\bfun\s+main(?=\s*\()/g, 'fun ownMain'),
    harness: `${entry.returns === 'anything' ? SHOWN : ''}
fun main() {
  for (size in generateSequence(::readLine)) ${statement}
}`,
  };
}
