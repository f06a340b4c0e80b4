# shellcheck shell=bash
# The engine's part of scripts/bench.
: "${root:?source common.sh and builds.sh first}"

bench_engine() {
  need_benchmark
  say "Timing the engine on one core"
  build_tests native engine_bench
  build/native/engine_bench --benchmark_repetitions=5 --benchmark_report_aggregates_only

  need_node
  need_emscripten
  say "Timing a season of the rivals' world in WebAssembly"
  build_wasm wasm_bench
  node build/wasm/wasm_bench.cjs
}
