# The browser page. docs/browser.md describes these targets.
WASM_CC ?= clang
WASI_SYSROOT ?= /usr

PAGE := build/nimsum.html
WASM := build/web/engine.wasm
NODE_TOOLS := web/node_modules/.package-lock.json

CORE_FOLDERS := $(wildcard $(addprefix src/,base rules values misere solve play strategies))
WASM_SOURCES := $(sort $(shell find $(CORE_FOLDERS) web/engine -name '*.c'))
WASM_OBJECTS := $(WASM_SOURCES:%.c=build/web/%.o)
WASM_FLAGS := --target=wasm32-wasi --sysroot=$(WASI_SYSROOT) -O3 -flto -fno-math-errno \
	-msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint

.PHONY: web test-web lint-web bench-web

web:
	@scripts/need web
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(PAGE)

# ONLY=NAME runs web/tests/NAME.test.js alone.
test-web: web configure
	@scripts/need browser
	@cmake --build $(BUILD) --target nimsum_program web_native
	@NIMSUM_BUILD=$(BUILD) node --test --test-reporter=spec --test-concurrency=$(JOBS) \
		web/tests/$(or $(ONLY),*).test.js

lint-web:
	@scripts/need web
	@$(MAKE) --no-print-directory -s $(NODE_TOOLS)
	@web/node_modules/.bin/tsc --project web
	@web/node_modules/.bin/tsc --project web/page
	@web/node_modules/.bin/eslint --config web/eslint.config.js --max-warnings 0 .

# ONLY=WORD picks the rows that have it.
bench-web: web configure
	@scripts/need browser
	@cmake --build $(BUILD) --target web_native web_native_whole
	@NIMSUM_BUILD=$(BUILD) node web/bench.js $(ONLY)

$(PAGE): $(WASM) $(NODE_TOOLS) web/build.js web/libc-notices.txt LICENSE \
		$(shell find web/page -type f)
	node web/build.js $(WASM) $@

$(NODE_TOOLS): web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

# The stack comes first in memory, so that overflowing it traps and spoils nothing.
$(WASM): $(WASM_OBJECTS)
	$(WASM_CC) $(WASM_FLAGS) -mexec-model=reactor $^ -o $@ -Wl,--lto-O3,--strip-all \
		-Wl,--stack-first,-z,stack-size=8388608,--export=web_call,--export=malloc,--export=free

# A browser swaps in its optimised code only at a call, so a long loop must keep making some.
build/web/src/strategies/%.o: WASM_FLAGS += -fno-inline-functions

build/web/%.o: %.c web/web.mk
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) -std=c17 -Wall -Wextra -Wno-missing-field-initializers -MMD -MP \
		-DNDEBUG -DNIM_NO_THREADS -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -Iinclude -Isrc -c $< -o $@

-include $(WASM_OBJECTS:.o=.d)
