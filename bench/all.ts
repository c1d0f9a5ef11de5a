// Both benchmarks in one process, so that a miss in the first does not hide the second.
import './analysis'
import './browser'
