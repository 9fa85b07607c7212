#!/bin/sh
# Installs Debian packages, as root or through a sudo that needs no password.
set -eu
[ "$(id -u)" -eq 0 ] || exec sudo -n sh "$0" "$@"
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -qq -y --no-install-recommends "$@"
