// Loading something once, however many parts of the page ask for it.

/** Returns a function whose calls share one run of `load`. After a failure, the next call tries again. */
export function loader(load: () => Promise<unknown>): () => Promise<unknown> {
  let loading: Promise<unknown> | undefined;
  return () => {
    loading ??= load();
    loading.catch(() => (loading = undefined));
    return loading;
  };
}
