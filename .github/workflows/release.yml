name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # for trusted publishing, and to sign the provenance
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag must name the version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npx -y pnpm@12 install --frozen-lockfile
      - name: Provenance needs the repository's address in each manifest
        run: |
          for folder in . packages/*; do
            test -f "$folder/package.json" || continue
            npm pkg set --prefix "$folder" --force repository.type=git \
              "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "repository.directory=$folder"
          done
      # There is no token: the registry trusts this file by its name. CONTRIBUTING.md says how that is set up.
      - run: npx -y pnpm@12 release --provenance --no-git-checks
