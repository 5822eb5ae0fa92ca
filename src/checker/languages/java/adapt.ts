import type { Finding } from '../../report/findings';
import { findMain } from '../../syntax/callGraph';
import { outlineOf } from '../../syntax/outline';
import type { Source } from '../../syntax/source';
import { contains } from '../../syntax/span';
import { ANSWER_MARK, BOARD_MARK, RESULT_MARK, CELLS_MARK, type Adapted, type Entry } from '../language';
import type { Demands } from '../demands';
import { COMPACT_CLASS, COMPACT_IMPORT, inCompactClass, isCompact } from './newer';

export const PACKAGE = /^[ \t]*package[ \t]+((?:[^\s;`]|`[^`\n]*`)+)[ \t]*;?/gm;

/** A class becomes a file, and the JVM cannot name a file in Hangul under every locale. */
function asciiName(name: string): string {
  return name.replace(/[^\w$]/g, (character) => `_${character.charCodeAt(0).toString(16)}`);
}

function classNameFinding(
  source: Source,
  wanted: readonly string[],
  mainClass: string,
  offset: number,
): Finding[] {
  const [packageLine] = source.code.matchAll(PACKAGE);
  if (wanted.length === 0 || (!packageLine && wanted.includes(mainClass))) return [];
  const name = packageLine ? `${packageLine[1] ?? ''}.${mainClass}` : mainClass;
  return [
    {
      code: 'judge-class-name',
      name,
      wanted: wanted[0] ?? '',
      line: source.lineAt(packageLine?.index ?? offset),
    },
  ];
}

/** Reflection reaches the method whether it is static, private or in an inner class. */
function javaHarness({ name, returns, routine, isOfSizedClass, display }: Entry, className: string): string {
  const sizeType = /^(?:Integer|long)$/.exec(routine?.parameters[0]?.type ?? '')?.[0] ?? 'int';
  const call = isOfSizedClass
    ? `method(type, "${name}").invoke(made = create(type, sizes.nextInt()))`
    : `call(method(type, "${name}", ${sizeType}.class), sizes.nextInt())`;
  const showBoard = `if (Boolean.TRUE.equals(answer))
          System.out.println(java.util.Objects.toString(method(type, "${display?.name ?? ''}").invoke(made), ""));`;
  const boards = `java.util.List<?> boards = parts(answer);
      for (Object board : boards) System.out.print("\\n${BOARD_MARK}" + joined(board, "\\t"));
      answer = boards.size();`;
  return `class JudgeHarness {
  static boolean isList(Object value) {
    return value instanceof java.util.Collection || (value != null && value.getClass().isArray());
  }
  static java.util.List<?> parts(Object list) {
    if (list instanceof java.util.Collection) return java.util.Arrays.asList(((java.util.Collection<?>) list).toArray());
    java.util.List<Object> parts = new java.util.ArrayList<>();
    for (int i = 0; i < java.lang.reflect.Array.getLength(list); i++) parts.add(java.lang.reflect.Array.get(list, i));
    return parts;
  }
  static String joined(Object list, String separator) {
    if (!isList(list)) return String.valueOf(list);
    java.util.StringJoiner text = new java.util.StringJoiner(separator);
    for (Object part : parts(list)) text.add((isList(part) ? "${CELLS_MARK}" : "") + joined(part, ""));
    return text.toString();
  }
  static String shown(Object value) {
    if (!isList(value)) return String.valueOf(value);
    java.util.StringJoiner text = new java.util.StringJoiner(", ", "[", "]");
    for (Object part : parts(value)) text.add(shown(part));
    return text.toString();
  }
  static Object create(Class<?> type, Object... given) throws Exception {
    java.util.List<Object> values = new java.util.ArrayList<>(java.util.Arrays.asList(given));
    if (type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers())) values.add(0, create(type.getEnclosingClass()));
    for (java.lang.reflect.Constructor<?> maker : type.getDeclaredConstructors()) {
      maker.setAccessible(true);
      try { return maker.newInstance(values.toArray()); }
      catch (IllegalArgumentException takesOthers) { }
    }
    throw new NoSuchMethodException(type.getName() + ".<init>()");
  }
  static java.lang.reflect.Method method(Class<?> type, String name, Class<?>... parameters) throws Exception {
    java.lang.reflect.Method method = type.getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    return method;
  }
  static Object call(java.lang.reflect.Method method, int n) throws Exception {
    return method.invoke(java.lang.reflect.Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass()), n);
  }
  public static void main(String[] arguments) throws Throwable {
    Class<?> type = Class.forName("${className}");
    for (java.util.Scanner sizes = new java.util.Scanner(System.in); sizes.hasNextInt(); ) {
      try {
        Object made, answer = ${call};
        ${returns === 'count' || returns === 'anything' ? '' : `if (isList(answer)) { ${boards} }`}
        System.out.println("\\n${returns === 'anything' ? RESULT_MARK : ANSWER_MARK}" + shown(answer));
        ${display ? showBoard : ''}
      } catch (java.lang.reflect.InvocationTargetException failure) { throw failure.getCause(); }
    }
  }
}`;
}

export function adapt(
  source: Source,
  entry: Entry | undefined,
  { mainClasses = ['Main'] }: Demands,
): Adapted {
  const { owners } = outlineOf(source);
  const types = new Set(owners.map(({ name }) => name).filter((name) => name !== asciiName(name)));
  const compact = isCompact(source);
  const prelude = compact ? COMPACT_IMPORT : '';
  // With no package and no public type, the file can be Main.java whatever the learner called things.
  const body = (compact ? inCompactClass(source) : source)
    .replace(PACKAGE, '')
    .replace(/\bpublic(?=\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\b)/g, '')
    .replace(/[\p{L}\p{N}_$]+/gu, ([word]) => (types.has(word) ? asciiName(word) : word));
  const main = findMain(source);
  const names = (entry ?? main)?.owners.map(({ name }) => name) ?? [];
  const className = [...(compact ? [COMPACT_CLASS] : []), ...names.map(asciiName)].join('$');
  if (!entry) {
    const declaration = main && owners.findLast((owner) => contains(owner, main));
    const findings = declaration
      ? classNameFinding(source, mainClasses, names.join('.'), declaration.start)
      : [];
    return { prelude, body, main: className || 'Main', findings };
  }
  return {
    prelude: `${prelude}import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*;`,
    body,
    harness: javaHarness(entry, className),
    main: 'JudgeHarness',
  };
}
