name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      # Ubuntu refuses bubblewrap its user namespaces by default.
      - run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      # Lint, types and the browser need only one version of Node.
      - run: bash .ci/run ${{ matrix.node != 24 && 'node' || '' }}
