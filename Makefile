PORT ?= 8000
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: serve site book test quick lint report bench maths-font

serve: $(VENV)/site-installed
	$(BIN)/bayes-by-example serve --dev-addr 127.0.0.1:$(PORT)

site: $(VENV)/site-installed
	$(BIN)/bayes-by-example build --site-dir site

# The site, with the course as a PDF in each language. It needs Chromium or Chrome.
book: $(VENV)/site-installed
	$(BIN)/bayes-by-example book --site-dir site

test: $(VENV)/dev-installed node_modules/ready
	npm test --silent
	$(BIN)/python -m pytest -n auto

# The unit tests and the snippets' tests, which need no built site or browser.
quick: $(VENV)/dev-installed node_modules/ready
	npm test --silent
	$(BIN)/python -m pytest -n auto -q tests/unit tests/content/snippets

lint: $(VENV)/dev-installed node_modules/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo --no-cache
	npm run --silent lint

# Editorial counts for each lesson, and the sizes of the downloads.
report: $(VENV)/dev-installed site
	$(BIN)/python -m tests.benchmarks.content

bench: report
	$(BIN)/python -m tests.benchmarks.methods
	$(BIN)/python -m tests.benchmarks.models
	$(BIN)/python -m tests.benchmarks.building
	$(BIN)/python -m tests.benchmarks.pages

# The interpreter is PYTHON, or else the first of these that is recent enough. Each is also tried
# from the root directory, because pyenv refuses to run here if it lacks .python-version's release.
CANDIDATES = $(or $(PYTHON),python$(shell cat .python-version) python3 python3.15)
PRINT_PATH = -c 'import sys; sys.exit(1) if sys.version_info < (3, 14) else print(sys.executable)'
INTERPRETER = $(shell for name in $(CANDIDATES); do \
	($$name $(PRINT_PATH) || (cd / && $$name $(PRINT_PATH))) 2>/dev/null && break; done)
PRINT_IDENTITY = -c 'import sys; print(sys.base_prefix, sys.hexversion)'

# The environment is created again if PYTHON names another interpreter than its own.
ifdef PYTHON
ifneq ($(shell "$(INTERPRETER)" $(PRINT_IDENTITY) 2>&1),$(shell cat $(VENV)/interpreter 2>/dev/null))
.PHONY: $(VENV)/interpreter
endif
endif
$(VENV)/interpreter:
	@test -n "$(INTERPRETER)" || { echo "Python 3.14 or later is required; tried: $(CANDIDATES)." \
		"Install it, or run: make PYTHON=/path/to/python" >&2; exit 1; }
	"$(INTERPRETER)" -m venv --clear $(VENV)
	$(BIN)/python $(PRINT_IDENTITY) > $@

INSTALL = $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

$(VENV)/site-installed: $(VENV)/interpreter pyproject.toml constraints.txt
	$(INSTALL) .
	touch $@

$(VENV)/dev-installed: $(VENV)/interpreter pyproject.toml constraints.txt
	$(INSTALL) ".[dev]"
	touch $(VENV)/site-installed $@

node_modules/ready: package.json package-lock.json
	npm ci
	touch $@

# Cuts the maths font down to what formulas use, keeping its MATH table.
# FONT is STIX Two Math, for example from the npm package @fontsource/stix-two-math.
MATHS = 20-7E,A0,AC,AF,B1,B7,D7,F7,2C6,302,304,332,393,394,3A3,3A9,2016,2026,2032,203E,2061,210E,2131,\
2190-2194,21D2,21D4,2202,2205,2208,2209,220F,2211,2212,2216-2218,221A,221D,221E,2223,2229-222B,\
223C,2248,2260,2264,2265,226A,226B,2282,2286,22A5,22C2,22C3,22C5,22EF,23DE,23DF,27F9,27FA,\
1D434-1D467,1D6FC-1D700,1D703,1D706-1D708,1D70B,1D70C,1D70E,1D70F,1D711,1D714,1D715,1D719
maths-font: $(VENV)/dev-installed
	$(BIN)/pyftsubset $(FONT) --unicodes="$(MATHS)" --layout-features= --no-hinting \
		--flavor=woff2 --output-file=docs/theme/assets/fonts/maths.woff2
	$(BIN)/python docs/theme/thin_font.py
