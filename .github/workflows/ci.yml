name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.2-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  macos:
    runs-on: macos-26
    timeout-minutes: 90
    env:
      REFLOW_STRICT: "1"
    steps:
      - uses: actions/checkout@v4
      - run: swift --version
      - run: Scripts/start.sh -c 'width 200'
      - run: Scripts/test.sh
