# Tests and lints the judge itself.
name: Test

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        steps: ["", install_tools sanitizers]
    # The formatter's and the linters' findings change with their versions.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      - name: Install git, without which the checkout is a bare archive
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run ${{ matrix.steps }}

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/macos
