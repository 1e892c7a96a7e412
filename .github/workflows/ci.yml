name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    container:
      # Debian, because Ubuntu's chromium is a snap.
      image: python:${{ matrix.python }}-bookworm
      options: --init --shm-size=1g
    env:
      # The real notes and cases are not in the repository, so their tests skip here.
      WITHOUT_SHARED: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/run
