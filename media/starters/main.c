// {{task}}
// {{check}}
// nqueen 8

#include <stdio.h>
#include <stdlib.h>

long long count_solutions(int n) {
    // TODO: {{search}}
    return 0;
}

// {{io}}
int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%lld\n", count_solutions(n));
    return 0;
}
