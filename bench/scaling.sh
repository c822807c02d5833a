#!/usr/bin/env bash
# The figures of docs/scaling.md, on a throw-away PostgreSQL: STANDIN=path/to/server.mjs bench/scaling.sh [ROW...]
# The rows are latency, limit and ceiling.
set -euo pipefail
standin=$(readlink -f "${STANDIN:?name the script of the stand-in server in STANDIN}")
cd "$(dirname "$0")/.."
./triage --version >/dev/null
. .ci/postgres
scratch=$(mktemp -d)
started=()
end_started() { [ ${#started[@]} = 0 ] || { kill "${started[@]}"; wait "${started[@]}" || true; }; started=(); }
trap 'end_started; stop_postgres; rm -rf "$scratch"' EXIT
server=${TEST_POSTGRES_URL#jdbc:}
sql() { PGPASSWORD=$TEST_POSTGRES_PASSWORD psql -qAt "$server" -c "$1"; }

# measure WORKERS CONCURRENCY REPORTS STAND-IN-FLAGS: sets $rate, in answers a second from the first call to the last.
measure() {
  local schema="ledger_$RANDOM" url begun
  sql "CREATE SCHEMA $schema"
  node bench/make-reports.mjs "$3" >"$scratch/reports.jsonl"
  # shellcheck disable=SC2086
  node "$standin" $4 >"$scratch/$schema.url" &
  started+=($!)
  until url=$(grep -so 'http://[0-9.:]*' "$scratch/$schema.url"); do sleep 0.1; done
  local triage=(env -i "PATH=$PATH" "HOME=$scratch" ANTHROPIC_API_KEY=test "ANTHROPIC_BASE_URL=$url"
    "TRIAGE_DB=$TEST_POSTGRES_URL&currentSchema=$schema" "TRIAGE_DB_PASSWORD=$TEST_POSTGRES_PASSWORD" ./triage)
  "${triage[@]}" import "$scratch/reports.jsonl" 2>"$scratch/log" || { cat "$scratch/log" >&2; exit 1; }
  for worker in $(seq "$1"); do
    "${triage[@]}" worker --concurrency "$2" 2>"$scratch/$schema.$worker" &
    started+=($!)
    until grep -qs Waiting "$scratch/$schema.$worker"; do kill -0 $!; sleep 0.1; done
  done
  sql "SELECT pg_stat_reset()" >/dev/null
  begun=$(date +%s%3N)
  "${triage[@]}" run --distributed --budget none 2>"$scratch/log" || { cat "$scratch/log" >&2; exit 1; }
  wall=$(($(date +%s%3N) - begun))
  curl -s --noproxy '*' "$url/_stats" >"$scratch/stats.json"
  rate=$(node -p "s = require('$scratch/stats.json'); (1000 * s.answered / (s.lastAt - s.firstAt)).toFixed(1)")
  echo "  workers: $1, $rate outcomes a second, $wall ms for the command," \
    "$(node -p "s = require('$scratch/stats.json'); (100 * s.throttled / s.requests).toFixed(1)")% refused," \
    "$(sql "SELECT SUM(pg_total_relation_size(oid)) / $3 FROM pg_class WHERE relnamespace = '$schema'::regnamespace AND relkind = 'r'" | cut -d. -f1) bytes a report"
  end_started
}

latency() {
  echo "latency: 2,400 reports, 16 at once a worker, log-normal latency with a median of 300 ms"
  measure 1 16 2400 "--median-ms 300"
  local one=$rate one_wall=$wall
  measure 3 16 2400 "--median-ms 300"
  node -p "'  three against one: ' + ($rate / $one).toFixed(2) + 'x, and ' + ($one_wall / $wall).toFixed(2) + 'x by the whole command'"
}

limit() {
  echo "limit: 1,500 reports, 32 at once a worker, an account of 3,000 requests a minute (50 a second)"
  measure 3 32 1500 "--rpm 3000 --median-ms 300"
}

ceiling() {
  echo "ceiling: 40,000 reports, 256 at once a worker, no latency"
  measure 1 256 40000 ""
  # Writers take turns, so the time inside transactions is what more workers cannot share.
  sql "SELECT '  the ledger alone: ' || round(40000 * 1000 / (active_time + idle_in_transaction_time)) || ' outcomes a second'
       FROM pg_stat_database WHERE datname = current_database()"
}

for row in ${*:-latency limit ceiling}; do "$row"; done
