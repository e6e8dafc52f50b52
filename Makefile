# The GNU targets, for packagers and for those who like make. Cargo does the building.

PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
# Cargo's profile. `dev` builds sooner, and runs slower.
PROFILE = release
# With one of Rust's targets for Windows, `make dist` makes a zip for that.
TARGET =

root := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
version := $(shell sed -n 's/^version = "\(.*\)"/\1/p' "$(root)/Cargo.toml")
name := brickconsole-$(version)
profile_folder := $(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
built := $(CARGO_TARGET_DIR)/$(profile_folder)
dist := $(CARGO_TARGET_DIR)/dist
shared := $(if $(filter Darwin,$(shell uname -s)),dylib,so)
to := $(DESTDIR)$(PREFIX)
# Every recipe begins with this, so that `make -f` works from any folder.
there := cd "$(root)" &&

# Each installed file, as its mode, its source and its place under PREFIX.
files := \
  755:$(built)/brickconsole:bin/brickconsole \
  644:$(built)/libbrickgame.a:lib/libbrickgame.a \
  755:$(built)/libbrickgame.$(shared):lib/libbrickgame.$(shared) \
  644:sdk/include/brick.h:include/brick.h \
  644:runtime/brickgame/include/brickgame.h:include/brickgame.h \
  644:$(built)/brickconsole.1:share/man/man1/brickconsole.1 \
  644:$(built)/brickconsole.bash:share/bash-completion/completions/brickconsole \
  644:$(built)/brickconsole.zsh:share/zsh/site-functions/_brickconsole \
  644:$(built)/brickconsole.fish:share/fish/vendor_completions.d/brickconsole.fish \
  644:runtime/packaging/brickconsole.desktop:share/applications/brickconsole.desktop \
  644:runtime/packaging/brickconsole.svg:share/icons/hicolor/scalable/apps/brickconsole.svg \
  644:LICENSE:share/licenses/brickconsole/LICENSE
absolute = $(if $(filter /%,$(firstword $1)),$1,$(CURDIR)/$1)
sources := Cargo.toml Cargo.lock LICENSE Makefile README.md roms.toml rustfmt.toml .ci .gitignore \
  cartridges docs runtime sdk tests

.PHONY: all install uninstall clean dvi dist dist-here dist-windows libretro test gcov_report bench pictures

all:
	$(there) $(CARGO) build --profile $(PROFILE) --locked --package brickconsole --package brickgame
	$(there) $(built)/brickconsole man-page >$(built)/brickconsole.1
	$(there) for shell in bash zsh fish; do \
	  $(built)/brickconsole completions $$shell >$(built)/brickconsole.$$shell || exit; done

# Cargo is seldom on the PATH of `sudo make install`, which then takes what `make` has built.
install:
	$(there) if command -v $(CARGO) >/dev/null || ! test -f $(built)/brickconsole.fish; then \
	  $(MAKE) -f Makefile all; fi
	$(there) for file in $(files); do \
	  place="$(call absolute,$(to))/$${file##*:}" source=$${file#*:}; \
	  mkdir -p "$${place%/*}" && install -m $${file%%:*} "$${source%:*}" "$$place" || exit; done

uninstall:
	for file in $(files); do rm -f "$(to)/$${file##*:}" || exit; done

clean:
	$(there) $(CARGO) clean

dvi:
	$(there) runtime/packaging/manual.sh $(CARGO_TARGET_DIR)/manual

# A release always has the web page and the portable games, which a build leaves out if it must.
wasm_rustc := $(if $(BRICKCONSOLE_WASM_TOOLCHAIN),$(BRICKCONSOLE_WASM_TOOLCHAIN)/bin/rustc,rustc)
dist:
	@$(there) ls "$$("$(wasm_rustc)" --print target-libdir --target wasm32-unknown-unknown)"/*.rlib \
	  >/dev/null 2>&1 || { echo "make dist needs Rust's WebAssembly target; run:"; \
	  echo "  rustup target add wasm32-unknown-unknown"; exit 1; } >&2
	$(there) $(MAKE) -f Makefile $(if $(findstring windows,$(TARGET)),dist-windows,dist-here)

dist-here:
	$(there) rm -rf $(dist)/$(name) && mkdir -p $(dist)/$(name)
	$(there) tar -cf - --exclude target --exclude corpus --exclude artifacts \
	  --exclude node_modules $(sources) | tar -xf - -C $(dist)/$(name)
	$(there) binary=$(name)-$$(uname -s)-$$(uname -m) && rm -rf $(dist)/$$binary && \
	  $(MAKE) -f Makefile install DESTDIR= PREFIX=$(dist)/$$binary && \
	  cd $(dist) && for folder in $(name) $$binary; do \
	  tar -czf $$folder.tar.gz $$folder && rm -r $$folder || exit; done && ls "$$PWD"/*.tar.gz

zip := $(name)-Windows-$(firstword $(subst -, ,$(TARGET)))
dist-windows:
	$(there) $(CARGO) build --profile $(PROFILE) --locked --package brickconsole --target $(TARGET)
	$(there) rm -rf $(dist)/$(zip) $(dist)/$(zip).zip && mkdir -p $(dist)/$(zip)
	$(there) cp -R $(CARGO_TARGET_DIR)/$(TARGET)/$(profile_folder)/brickconsole.exe \
	  README.md LICENSE docs $(dist)/$(zip)
	$(there) cd $(dist) && zip -qr $(zip).zip $(zip) && rm -r $(zip) && ls "$$PWD/$(zip).zip"

# The tests need an rlib too, beside which Cargo would not optimise the core as a whole.
libretro:
	$(there) $(CARGO) rustc --profile $(PROFILE) --locked --package brickconsole-libretro --lib \
	  --crate-type cdylib
	$(there) cp $(built)/libbrickconsole_libretro.$(shared) $(built)/brickconsole_libretro.$(shared)
	$(there) cp runtime/libretro/brickconsole_libretro.info $(built)

test:
	$(there) $(CARGO) test

# This is `cargo test`, instrumented. Tests kill processes, which can leave half a profile; hence
# the failure mode. The raw profiles take gigabytes, and a second report would merge them again.
coverage := $(CARGO_TARGET_DIR)/coverage
report := $(CARGO) llvm-cov report --failure-mode all --ignore-filename-regex '/(tests|examples)/'
gcov_report:
	$(there) mkdir -p $(coverage)/build && \
	  export CARGO_TARGET_DIR="$$(cd $(coverage)/build && pwd)" && \
	  settings=$$($(CARGO) llvm-cov show-env --sh) && eval "$$settings" && \
	  $(CARGO) llvm-cov clean --workspace && $(CARGO) test && \
	  $(report) --html --output-dir $(coverage) && \
	  $(CARGO) llvm-cov clean --profraw-only && \
	  $(report) --json --summary-only --output-path $(coverage)/summary.json

bench:
	$(there) $(CARGO) bench --package brickconsole-bench

pictures:
	$(there) $(CARGO) build --package brickconsole
	$(there) docs/pictures/make.sh $(CARGO_TARGET_DIR)/debug/brickconsole
