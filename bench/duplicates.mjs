#!/usr/bin/env node
// Measures how often `similar` finds a duplicate that people marked: bench/duplicates.mjs ISSUES.csv PAIRS.csv
// After its header, each line of PAIRS.csv has an issue's key and the key of an earlier duplicate.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { newLedger, triage } from "./harness.mjs";

if (process.argv.length !== 4) throw new Error("usage: bench/duplicates.mjs ISSUES.csv PAIRS.csv");
const [issues, pairs] = process.argv.slice(2).map((path) => resolve(path));
const marked = new Map();
for (const line of readFileSync(pairs, "utf8").trim().split(/\r?\n/).slice(1)) {
  const [key, earlier] = line.split(",");
  marked.set(key, [...(marked.get(key) ?? []), earlier]);
}

const db = newLedger();
await triage(["import", issues, "--db", db]);
const { out } = await triage(["similar", ...marked.keys(), "--db", db, "--format", "json"]);
const found = JSON.parse(out).filter((row) => marked.get(row.key).includes(row.similar_key));

/** Recall at k, with its 95% Wilson interval. */
function recall(keys, k) {
  const n = keys.length;
  const hits = keys.filter((key) => found.some((row) => row.key === key && row.rank <= k)).length;
  const square = 1.96 ** 2;
  const middle = (hits + square / 2) / (n + square);
  const half = (1.96 * Math.sqrt((hits * (n - hits)) / n + square / 4)) / (n + square);
  return `${(hits / n).toFixed(2)} (${(middle - half).toFixed(2)} to ${(middle + half).toFixed(2)})`;
}

// Tune on the first half only. The halves take the keys in turn.
const keys = [...marked.keys()].sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
const sets = { all: keys, tuning: keys.filter((_, i) => i % 2 === 0), "held out": keys.filter((_, i) => i % 2 === 1) };
console.table(
  Object.entries(sets).map(([name, set]) => ({ name, queries: set.length, "@1": recall(set, 1), "@5": recall(set, 5), "@10": recall(set, 10) })),
);
