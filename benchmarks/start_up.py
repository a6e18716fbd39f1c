"""How long `dudo --help` takes, by the clock."""

import statistics
import subprocess
import sys
from time import perf_counter


def seconds():
    start = perf_counter()
    subprocess.run([sys.executable, "-m", "dudo", "--help"], check=True, capture_output=True)
    return perf_counter() - start


if __name__ == "__main__":
    print(f"dudo --help: {statistics.median(seconds() for _ in range(21)):.2f} s, median of 21")
