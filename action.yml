name: hazumi check
description: Installs hazumi, and holds a game to its golden frames and traces
inputs:
  paths:
    description: Cases, or folders to search for them, one a line
    default: .
  allow-run:
    description: Whether cases may run your own game, true or false
    default: "false"
  package:
    description: An npm package of hazumi, as a file or a URL. Without one, hazumi is built from source, on Ubuntu or Debian
    default: ""
  artifact:
    description: The name under which the report is uploaded when the check fails
    default: hazumi-report
runs:
  using: composite
  steps:
    - name: Install hazumi, and check
      id: check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        ALLOW_RUN: ${{ inputs.allow-run }}
        PACKAGE: ${{ inputs.package }}
        REPORT: ${{ runner.temp }}/hazumi-report
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
    - name: Upload the report
      if: failure() && steps.check.outcome == 'failure'
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/hazumi-report
        if-no-files-found: ignore
