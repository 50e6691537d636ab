PYTHON ?= python3
SDK := vendor
WIT := vendor/wit
COMPONENTIZE := .venv/bin/componentize-py
SOURCES := $(shell find src $(SDK)/tablehost $(WIT) -name __pycache__ -prune -o -print)

.PHONY: test clean

# Built from a copy, as componentize-py leaves bytecode beside what it reads. Imported natively first, for a plain
# traceback. Moved into place, so that a server which watches the file never reads half of it.
plugin.wasm: $(SOURCES) $(COMPONENTIZE)
	rm -rf build
	mkdir build
	cp -R src/. $(SDK)/tablehost build
	PYTHONPATH=build .venv/bin/python -B -c 'from game import plugin; plugin.manifest()'
	VIRTUAL_ENV=.venv $(COMPONENTIZE) --quiet --wit-path $(WIT) --world full-toolset \
		componentize --python-path build tablehost.component --output build/$@
	mv build/$@ $@

test:
	$(PYTHON) -B -m unittest

clean:
	rm -rf plugin.wasm build .venv

$(COMPONENTIZE):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later: set PYTHON to one.")'
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check componentize-py==0.25.1
