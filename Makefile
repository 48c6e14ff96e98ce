# make judge [P="2164 1592"] [ARGS=--sanitize]   build the judge if needed, and grade
# make build | test | bench | install [PREFIX=…] | deb | clean
# Missing Debian or Ubuntu packages are installed first; AUTO_INSTALL=no only lists them.

.PHONY: judge build test bench install deb clean
.NOTPARALLEL:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

PREFIX ?= /usr/local
# These reach the recipes as variables, so that neither make nor the shell reads them as code.
override P := $(value P)
override ARGS := $(value ARGS)
export P ARGS PREFIX DESTDIR AUTO_INSTALL

# Folders count too, since they change when a file is removed.
SOURCES := CMakeLists.txt $(shell find judge/cmake judge/src -name '[!.]*' ! -name '* *')

judge: build/judge.stamp
	@set -f; if [ -n "$$P" ] && [ -d "problems/$$P" ]; then set -- "$$P"; else set -- $$P; fi; \
	exec build/bin/judge run "$$@" $$ARGS

build: build/import.stamp

build/judge.stamp: $(SOURCES)
	@judge/tools/build judge

build/import.stamp: $(SOURCES)
	@judge/tools/build import

test:
	@judge/tools/build tests
	@ctest --test-dir build --output-on-failure --parallel "$$(getconf _NPROCESSORS_ONLN)"
	@set -f; judge/tools/python -m pytest -q -rs -n auto judge/tests/e2e $$ARGS

bench: build/judge.stamp
	@judge/tools/packages bench
	@set -f; judge/tools/python judge/bench/bench.py $$ARGS

install: build
	@case "$$PREFIX" in "~/"*) PREFIX="$$HOME/$${PREFIX#??}";; esac; \
	umask 022; cmake --install build --prefix "$$PREFIX"

deb: build
	@judge/tools/packages deb
	@cd build && umask 022 && cpack -G DEB

clean:
	rm -rf build
