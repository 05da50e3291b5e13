# A thin front for CMake. Each target first installs the packages that it lacks.
PRESET ?= release
BUILD := $(if $(filter release,$(PRESET)),build,build/$(PRESET))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local

.PHONY: all play install package test test-install fuzz bench lint format clean configure

all: configure
	@cmake --build $(BUILD) --target nimsum_program

play: all
	@$(BUILD)/nimsum play $(ARGS)

install: configure
	@cmake --build $(BUILD)
	@DESTDIR='$(DESTDIR)' cmake --install $(BUILD) --prefix '$(abspath $(PREFIX))'

package: configure
	@scripts/need package
	@cmake --build $(BUILD) --target package

test-install: package
	@scripts/need test install
	@tests/install/run $(BUILD)

# ONLY=PATTERN picks tests by name, as in `make test ONLY=solve`.
test: configure
	@scripts/need test
	@cmake --build $(BUILD) --target tests
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure $(if $(ONLY),-R '$(ONLY)')

# RUNS=N is the number of inputs for each fuzzer, and ONLY=NAME picks one.
fuzz:
	@$(MAKE) --no-print-directory configure PRESET=fuzz
	@cmake --build build/fuzz --target fuzzers
	@tests/fuzz/run build/fuzz $(or $(RUNS),30000) $(ONLY)

# ONLY=NAME runs bench/bench_NAME.c alone.
bench: configure
	@cmake --build $(BUILD) --target benchmarks
	@for program in $(BUILD)/bench/bench_$(or $(ONLY),*); do $$program || exit; done

# FILES="a.c b.c" checks only those.
lint:
	@$(MAKE) --no-print-directory configure PRESET=dev
	@scripts/need lint
	@cmake --build build/dev --target build.ninja >/dev/null
	@scripts/lint build/dev $(FILES)

format:
	@scripts/need lint
	@git ls-files -co --exclude-standard '*.[ch]' | xargs clang-format -i

clean:
	rm -rf build

configure:
	@scripts/need build $(PRESET)
	@$(if $(filter arm,$(PRESET)),scripts/arm-libraries build/arm-libraries)
	@test -f $(BUILD)/build.ninja || cmake --preset $(PRESET) --log-level=WARNING >/dev/null

include web/web.mk
