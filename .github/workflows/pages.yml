name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Ask for the site's address
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if ! address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "::error::In Settings > Pages, set the source to GitHub Actions."
            exit 1
          fi
          echo "ADDRESS=$address" >> "$GITHUB_ENV"
      - name: Write the site
        env:
          LANGUAGE_CODE: ${{ vars.SITE_LANGUAGE || 'pt' }}
        run: |
          rustup toolchain install stable --profile minimal
          cargo +stable run --locked -- site _site --lang "$LANGUAGE_CODE" --public-url "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
