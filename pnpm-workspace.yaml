packages:
  - packages/*
  - packages/tools/*
  - bench
  - playground
  - test
  - e2e

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install
engineStrict: true

allowBuilds:
  esbuild: false
