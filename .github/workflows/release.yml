# Builds each platform's package, installs it as a user would, and does the main job with it (packaging/trial.py,
# which ends with --self-test). A version tag also gathers the packages in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-15] # a Linux app needs a glibc as new as its builder's
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py package

      - name: Try the Debian package
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update --quiet
          sudo apt-get install --yes --quiet ./dist/*.deb xvfb
          xvfb-run --auto-servernum python packaging/trial.py /usr/bin/tempdesk

      - name: Try the Windows installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Invoke-Program($Program, $Arguments) {
            $process = Start-Process $Program $Arguments -Wait -PassThru
            if ($process.ExitCode) { throw "$Program ended with $($process.ExitCode)" }
          }
          $folder = Join-Path $env:RUNNER_TEMP "我的 程序"
          Invoke-Program (Get-Item dist/*.exe).FullName "/VERYSILENT /SUPPRESSMSGBOXES /DIR=`"$folder`""
          python packaging/trial.py "$folder\tempdesk.exe"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Invoke-Program "$folder\tempdeskw.exe" "--self-test"

      - name: Try the macOS app
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/TempDesk.app" "$RUNNER_TEMP/我的 程序/TempDesk.app"
          python packaging/trial.py "$RUNNER_TEMP/我的 程序/TempDesk.app/Contents/MacOS/tempdesk"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "TempDesk $GITHUB_REF_NAME" ./*
        env:
          GH_TOKEN: ${{ github.token }}
