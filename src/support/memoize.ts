/** Computes once for each key, and forgets the answer when the key is collected. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => cached(answers, key, compute);
}

/** As `memoize`, for a question that takes a second key. */
export function memoizePair<Owner extends object, Key, Value>(
  compute: (owner: Owner, key: Key) => Value,
): (owner: Owner, key: Key) => Value {
  const answersOf = memoize((_owner: Owner) => new Map<Key, Value>());
  return (owner, key) => {
    const answers = answersOf(owner);
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Value;
    const value = compute(owner, key);
    answers.set(key, value);
    return value;
  };
}

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

export function cached<Key, Value>(store: Store<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const value = compute(key);
  store.set(key, value);
  return value;
}

/** Computes on the first call, and gives the same answer after. */
export function once<Value>(compute: () => Value): () => Value {
  let answer: { readonly value: Value } | undefined;
  return () => {
    answer ??= { value: compute() };
    return answer.value;
  };
}
