TARGET_DIR := $(or $(CARGO_TARGET_DIR),../../../target)/plugins

# Cargo knows what is stale.
.PHONY: plugin.wasm test

plugin.wasm:
	@test -d "$$(rustc --print target-libdir --target wasm32-wasip2)" || rustup target add wasm32-wasip2
	cargo build --profile plugin --target wasm32-wasip2 --target-dir "$(TARGET_DIR)"
	cp "$(TARGET_DIR)/wasm32-wasip2/plugin/cthulhu.wasm" $@

test:
	cargo test
