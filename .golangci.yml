version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  exclusions:
    rules:
      - { path: "_test\\.go$|^internal/disk/|/ruletest/", linters: [forbidigo] }
  settings:
    forbidigo:
      forbid:
        - pattern: ^os\.(WriteFile|Create|OpenFile|Rename|Remove|RemoveAll|Mkdir|MkdirAll|Link|Symlink|Truncate)$
          msg: change files through internal/disk
    misspell:
      # The project is written in British English; Go's own API is not.
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    # The import arrows of docs/architecture.md.
    depguard:
      rules:
        assets:
          files: ["**/assets/**"]
          deny:
            - { pkg: deadair/physics, desc: assets imports nothing }
            - { pkg: deadair/maps, desc: assets imports nothing }
            - { pkg: deadair/gamecore, desc: assets imports nothing }
        internal:
          files: ["**/internal/{disk,fault,jsonfile,lookup,release,slowtest,terminal,textfile,typeset,words}/*.go"]
          deny:
            - { pkg: deadair/assets, desc: these serve every layer }
            - { pkg: deadair/physics, desc: these serve every layer }
            - { pkg: deadair/gamecore, desc: these serve every layer }
            - { pkg: deadair/render, desc: these serve every layer }
            - { pkg: deadair/scenes, desc: these serve every layer }
        physics:
          files: ["**/physics/**"]
          deny:
            - { pkg: deadair/assets, desc: physics knows no rule }
            - { pkg: deadair/maps, desc: physics knows no rule }
            - { pkg: deadair/gamecore, desc: physics knows no rule }
        maps:
          files: ["**/maps/**"]
          deny:
            - { pkg: deadair/assets, desc: maps imports only physics }
            - { pkg: deadair/gamecore, desc: maps imports only physics }
        below-render:
          files: ["**/assets/**", "**/physics/**", "**/maps/**", "**/gamecore/**"]
          deny:
            - { pkg: deadair/render, desc: only scenes and commands draw }
        render:
          files: ["**/render/**"]
          deny:
            - { pkg: deadair/assets, desc: rules data comes through gamecore }
        widgets:
          files: ["**/scenes/internal/ui/**"]
          deny:
            - { pkg: deadair/gamecore, desc: widgets know no game }
            - { pkg: deadair/maps, desc: widgets know no game }
        session:
          files: ["**/scenes/battle/internal/session/**"]
          deny:
            - { pkg: deadair/render$, desc: the session draws nothing }
            - { pkg: deadair/scenes/internal/ui, desc: the session draws nothing }
        below-scenes:
          files: ["**/assets/**", "**/physics/**", "**/maps/**", "**/gamecore/**", "**/render/**", "**/cmd/**"]
          deny:
            - { pkg: deadair/scenes, desc: only main.go opens a scene }
        headless:
          files: ["**/assets/**", "**/physics/**", "**/maps/**", "**/gamecore/**", "**/render/paint/**", "**/cmd/**", "**/internal/typeset/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: this must run without a display }
            - { pkg: github.com/ebitenui, desc: this must run without a display }
            - { pkg: github.com/ebitengine/oto, desc: this must run without a sound device }
            - { pkg: deadair/render$, desc: this must run without a display }
        resolv:
          files: ["$all", "!**/physics/**"]
          deny:
            - { pkg: github.com/solarlune/resolv, desc: only physics knows how to use resolv exactly }
        zombietv:
          files: ["**/gamecore/zombietv/**", "!$test"]
          deny:
            - { pkg: deadair/gamecore/mordheim, desc: no ruleset knows another }
            - { pkg: deadair/gamecore/innswich, desc: no ruleset knows another }
            - { pkg: deadair/gamecore/sbg, desc: no ruleset knows another }
            - { pkg: deadair/gamecore/pulp, desc: no ruleset knows another }
        rulesets:
          files: ["$all", "!$test", "!**/gamecore/rulesets/**", "!**/gamecore/zombietv/**", "!**/cmd/deadair-cli/odds.go"]
          deny:
            - { pkg: deadair/gamecore/zombietv, desc: reach a ruleset through gamecore/rulesets }
            - { pkg: deadair/gamecore/mordheim, desc: reach a ruleset through gamecore/rulesets }
            - { pkg: deadair/gamecore/innswich, desc: reach a ruleset through gamecore/rulesets }
            - { pkg: deadair/gamecore/sbg, desc: reach a ruleset through gamecore/rulesets }
            - { pkg: deadair/gamecore/pulp, desc: reach a ruleset through gamecore/rulesets }
            - { pkg: deadair/gamecore/toy, desc: only tests play the toy }

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [deadair]
