// The types of what site.cjs supplies, and of the parts of Node that solutions use.

declare const console: Record<string, (...values: unknown[]) => void>;
declare const _: any;
declare function require(name: string): any;

// An older compiler lacks these.
interface Array<T> {
  toReversed(): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
}

declare class SiteCollection<T> {
  front(): T;
  back(): T;
  size(): number;
  isEmpty(): boolean;
  clear(): void;
  toArray(): T[];
}

declare class Deque<T = any> extends SiteCollection<T> {
  constructor(elements?: T[]);
  static fromArray<T>(elements: T[]): Deque<T>;
  pushFront(element: T): this;
  pushBack(element: T): this;
  popFront(): T;
  popBack(): T;
  clone(): this;
}

declare class SiteQueue<T> extends SiteCollection<T> {
  enqueue(element: T, priority?: number): this;
  push(element: T): this;
  dequeue(): T;
  pop(): T;
}

declare class Queue<T = any> extends SiteQueue<T> {
  constructor(elements?: T[]);
  static fromArray<T>(elements: T[]): Queue<T>;
  clone(): this;
}

declare class PriorityQueue<T = any> extends SiteQueue<T> {
  constructor(order: ((a: T, b: T) => number) | { compare(a: T, b: T): number }, elements?: T[]);
  static fromArray<T>(elements: T[], order: (a: T, b: T) => number): PriorityQueue<T>;
  contains(test: (element: T) => boolean): boolean;
  remove(test: (element: T) => boolean): T[];
}

declare class MinPriorityQueue<T = any> extends SiteQueue<T> {
  constructor(order?: ((element: T) => number | string) | Record<string, any>, elements?: T[]);
  contains(test: (element: T) => boolean): boolean;
  remove(test: (element: T) => boolean): T[];
}

declare class MaxPriorityQueue<T = any> extends MinPriorityQueue<T> {}

declare module "lodash";
declare module "@datastructures-js/*" {
  export { Deque, MaxPriorityQueue, MinPriorityQueue, PriorityQueue, Queue };
}
