// What the rows share: a scratch folder, a stand-in, and timed commands in an otherwise empty environment.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, openSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const BENCH = dirname(fileURLToPath(import.meta.url));
const ROOT = dirname(BENCH);
const KEPT = process.env.BENCH_PEERS ?? join(BENCH, "target");
export const scratch = mkdtempSync(join(tmpdir(), "triage-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Runs a command, and gives its wall time in seconds with its output. */
export async function timed(command, args, { url = "http://127.0.0.1:1", env = {} } = {}) {
  const start = performance.now();
  const { PATH, JAVA_HOME } = process.env;
  const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
  const child = spawn(command, args, {
    cwd: scratch,
    env: { PATH, JAVA_HOME, HOME: scratch, ANTHROPIC_API_KEY: "test", ANTHROPIC_BASE_URL: url, ...quiet, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let [out, err] = ["", ""];
  child.stdout.on("data", (text) => (out += text));
  child.stderr.on("data", (text) => (err += text));
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${command} ${args.join(" ")} exited with ${code}:\n${err}`);
  return { seconds: (performance.now() - start) / 1000, out };
}

export const triage = (args, options) => timed(join(ROOT, "triage"), args, options);

let ledgers = 0;
export const newLedger = () => join(scratch, `db${++ledgers}`);

/** Gives `work` a stand-in of its own, and adds the stand-in's counters to what it returns. */
export async function withStandIn(flags, work) {
  const server = spawn("node", [resolve(process.env.STANDIN), ...flags.split(" ").filter(Boolean)]);
  try {
    const url = String((await once(server.stdout, "data"))[0]).trim();
    const result = await work(url);
    return { ...result, stats: await (await fetch(`${url}/_stats`)).json() };
  } finally {
    server.kill();
  }
}

export function reports(count, words = "few") {
  const file = join(scratch, `${count}-${words}.jsonl`);
  if (!existsSync(file)) execFileSync("node", [join(BENCH, "make-reports.mjs"), count, words], { stdio: ["ignore", openSync(file, "w")] });
  return file;
}

/** The folder with the peers, which are installed at first use. */
export function peers() {
  mkdirSync(KEPT, { recursive: true });
  cpSync(join(BENCH, "peers"), KEPT, { recursive: true });
  if (!existsSync(join(KEPT, "node_modules"))) execFileSync("npm", ["install", "--silent"], { cwd: KEPT });
  return KEPT;
}

export function instructorPython() {
  const home = join(peers(), "py");
  const packages = ["python=3.13", "instructor", "anthropic"];
  if (!existsSync(home)) execFileSync("micromamba", ["create", "-y", "-q", "-p", home, "-c", "conda-forge", ...packages]);
  return join(home, "bin/python");
}

/** Compiles a class of java/ against the built product, and gives the arguments that start it. */
export function javaProgram(name, jars = "*") {
  const unpacked = join(ROOT, "app-batch/target/unpacked");
  const lib = join(unpacked, readdirSync(unpacked)[0], "lib");
  const classpath = jars === "*" ? join(lib, "*") : join(lib, readdirSync(lib).find((jar) => jar.startsWith(jars)));
  execFileSync("javac", ["-proc:none", "-cp", classpath, "-d", scratch, join(BENCH, "java", `${name}.java`)]);
  return ["-cp", `${scratch}:${classpath}`, name];
}

/** The median time of each command over rounds that take turns, so that noise falls on all alike. */
export async function medians(rounds, commands) {
  const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, command] of Object.entries(commands)) times[name].push((await command(round)).seconds);
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, all.sort((a, b) => a - b)[all.length >> 1]]));
}
