# Publishes the static app. In the repository's settings, set the source of Pages to GitHub Actions.
# Optional repository variables: NINETYNINE_SERVER names a server for playing with friends, and
# NINETYNINE_RELAYS and NINETYNINE_ICE list, with spaces, the relays and the STUN or TURN servers.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One at a time, so that an older build never lands on top of a newer one.
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - name: Build the app
        env:
          SERVER: ${{ vars.NINETYNINE_SERVER }}
          RELAYS: ${{ vars.NINETYNINE_RELAYS }}
          ICE: ${{ vars.NINETYNINE_ICE }}
        run: |
          set -f # An address may hold ? or brackets.
          options=(${SERVER:+--server "$SERVER"})
          for url in $RELAYS; do options+=(--relay "$url"); done
          for url in $ICE; do options+=(--ice "$url"); done
          python3 scripts/site "$RUNNER_TEMP/site" "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  # A job of its own, so that nothing the build downloads runs with the right to publish.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
