packages:
  - packages/*
  - packages/tools/*
  - bench

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install
engineStrict: true

allowBuilds:
  esbuild: false
