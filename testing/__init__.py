"""Provider stand-ins and document builders, shared by the tests and the benchmarks."""
