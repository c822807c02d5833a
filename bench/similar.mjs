#!/usr/bin/env node
// Times searches among 100,000 reports: STANDIN=path/to/server.mjs bench/similar.mjs
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { medians, newLedger, reports, scratch, triage, withStandIn } from "./harness.mjs";

const KNOWN = 100_000;
const lines = readFileSync(reports(KNOWN + 2000, "varied"), "utf8").trim().split("\n").map((line) => JSON.parse(line));
const db = newLedger();
let files = 0;
function fileOf(records) {
  const file = join(scratch, `part-${++files}.jsonl`);
  writeFileSync(file, records.map((record) => JSON.stringify(record)).join("\n"));
  return file;
}

// The known reports are closed and skipped, so that they cost no call.
const log = { id: "LOG", title: "A log", body: lines.slice(0, 200).map(({ body }) => body).join("\n").slice(0, 200_000) };
const known = [...lines.splice(0, KNOWN), log].map((report) => ({ ...report, status: "closed" }));
await triage(["import", fileOf(known), "--skip", "closed", "--db", db]);
const similar = (...keys) => triage(["similar", ...keys, "--db", db]);
console.log(`the first search: ${(await similar("LOG")).seconds.toFixed(1)} s`);

const queries = await medians(3, { log: () => similar("LOG"), short: () => similar(...known.slice(-11, -1).map(({ id }) => id)) });
console.log(`a 200 KB log: ${queries.log.toFixed(2)} s; ten reports: ${queries.short.toFixed(2)} s`);

for (const latency of [0, 1000]) {
  const night = (...flags) => () =>
    withStandIn(`--median-ms ${latency}`, (url) => triage(["run", fileOf(lines.splice(0, 100)), "--db", db, ...flags], { url }));
  const t = await medians(3, { without: night(), with: night("--duplicates") });
  console.log(`a night's 100 at ${latency} ms: ${t.without.toFixed(2)} s, and ${t.with.toFixed(2)} s with candidates`);
}
