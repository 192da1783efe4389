kind: catalogue
lang: en
strings:
  sheets.overlap: the overlap is as wide as the page
  sheets.overlap.advice: Lower `overlap` under `print`.
  sheets.no-asset-url: Tabletop Simulator will ask where the pictures are
  sheets.no-asset-url.advice: "Build with --asset-url: the output folder's full path, or the address you will upload it to."
