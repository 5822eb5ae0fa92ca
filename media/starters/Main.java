// {{task}}
// {{check}}
// nqueen 8

import java.util.Scanner;

public class Main {
    static long countSolutions(int n) {
        // TODO: {{search}}
        return 0;
    }

    // {{io}}
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(countSolutions(n));
    }
}
