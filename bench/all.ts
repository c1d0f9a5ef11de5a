// Both benchmarks in one process, so that a miss in the first does not hide the second.
await import('./analysis')
await import('./browser')
