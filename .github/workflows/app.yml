# Builds gridpress.html and the site. A push to main publishes the site; a release gets the file.
# In the repository's settings, Pages must have "GitHub Actions" as its source.
name: App

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The libraries' sources come from the Debian mirror that the system is set up for.
    container: debian:13
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/gridpress
          key: app-${{ hashFiles('cmake/app/toolchain.sh', 'cmake/app/Flags.cmake', 'cmake/app/libraries/**') }}
      - run: ./run app
      - uses: actions/upload-artifact@v4
        with:
          name: gridpress.html
          path: build/gridpress.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    if: github.event_name != 'release' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: gridpress.html
      - run: gh release upload "$GITHUB_REF_NAME" gridpress.html --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
