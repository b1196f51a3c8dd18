packages:
  - packages/*
  - packages/tools/*
  - bench
  - playground

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install
engineStrict: true

allowBuilds:
  esbuild: false
