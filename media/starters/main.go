// {{task}}
// {{check}}
// nqueen 8

package main

import "fmt"

func countSolutions(n int) int {
	// TODO: {{search}}
	return 0
}

// {{io}}
func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(countSolutions(n))
}
