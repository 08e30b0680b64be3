#!/usr/bin/env bash
# Installs planner outside the checkout in both ways that the README gives, and uses each install.
# The installs borrow the checkout's SQLite binary. With --compile they compile their own, as a newcomer's may.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
largest=5000000

tarball=$scratch/$(npm pack --silent --pack-destination "$scratch" | tail -n 1)
size=$(wc -c <"$tarball")
echo "The package has $size bytes."
[ "$size" -le $largest ] || { echo "That is more than $largest." >&2; exit 1; }

# The working tree as it is, committed or not, in a repository of its own.
git init --quiet --bare "$scratch/planner.git"
snapshot() { git --git-dir "$scratch/planner.git" --work-tree . -c user.name=CI -c user.email=ci@example.com "$@"; }
snapshot add --all
snapshot commit --quiet --no-gpg-sign --message 'The working tree'

if [ "${1:-}" = --compile ]; then
  export npm_config_build_from_source=true
else
  prebuild=$(node -p "const { version } = require('better-sqlite3/package.json');
    ['better-sqlite3', 'v' + version, 'node', 'v' + process.versions.modules, process.platform, process.arch].join('-')")
  tar -czf "$scratch/$prebuild.tar.gz" -C node_modules/better-sqlite3 build/Release/better_sqlite3.node
  export npm_config_better_sqlite3_local_prebuilds=$scratch
fi

cd "$scratch"
export npm_config_audit=false npm_config_fund=false

npm_config_prefix=$scratch/packed npm install --global "$tarball"
node "$checkout/scripts/package/try-install.js" "$scratch/packed"

from_git=$(grep -m 1 -o '^npm install .* git+' "$checkout/README.md")
npm_config_prefix=$scratch/cloned ${from_git}"file://$scratch/planner.git"
node "$checkout/scripts/package/try-install.js" "$scratch/cloned"
