// The address holds a view and a board, and never the text around the board, which may be code.

export const viewNames = ["explore", "practise", "design"] as const;
export type ViewName = (typeof viewNames)[number];

/** Chromium refuses an address of 2 MB, and escaping can triple a board. */
const longestBoard = 600_000;

export function addressOf(view: ViewName, board: string | null): string {
  const fits = board !== null && board.length <= longestBoard;
  return `#${new URLSearchParams(fits ? { view, board } : { view }).toString()}`;
}

export function readAddress(): { view: ViewName; board: string | null } {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    view: viewNames.find((name) => name === fields.get("view")) ?? "explore",
    board: fields.get("board"),
  };
}
