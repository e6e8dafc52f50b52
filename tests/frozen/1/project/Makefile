LIBRARY = build/libfirst.so
CFLAGS ?= -g -Wall -Wextra
BRICKCONSOLE ?= brickconsole
# With no home, no stored high score gets into the picture.
PLAY = BRICKCONSOLE_HOME= $(BRICKCONSOLE) headless $(LIBRARY) < test.tape

$(LIBRARY): $(wildcard *.c *.h) .brick/brick.h Makefile
	mkdir -p build
	$(CC) -std=c11 -fPIC -shared -I.brick $(CFLAGS) -o $@ $(wildcard *.c) $(LDLIBS)

test: $(LIBRARY)
	$(PLAY) > build/test.snap
	@diff -u test.snap build/test.snap || { echo "If this is meant: make accept"; exit 1; }

accept: $(LIBRARY)
	$(PLAY) > test.snap

clean:
	rm -rf build

.PHONY: test accept clean
