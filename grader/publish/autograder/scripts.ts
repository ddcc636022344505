/** The two scripts that Gradescope runs. No user's text goes into either. */
import { DEFAULT_MAJOR } from '../../../loop/core/profile/versions.ts';

/** Runs once, as root, while Gradescope builds the image. Ubuntu's own Node is too old. */
export const SETUP_SCRIPT = `#!/usr/bin/env bash
set -euo pipefail

if node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
  exit 0
fi
command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }

releases="\${NODE_RELEASES:-https://nodejs.org/dist}/latest-v${DEFAULT_MAJOR}.x"
case "$(uname -m)" in aarch64 | arm64) arch=arm64 ;; *) arch=x64 ;; esac
cd "$(mktemp -d)"
curl -fsS "$releases/SHASUMS256.txt" | grep -e "-linux-$arch.tar.gz$" >checksum
archive="$(awk '{ print $2 }' checksum)"
curl -fsSO "$releases/$archive"
sha256sum --check checksum
tar -xzf "$archive" -C "\${NODE_PREFIX:-/usr/local}" --strip-components=1
`;

/** Gradescope copies it to /autograder, beside source/, submission/ and results/. */
export const RUN_SCRIPT = `#!/usr/bin/env bash
set -euo pipefail

cd "$(dirname "$0")"
[ -d source ] || cd ..
node source/looplab/dist/looplab.js gradescope-run .
`;
