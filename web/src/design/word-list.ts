// How an edit of the list of words becomes an edit of the board.

export interface Placed {
  cell: number;
  words: string;
}

/**
 * The cell of each line, or null for one that is new. A line keeps its cell wherever it goes, and
 * so does one that is mended. `former` holds what earlier keys took off the board, the latest first,
 * since an edit passes through states in which a line is gone or joined to another.
 */
export function cellsOf(lines: string[], before: Placed[], former: Placed[]): (number | null)[] {
  const cells: (number | null)[] = lines.map(() => null);
  const taken = new Set<number>();
  const keep = (line: number, placed: Placed | undefined): boolean => {
    if (!placed || cells[line] !== null || taken.has(placed.cell)) return false;
    cells[line] = placed.cell;
    taken.add(placed.cell);
    return true;
  };
  const keepIfSame = (line: number, placed: Placed | undefined): boolean =>
    placed?.words === lines[line] && keep(line, placed);

  // From both ends first, so that two lines with the same words do not swap.
  for (const line of lines.keys()) {
    if (!keepIfSame(line, before[line])) break;
  }
  for (let back = 1; back <= lines.length; ++back) {
    if (!keepIfSame(lines.length - back, before.at(-back))) break;
  }
  for (const placed of [...before, ...former]) {
    for (const line of lines.keys()) keepIfSame(line, placed);
  }

  const changed = lines.flatMap((_, line) => (cells[line] === null ? line : []));
  const left = before.filter(({ cell }) => !taken.has(cell));
  // A whole new list is spread afresh.
  if (changed.length === left.length || left.length < before.length || left.length === 1) {
    changed.forEach((line, index) => keep(line, left[index]));
  }
  // One line that is still new may have been emptied, to be typed again.
  if (changed.length === 1) keep(cells.indexOf(null), former[0]);
  return cells;
}
