name: UE Authority
description: Reviews a pull request's Unreal Engine multiplayer C++ for authority and replication bugs.
branding:
  icon: shield
  color: purple

inputs:
  token:
    description: Reads the code and posts the review. It needs `contents` read and `pull-requests` write.
    default: ${{ github.token }}
  login:
    description: Who the token posts as. Only that user's comments are taken for the Action's own.
    default: github-actions[bot]

outputs:
  conclusion:
    description: "`success`, `neutral` (warnings only) or `failure`."
    value: ${{ steps.review.outputs.conclusion }}

# The parser is a native module, which cannot be bundled into a JavaScript action, so the runner installs it from the
# lock file. Each step is one command that means the same to sh and cmd: a studio's Windows runner may have no bash.
runs:
  using: composite
  steps:
    # A policy that demands pinned actions covers nested ones too.
    - uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
      with:
        node-version: 24
        package-manager-cache: false
    - name: Install
      run: npm ci --include=dev --ignore-scripts --no-audit --no-fund
      shell: ${{ runner.os == 'Windows' && 'cmd' || 'sh' }}
      working-directory: ${{ github.action_path }}
    - name: Build
      run: node scripts/build.mjs
      shell: ${{ runner.os == 'Windows' && 'cmd' || 'sh' }}
      working-directory: ${{ github.action_path }}
    - name: Review
      id: review
      run: node dist/action.js
      shell: ${{ runner.os == 'Windows' && 'cmd' || 'sh' }}
      working-directory: ${{ github.action_path }}
      env:
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_LOGIN: ${{ inputs.login }}
