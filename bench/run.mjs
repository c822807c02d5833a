#!/usr/bin/env node
// The benchmark: STANDIN=path/to/server.mjs bench/run.mjs [ROW...]. docs/performance.md explains each row.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { instructorPython, javaProgram, medians, newLedger, peers, reports, scratch, timed, triage, withStandIn } from "./harness.mjs";

const say = (text) => console.log(`  ${text}`);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const times = (ratio) => `${ratio.toFixed(2)}x`;
const span = ({ firstAt, lastAt }) => (lastAt - firstAt) / 1000;
const run = (file, url, ...flags) => triage(["run", file, "--db", newLedger(), ...flags], { url });
const peer = (name, file, workers, url) => timed("node", [join(peers(), "peer.mjs"), name, file, workers], { url });
const claude = () => join(peers(), `node_modules/@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/claude`);
const onAgent = (file, url) => run(file, url, "--backend", "agent", "--claude", claude(), "--concurrency", "4");

const ledgers = {};
async function ledgerOf(count) {
  if (!ledgers[count]) {
    ledgers[count] = newLedger();
    await withStandIn("", (url) => triage(["run", reports(count), "--db", ledgers[count]], { url }));
  }
  return ledgers[count];
}

const rows = {
  async uneven() {
    const [file, flags] = [reports(8000), "--median-ms 400"];
    const ours = await withStandIn(flags, (url) => run(file, url, "--concurrency", "64"));
    const bare = await withStandIn(flags, (url) => peer("sdk", file, "64", url));
    const stock = await withStandIn(flags, (url) => timed("java", [...javaProgram("StockChunkStep"), file], { url }));
    for (const [name, { stats }] of Object.entries({ triage: ours, "bare script": bare, "stock chunk step": stock })) {
      say(`${name}: ${span(stats).toFixed(1)} s, ${percent(stats.latencyMs / 64 / 1000 / span(stats))} of the ideal`);
    }
    say(`triage against the stock step: ${times(span(stock.stats) / span(ours.stats))}`);
  },

  async limits() {
    for (const [flag, limit, count, unit] of [["rpm", 1000, 1000, "answered"], ["rpm", 6000, 6000, "answered"], ["itpm", 1e6, 3000, "inputTokens"]]) {
      const { stats } = await withStandIn(`--${flag} ${limit} --median-ms 1000 --sigma 0`, (url) => run(reports(count), url));
      const used = percent(((stats[unit] / span(stats)) * 60) / limit);
      say(`${limit} ${flag}: ${used} of the limit, ${percent(stats.throttled / stats.requests)} refused, ${count - stats.answered} lost`);
    }
  },

  async instant() {
    const [file, few] = [reports(40000), reports(8000)];
    const seconds = await medians(3, {
      triage: () => withStandIn("", (url) => run(file, url)),
      sdk: () => withStandIn("", (url) => peer("sdk", file, "64", url)),
      "ai-sdk": () => withStandIn("", (url) => peer("ai-sdk", file, "64", url)),
    });
    const python = [instructorPython(), [join(peers(), "instructor_peer.py"), few, "64"]];
    seconds["instructor (from 8,000)"] = 5 * (await withStandIn("", (url) => timed(...python, { url }))).seconds;
    for (const [name, time] of Object.entries(seconds)) say(`${name}: ${Math.round(40000 / time)} reports/s; triage is ${times(time / seconds.triage)}`);
  },

  async agent() {
    const ours = await withStandIn("", (url) => onAgent(reports(600), url));
    const theirs = await withStandIn("", (url) => peer("agent-sdk", reports(600), "4", url));
    say(`triage: ${(600 / ours.seconds).toFixed(1)}/s; query(): ${(600 / theirs.seconds).toFixed(1)}/s; ${times(theirs.seconds / ours.seconds)}`);
  },

  async overhead() {
    const file = reports(200);
    const text = statSync(file).size - 200 * '{"id":"BUG-100","title":"","body":""}\n'.length;
    for (const [name, command] of Object.entries({ messages: run, agent: onAgent })) {
      const { stats } = await withStandIn("", (url) => command(file, url));
      say(`${name}: ${Math.round((stats.requestBytes - text) / stats.requests)} bytes beyond the report`);
    }
  },

  async quiet() {
    const night = (count) => async (round) => {
      const [db, fresh] = [await ledgerOf(count), join(scratch, `new-${round}.txt`)];
      writeFileSync(fresh, `A new report, number ${round}.`);
      const result = await withStandIn("", (url) => triage(["run", reports(count), fresh, "--db", db], { url }));
      if (result.stats.requests !== 1) throw new Error(`a quiet night made ${result.stats.requests} calls`);
      return result;
    };
    const { small, large } = await medians(7, { small: night(1000), large: night(100000) });
    say(`1,000 known: ${small.toFixed(2)} s; 100,000 known: ${large.toFixed(2)} s; ${times(large / small)}`);
  },

  async looking() {
    const [small, large, bare] = [await ledgerOf(1000), await ledgerOf(100000), javaProgram("BareJvm", "h2-")];
    for (const command of [["status"], ["show", "BUG-500"], ["list"]]) {
      const t = await medians(7, {
        small: () => triage([...command, "--db", small]),
        large: () => triage([...command, "--db", large]),
        bare: () => timed("java", [...bare, large]),
      });
      say(`${command[0]}: ${t.small.toFixed(2)} s and ${t.large.toFixed(2)} s, ${times(t.large / t.small)}; ${times(t.large / t.bare)} a bare JVM`);
    }
  },

  async million() {
    const [file, db] = [reports(1e6), newLedger()];
    const size = () => statSync(join(db, "ledger.mv.db"), { throwIfNoEntry: false })?.size ?? 0;
    let peak = 0;
    const watch = setInterval(() => (peak = Math.max(peak, size())), 500);
    const options = { env: { JAVA_OPTS: "-Xmx256m" } };
    const { seconds } = await withStandIn("", (url) => triage(["run", file, "--db", db, "--budget", "none"], { url, ...options }));
    clearInterval(watch);
    const startOf = async (id) => {
      const { out } = await triage(["sql", `SELECT started_at FROM audit_attempts WHERE attempt_id = ${id}`, "--db", db, "--format", "jsonl"]);
      return Date.parse(JSON.parse(out).started_at) / 1000;
    };
    const rate = async (from) => 100000 / ((await startOf(from + 100000)) - (await startOf(from)));
    const [first, last, input] = [await rate(1), await rate(900000), statSync(file).size];
    say(`${Math.round(seconds)} s; the first tenth ${Math.round(first)}/s, the last ${Math.round(last)}/s, ${percent(last / first)}`);
    say(`on disk: ${times(size() / input)} the input, and ${times(peak / input)} at its peak`);
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(rows);
if (!process.env.STANDIN || wanted.some((name) => !rows[name])) {
  console.error(`Usage: STANDIN=path/to/server.mjs bench/run.mjs [${Object.keys(rows).join("|")}]...`);
  process.exit(2);
}
await triage(["--version"]); // Builds, so that no row pays for it.
for (const name of wanted) {
  console.log(name);
  await rows[name]();
}
