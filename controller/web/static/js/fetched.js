// What a screen needs beyond the state. It is fetched when it is first drawn, and again when its version changes.
import { store, updateSoon } from "./store.js";

const RETRY_MS = 2000;
const kept = new Map();

/** {value, fresh}. Until the new version comes, the value is the last one fetched for the same `owner`. */
export function fetched(name, version, fetch, owner = null) {
  let entry = kept.get(name);
  if (entry?.owner !== owner) kept.set(name, (entry = { owner }));
  if (entry.wanted !== version && store.link === "live") {
    entry.wanted = version;
    load(entry, fetch);
  }
  return { value: entry.value, fresh: entry.version === version };
}

async function load(entry, fetch) {
  const version = entry.wanted;
  try {
    const value = await fetch();
    if (entry.wanted === version) Object.assign(entry, { value, version });
  } catch {
    if (entry.wanted !== version) return;
    Object.assign(entry, { value: undefined, version: undefined });
    setTimeout(() => {
      if (entry.wanted === version) entry.wanted = undefined;
      updateSoon();
    }, RETRY_MS);
  }
  updateSoon();
}

export function refetch(name) {
  if (kept.has(name)) kept.get(name).wanted = undefined;
  updateSoon();
}
