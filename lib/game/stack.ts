/** An immutable stack. States share its tail, which keeps a replay linear in the log's length. */
export type Stack<T> = { readonly top: T; readonly rest: Stack<T> } | null;

export function push<T>(rest: Stack<T>, top: T): Stack<T> {
  return { top, rest };
}

export function oldestFirst<T>(stack: Stack<T>): T[] {
  const items: T[] = [];
  for (let node = stack; node; node = node.rest) items.push(node.top);
  return items.reverse();
}
