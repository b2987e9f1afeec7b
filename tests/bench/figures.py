"""How the benchmarks sum up their timings."""

from math import ceil
from time import perf_counter


def time_ms(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return 1000 * (perf_counter() - start)


def quantile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def report(name, times, baseline_name, baseline):
    print(f"{name} ({len(times)} samples), against {baseline_name}")
    for label, share in (("median", 0.5), ("p95", 0.95), ("p99", 0.99), ("worst", 1)):
        ours, theirs = quantile(times, share), quantile(baseline, share)
        print(f"  {label:7}{ours:9.2f} ms{theirs:9.2f} ms   ratio {ours / theirs:.3f}", flush=True)
