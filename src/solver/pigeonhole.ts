/** Some rows with too few columns or diagonals between them: a search would try every order to learn that. */
export function failsByPigeonhole(open: readonly (readonly number[])[]): boolean {
  return [0, 1, -1].some(
    (slope) => !eachRowGetsALine(open.map((columns, row) => columns.map((column) => column + slope * row))),
  );
}

/** Whether each row can be given a line of its own from its choices (Kuhn's augmenting paths). */
function eachRowGetsALine(choices: readonly (readonly number[])[]): boolean {
  const holders = new Map<number, number>();

  function assign(row: number, visited: Set<number>): boolean {
    return (choices[row] ?? []).some((line) => {
      if (visited.has(line)) return false;
      visited.add(line);
      const holder = holders.get(line);
      if (holder !== undefined && !assign(holder, visited)) return false;
      holders.set(line, row);
      return true;
    });
  }

  return choices.every((_, row) => assign(row, new Set()));
}
