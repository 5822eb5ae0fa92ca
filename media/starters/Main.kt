// {{task}}
// {{check}}
// nqueen 8

fun countSolutions(n: Int): Long {
    // TODO: {{search}}
    return 0
}

// {{io}}
fun main() {
    val n = readLine()!!.trim().toInt()
    println(countSolutions(n))
}
