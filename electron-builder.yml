appId: game.hautesherbes
productName: Hautes Herbes
copyright: Copyright © 2026 the Hautes Herbes authors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: scripts
publish: null
toolsets:
  # The default one needs libfuse2, which Ubuntu 24.04 and Debian 13 lack.
  appimage: 1.0.3

# Vite has bundled every library, and none is native.
npmRebuild: false
files:
  - dist/**
  - '!dist/main/bin.js'
  - '!dist/main/duelThread.js'
  - '!dist/main/checkProcess.js'
  - '!dist/*/licences.json'
  - '!dist/icons/icon.*'
  - '!dist/THIRD-PARTY-NOTICES.txt'
extraResources:
  - data
  - from: LICENSE
    to: LICENSE.txt
  - from: dist/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt

win:
  target: [nsis, portable, zip]
  icon: dist/icons/icon.ico
nsis:
  artifactName: ${name}-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
  differentialPackage: false
  installerLanguages: [en_US, fr_FR]
portable:
  artifactName: ${name}-${version}-portable.${ext}
  # Each start unpacks into a folder of its own. In a shared one, a second start deletes the running game's data.
  unpackDirName: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: dist/icons/icon.icns
  category: public.app-category.role-playing-games
  # An ad hoc signature: Apple silicon runs nothing that has none.
  identity: '-'
  hardenedRuntime: false

linux:
  target: [deb, AppImage, tar.gz]
  icon: dist/icons
  executableName: hautes-herbes
  category: Game;RolePlaying
  synopsis: Creature-collecting game
  maintainer: the Hautes Herbes authors
  syncDesktopName: true
  desktop:
    entry:
      Name: Hautes Herbes
      Comment[fr]: Un jeu de créatures à modifier avec de simples fichiers texte
