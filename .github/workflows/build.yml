name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Let Chromium set up its sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Download the pinned Electron
        run: node node_modules/electron/install.js
      - name: Let Chromium set up its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:desktop
      - run: npm run dist
        env:
          # The builder signs nothing for a pull request, and Apple silicon runs nothing unsigned. No secret is used.
          CSC_FOR_PULL_REQUEST: 'true'
      - name: Install or unpack the Linux builds
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./release/*.deb
          tar -xzf release/*.tar.gz -C "$RUNNER_TEMP"
          ls -d /opt/hautes-herbes/hautes-herbes "$RUNNER_TEMP"/hautes-herbes-*/hautes-herbes "$PWD"/release/*.AppImage > programs.txt
      - name: Install or unpack the Windows builds
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item release/*-setup.exe) -ArgumentList '/S' -Wait
          Expand-Archive (Get-Item release/*.zip) "$env:RUNNER_TEMP/zip"
          $programs = "$env:LOCALAPPDATA/Programs/*/Hautes Herbes.exe", "$env:RUNNER_TEMP/zip/Hautes Herbes.exe", 'release/*-portable.exe'
          $programs | ForEach-Object { (Get-Item $_ -ErrorAction Stop)[0].FullName } | Set-Content programs.txt
      - name: Install the macOS build
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*-arm64.dmg -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Hautes Herbes.app" "$RUNNER_TEMP/Hautes Herbes.app"
          echo "$RUNNER_TEMP/Hautes Herbes.app/Contents/MacOS/Hautes Herbes" > programs.txt
      - name: Play each of them
        run: PROGRAMS=$(cat programs.txt) npm run test:release
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.zip
            release/*.tar.gz
            release/*.dmg
            release/*.deb
            release/*.AppImage

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, installers]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Attach the installers to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if ! gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          fi
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
