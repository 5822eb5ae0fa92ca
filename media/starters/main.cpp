// {{task}}
// {{check}}
// nqueen 8

#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

long long countSolutions(int n) {
    // TODO: {{search}}
    return 0;
}

// {{io}}
int main() {
    int n;
    cin >> n;
    cout << countSolutions(n) << '\n';
    return 0;
}
