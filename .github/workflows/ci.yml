name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pip installs from a clone of this one
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run
