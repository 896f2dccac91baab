// The types of what site.cjs supplies, and of the parts of Node that solutions use.

declare const console: Record<string, (...values: unknown[]) => void>;
declare const _: any;
declare function require(name: string): any;

// An older compiler lacks these.
interface Array<T> {
  toReversed(): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
}

declare namespace siteLibrary {
  class Collection<T> {
    front(): T;
    back(): T;
    size(): number;
    isEmpty(): boolean;
    clear(): void;
    toArray(): T[];
  }

  class Deque<T = any> extends Collection<T> {
    constructor(elements?: T[]);
    static fromArray<T>(elements: T[]): Deque<T>;
    pushFront(element: T): this;
    pushBack(element: T): this;
    popFront(): T;
    popBack(): T;
    clone(): this;
  }

  class BaseQueue<T> extends Collection<T> {
    enqueue(element: T, priority?: number): this;
    push(element: T): this;
    dequeue(): T;
    pop(): T;
  }

  class Queue<T = any> extends BaseQueue<T> {
    constructor(elements?: T[]);
    static fromArray<T>(elements: T[]): Queue<T>;
    clone(): this;
  }

  class PriorityQueue<T = any> extends BaseQueue<T> {
    constructor(order: ((a: T, b: T) => number) | { compare(a: T, b: T): number }, elements?: T[]);
    static fromArray<T>(elements: T[], order: (a: T, b: T) => number): PriorityQueue<T>;
    contains(test: (element: T) => boolean): boolean;
    remove(test: (element: T) => boolean): T[];
  }

  class MinPriorityQueue<T = any> extends BaseQueue<T> {
    constructor(order?: ((element: T) => number | string) | Record<string, any>, elements?: T[]);
    contains(test: (element: T) => boolean): boolean;
    remove(test: (element: T) => boolean): T[];
  }

  class MaxPriorityQueue<T = any> extends MinPriorityQueue<T> {}
}

// The classes are there with an import and without one.
import Deque = siteLibrary.Deque;
import MaxPriorityQueue = siteLibrary.MaxPriorityQueue;
import MinPriorityQueue = siteLibrary.MinPriorityQueue;
import PriorityQueue = siteLibrary.PriorityQueue;
import Queue = siteLibrary.Queue;

declare module "@datastructures-js/*" {
  export = siteLibrary;
}
declare module "lodash";
