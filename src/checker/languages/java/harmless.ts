import { calleeOf, enclosing, type Part } from '../../syntax/parts';
import { always, calledWith, paths, type Condition, type Harmless, type Import } from '../harmless';

function importsIn({ type, text }: Part): Import[] | undefined {
  if (/^package_(?:declaration|header)$/.test(type)) return [];
  if (type !== 'import_declaration' && type !== 'import') return undefined;
  const [, path = text, alias] = /^import\s+(?:static\s+)?([\w.`]*[\w`])(?:\s+as\s+(\w+))?/.exec(text) ?? [];
  // A standard package does nothing by itself, and each class is looked at where it is used.
  if (/^(?:java|kotlin)(?:\.[a-z]\w*)*$/.test(path) && !alias) return [];
  return [{ path, name: text.includes('*') ? undefined : (alias ?? path.split('.').at(-1)) }];
}

const READS = /^(?:Scanner|FileReader|FileInputStream|exists|bufferedReader|inputStream|read\w+|\w+Lines?)$/;
const isReadAtOnce: Condition = (_, call) => {
  const user = call && enclosing(call, 'call');
  return !call || (user !== undefined && READS.test(calleeOf(user)));
};
/** Given a name, these would open a file. A stream that leads to one is refused where it is made. */
const wrapsStream: Condition = (given, call) =>
  !call || calledWith(/^(?:System\.(?:out|err)\b|(?:new )?[\w.]*(?:Writer|Stream)\()/)(given, call);

/** Kotlin has the same library, and adds to it. */
export const harmless: Harmless = {
  importsIn,
  ambient: /^(?:(?!\w*(?:Exception|Error)\b)[A-Z]\w+\s*[.(:<]|(?:javax?|kotlin|jdk|sun|com|org)\s*\.)/,
  optionalPrefix: /^(?:java|kotlin)(?:\.[a-z]\w*)*(?:\.|$)/,
  known: paths(`
    IO System Math Object Objects String StringBuilder StringBuffer StringJoiner StringTokenizer CharSequence Thread
    Integer Long Short Byte Double Float Boolean Character BigInteger BigDecimal Comparable Comparator Iterable Iterator
    Arrays Collections Collection List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue BitSet
    Set HashSet LinkedHashSet TreeSet Map HashMap LinkedHashMap TreeMap Hashtable Optional OptionalInt Random Locale
    Stream IntStream LongStream Collectors Function BiFunction Consumer BiConsumer Supplier Predicate BiPredicate
    Int{Predicate,Consumer,Function,UnaryOperator} Atomic{Integer,Long,Boolean} Duration Instant Date TimeUnit
    Scanner Console BufferedReader InputStreamReader BufferedInputStream DataInputStream StreamTokenizer StringReader Reader
    FileReader FileInputStream InputStream BufferedWriter OutputStreamWriter BufferedOutputStream OutputStream Writer
    StringWriter ByteArrayInputStream StandardCharsets DecimalFormat IOException FileNotFoundException
    InputMismatchException NoSuchElementException Files.{readString,readAllLines,readAllBytes,lines,exists}
    Runtime.getRuntime Override SuppressWarnings Suppress Throws JvmStatic
    Int UInt ULong Char Unit Any Pair Triple Regex Sequence Array
    IntArray LongArray BooleanArray CharArray ByteArray ShortArray DoubleArray
    Mutable{List,Set,Map} IntRange Charsets`),
  knownIf: {
    File: isReadAtOnce,
    'Paths.get': isReadAtOnce,
    'Path.of': isReadAtOnce,
    PrintWriter: wrapsStream,
    PrintStream: wrapsStream,
    Runtime: always,
  },
  except: /^(?:exec|load|loadLibrary|createTemp\w*|getClassLoader)$/,
};
