TARGET := wasm32-wasip2

.PHONY: build test

# A running `tablehost --plugin plugin.wasm` reloads the file when it changes.
build:
	@test -d "$$(rustc --print target-libdir --target $(TARGET))" || rustup target add $(TARGET)
	cargo build --release --target $(TARGET) --target-dir target
	cp target/$(TARGET)/release/plugin.wasm plugin.wasm

test:
	cargo test
