# {{task}}
# {{check}}
# nqueen 8


def count_solutions(n):
    # TODO: {{search}}
    return 0


# {{io}}
print(count_solutions(int(input())))
