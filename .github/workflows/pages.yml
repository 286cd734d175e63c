# Publishes the site that a release built. GitHub Pages takes deployments only from the default
# branch, and that is where `workflow_run` runs, even after a tag.
name: pages

on:
  workflow_run:
    workflows: [release]
    types: [completed]

permissions:
  actions: read
  pages: write
  id-token: write

jobs:
  site:
    # A pull request could bring a workflow of the same name.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      contains(fromJSON('["push", "workflow_dispatch"]'), github.event.workflow_run.event)
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
