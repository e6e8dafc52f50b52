#!/bin/sh
# Builds the manual from README.md and docs/ into a folder: always as HTML, and as DVI with groff.
set -eu
out=$1
pages="README.md $(ls docs/*.md docs/games/*.md)"

for page in $pages; do
  folder=$out/html/$(dirname "$page")
  mkdir -p "$folder"
  # rustdoc would take a block with no language for Rust.
  sed -e 's/\.md\([)#]\)/.html\1/g' "$page" |
    awk '/^```/ { if (!open && $0 == "```") $0 = "```text"; open = !open } 1' >"$out/html/$page"
  rustdoc "$out/html/$page" --out-dir "$folder" --markdown-no-toc \
    --html-in-header runtime/packaging/manual.html
  rm "$out/html/$page"
done
cp "$out/html/README.html" "$out/html/index.html"
cp -R docs/pictures "$out/html/docs/"
echo "The manual: $out/html/index.html"

if ! echo | groff -Tdvi >/dev/null 2>&1; then
  echo "Install groff to have it as DVI too."
  exit
fi
# shellcheck disable=SC2086 # The names have no spaces.
awk '
  function plain(text) {
    gsub(/\\/, "\\e", text); gsub(/×/, "\\(mu", text); gsub(/→/, "\\(->", text)
    return text
  }
  function prose(text) {
    text = plain(text)
    gsub(/!\[[^]]*\]\([^)]*\)|\*\*/, "", text); gsub(/\]\([^)]*\)/, "]", text)
    while (sub(/`/, "\\f(CW", text)) sub(/`/, "\\fP", text)
    return "\\&" text
  }
  FNR == 1 { print NR == 1 ? ".TH BRICKCONSOLE 6" : ".bp" }
  /^```/ { code = !code; print code ? ".PP\n.nf\n.ft CW\n.ps -2" : ".ps +2\n.ft R\n.fi"; next }
  code { print "\\&" plain($0); next }
  /^#/ { level = $1; sub(/^#+ /, ""); print (level == "#" ? ".SH" : ".SS") "\n" prose($0); next }
  /^\| *---/ { next }
  /^\|/ {
    cells = split($0, cell, / *\| */); line = ""
    for (i = 3; i < cells; i++) line = line (i > 3 ? "; " : "") cell[i]
    print ".TP\n" prose(cell[2]) "\n" prose(line); next
  }
  /^- / { print ".IP \\(bu 2\n" prose(substr($0, 3)); next }
  /^$/ { print ".PP"; next }
  { print prose($0) }
' $pages | groff -Kutf8 -man -Tdvi >"$out/brickconsole.dvi"
echo "As DVI: $out/brickconsole.dvi"
