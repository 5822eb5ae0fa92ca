// Only the library's own classes are opened, so none of the learner's code runs.
object NqVariables {
  private val seen = java.util.HashMap<Int, String>()
  private fun quoted(text: String, quote: String): String =
    if (text.length <= NQ_ITEMS && text.all { it >= ' ' && it !in "\"'\\" }) quote + text + quote else "?"
  private fun listed(size: Int, depth: Int, brackets: String, itemAt: (Int) -> String): String {
    val text = StringBuilder().append(brackets[0])
    var index = 0
    while (index < minOf(size, if (depth > 0 || text.startsWith("[[")) NQ_ROWS else NQ_ITEMS)) text.append(itemAt(index++)).append(',')
    if (index < size) text.append("..").append(size)
    return text.append(brackets[1]).toString()
  }
  private fun show(value: Any?, depth: Int): String = when {
    value == null -> "null"
    value.javaClass.isArray ->
      if (depth == 2) "?"
      else listed(java.lang.reflect.Array.getLength(value), depth, "[]") { show(java.lang.reflect.Array.get(value, it), depth + 1) }
    !value.javaClass.name.startsWith("java.") && !value.javaClass.name.startsWith("kotlin.") -> "?"
    value is Number || value is Boolean || value is java.util.BitSet -> value.toString()
    value is Char -> quoted(value.toString(), "'")
    value is CharSequence -> quoted(value.toString(), "\"")
    depth == 2 -> "?"
    value is kotlin.Pair<*, *> -> "(" + show(value.first, depth + 1) + "," + show(value.second, depth + 1) + ")"
    value is Map<*, *> -> value.entries.toList().let { all -> listed(all.size, depth, "{}") { show(all[it].key, 1) + ":" + show(all[it].value, depth + 1) } }
    value is Collection<*> -> value.toList().let { all -> listed(all.size, depth, if (value is Set<*>) "{}" else "[]") { show(all[it], depth + 1) } }
    else -> "?"
  }
  fun see(number: Int, value: Any?): Int {
    val text = show(value, 0)
    if (seen.put(number, text) != text) NqProbe.log.write("=$number\t$text\n".toByteArray())
    return 0
  }
}
