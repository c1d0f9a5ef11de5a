// Both benchmarks in one process, one after the other, so that a miss in the first does not hide the second.
await import('./analysis')
await import('./browser')

export {}
