name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian 12 with Node: it has the packages of the browsers that the tests drive.
    # Steps run as root, in a HOME that another user owns. .ci/as-on-github does the same.
    container:
      image: node:22-bookworm
      # Debian 12 has no geckodriver, and the runner has.
      volumes:
        - /usr/local/share/gecko_driver/geckodriver:/usr/local/bin/geckodriver:ro
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y python3-venv
      - run: .ci/run
      - run: .ci/build _site
      - uses: actions/upload-artifact@v7
        with:
          name: minesweeper-zips
          path: _site/*.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    # One deploy at a time, and none cut short.
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
