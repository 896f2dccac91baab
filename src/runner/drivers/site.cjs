// What the site gives JavaScript and TypeScript: lodash, and queues that are called as those of
// datastructures-js are. The command and the page both use this file.
"use strict";

class Deque {
  constructor(elements = []) {
    this.items = new Map(elements.entries());
    this.first = 0;
  }

  static fromArray(elements) {
    return new this(elements);
  }

  pushBack(element) {
    this.items.set(this.first + this.size(), element);
    return this;
  }

  pushFront(element) {
    this.items.set(--this.first, element);
    return this;
  }

  popFront() {
    const element = this.front();
    if (this.items.delete(this.first)) ++this.first;
    return element;
  }

  popBack() {
    const element = this.back();
    this.items.delete(this.first + this.size() - 1);
    return element;
  }

  front() {
    return this.isEmpty() ? null : this.items.get(this.first);
  }

  back() {
    return this.isEmpty() ? null : this.items.get(this.first + this.size() - 1);
  }

  size() {
    return this.items.size;
  }

  isEmpty() {
    return this.size() === 0;
  }

  clear() {
    this.items.clear();
  }

  toArray() {
    return Array.from({ length: this.size() }, (_, index) => this.items.get(this.first + index));
  }

  clone() {
    return new this.constructor(this.toArray());
  }
}

class Queue extends Deque {}
Queue.prototype.enqueue = Queue.prototype.push = Deque.prototype.pushBack;
Queue.prototype.dequeue = Queue.prototype.pop = Deque.prototype.popFront;

/** A binary heap. It takes a comparison, or as older versions did, `{ compare }`. */
class PriorityQueue {
  constructor(order, elements = []) {
    this.compare = typeof order === "function" ? order : order.compare;
    this.heap = [...elements].sort(this.compare);
  }

  static fromArray(elements, order) {
    return new this(order, elements);
  }

  enqueue(element) {
    let place = this.heap.length;
    while (place > 0 && this.compare(this.heap[(place - 1) >> 1], element) > 0) {
      this.heap[place] = this.heap[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    this.heap[place] = element;
    return this;
  }

  dequeue() {
    const { heap } = this;
    const first = this.front();
    const sinking = heap.pop();
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) ++child;
      if (!(this.compare(sinking, heap[child]) > 0)) break;
      heap[place] = heap[child];
      place = child;
    }
    if (heap.length > 0) heap[place] = sinking;
    return first;
  }

  push(element) {
    return this.enqueue(element);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.heap[0];
  }

  back() {
    return this.isEmpty() ? null : this.toArray().pop();
  }

  size() {
    return this.heap.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  clear() {
    this.heap = [];
  }

  contains(test) {
    return this.heap.some(test);
  }

  remove(test) {
    const removed = this.heap.filter(test);
    this.heap = this.toArray().filter((element) => !test(element));
    return removed;
  }

  toArray() {
    return [...this.heap].sort(this.compare);
  }
}

/**
 * A queue ordered by a key, least first if `sign` is 1. As in older versions, `{ priority }` or a
 * second argument to enqueue makes it hold `{ priority, element }`.
 */
function keyedQueue(sign) {
  return class extends PriorityQueue {
    constructor(order, elements = []) {
      super((order && order.compare) || ((a, b) => sign * this.compareKeys(a, b)));
      this.keyOf = typeof order === "function" ? order : (element) => element;
      this.priorityOf = order && order.priority;
      for (const element of elements) this.enqueue(element);
    }

    compareKeys(a, b) {
      return Number(this.keyOf(a) > this.keyOf(b)) - Number(this.keyOf(a) < this.keyOf(b));
    }

    enqueue(element, priority = this.priorityOf && this.priorityOf(element)) {
      if (priority === undefined) return super.enqueue(element);
      this.keyOf = (entry) => entry.priority;
      return super.enqueue({ priority, element });
    }
  };
}

const queues = {
  Queue,
  Deque,
  PriorityQueue,
  MinPriorityQueue: keyedQueue(1),
  MaxPriorityQueue: keyedQueue(-1),
};

/** Adds the site's names to the global object. lodash is loaded only if it is used. */
exports.supply = (global, load) => {
  const set = (value) => Object.defineProperty(global, "_", { value, writable: true });
  Object.defineProperty(global, "_", { get: () => load("lodash"), set, configurable: true });
  const require = (name) => (name.startsWith("@datastructures-js/") ? queues : load(name));
  Object.assign(global, queues, { require });
};

/** A module's text as a script, with no line moved. */
exports.asScript = (source) =>
  source
    .replace(/^export +(default +)?(\{.*\})?/gm, "")
    .replace(/^import +(?:\* +as +)?([\w$]+|\{[^}]*\}) +from +(["'].*?["'])/gm, (_, names, path) => {
      return `const ${names.replace(/ as /g, ": ")} = require(${path})`;
    });
