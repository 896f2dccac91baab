#!/usr/bin/env bash
# Usage: packaging_test.sh BUILD-FOLDER
# Each way of taking zigzag into another project, tried outside the checkout.
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/../expect.sh"
build=$1

build_consumer() {
  cp -r "$root/tests/setup/consumer" .
  cmake -S consumer -B built -G Ninja "$@" >configure.log
  cmake --build built >build.log
  exits 0 built/consumer
  prints 1 'roll 3 to 22' 'roll 6 to 28' 'roll 2 to 30'
}

fetch_and_build() {
  copy_checkout origin
  git -C origin init --quiet --initial-branch main
  git -C origin add .
  git -C origin -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
    commit --quiet --message test
  build_consumer "-DZIGZAG_URL=file://$PWD/origin" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,fmt,nlohmann_json,GTest,benchmark}=ON --no-warn-unused-cli "$@"
  [[ $(find built -name '*.a' -printf '%f\n') == libzigzag.a ]]
}

test_install_and_find_package() {
  cmake --install "$build" --prefix "$PWD/first" >/dev/null
  mv first moved
  exits 0 moved/bin/zigzag solve '[[-1,-1],[-1,3]]'
  prints 1
  exits 0 ls moved/include/zigzag
  prints board.hpp solve.hpp zigzag.hpp
  build_consumer "-DCMAKE_PREFIX_PATH=$PWD/moved"
}

test_the_manual_and_completions_follow_the_help() {
  local flag
  cmake --install "$build" --prefix "$PWD" >/dev/null
  exits 0 groff -man -T utf8 -P -cbou -ww share/man/man1/zigzag.1
  [[ ! -s err ]]
  zigzag design --help | grep --only-matching -- '--[a-z][a-z0-9-]*' >flags
  holds flags --no-roll-again
  while read -r flag; do holds out "$flag"; done <flags

  # shellcheck source=/dev/null
  source share/bash-completion/completions/zigzag
  COMP_WORDS=(zigzag design --mean) COMP_CWORD=2
  _zigzag zigzag --mean design
  [[ ${COMPREPLY[*]} == '--mean-minutes --mean-rounds' ]]
  COMP_WORDS=(zigzag odds --overshoot b) COMP_CWORD=3
  _zigzag zigzag b --overshoot
  [[ ${COMPREPLY[*]} == bounce ]]
}

test_zsh_completes_as_one_types() {
  cmake --install "$build" --prefix "$PWD" >/dev/null
  exits 0 timeout 60 zsh -f "$root/tests/setup/type_in_zsh.zsh" $'zigzag des\t--oversh\tb\t'
  holds out 'ran design --overshoot bounce'
}

test_fetch_content() {
  fetch_and_build
}

test_fetch_content_without_highway() {
  fetch_and_build "-DCMAKE_FIND_ROOT_PATH=$PWD/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY
  holds configure.log 'building the portable path only'
}

# Ubuntu 22.04 has Highway 0.16.
test_an_old_highway_gives_the_portable_path() {
  mkdir -p old/hwy
  printf '#define HWY_MAJOR 0\n#define HWY_MINOR 16\n' | tee old/hwy/foreach_target.h >old/hwy/highway.h
  exits 0 cmake -S "$root" -B built -G Ninja -DZIGZAG_PROGRAM=OFF "-DZIGZAG_HIGHWAY_INCLUDE_DIR=$PWD/old"
  holds out 'building the portable path only'
  lacks built/build.ninja vector.cpp
}

test_debian_package() {
  exits 0 cpack --config "$build/CPackConfig.cmake" -B "$PWD"
  exits 0 dpkg-deb --field zigzag_*.deb Depends
  holds out libstdc++
  dpkg-deb --extract zigzag_*.deb unpacked
  exits 0 unpacked/usr/bin/zigzag solve '[[-1,-1],[-1,3]]'
  prints 1
  ls unpacked/usr/share/{man/man1/zigzag.1,bash-completion/completions/zigzag,zsh/vendor-completions/_zigzag} >out
  build_consumer "-DCMAKE_PREFIX_PATH=$PWD/unpacked/usr"
}

run_tests
