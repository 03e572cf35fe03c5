site_name: Bayes by Example
site_url: !ENV [SITE_URL, ""]
docs_dir: docs/en  # the source language; the bayes plugin then builds each translation

# Exclude editors' temporary files. Include a host's own files, though they start with a dot.
exclude_docs: |
  !.nojekyll
  !.htaccess
  !.well-known/
  !/templates/
  /labels.yml
  /code.yml
  *~
  ~*
  \#*#
  *.bak
  *.orig
  *.rej
  *.old
  *.tmp
  *.sw[op]
  __pycache__/
  Thumbs.db
  desktop.ini

theme:
  name: material
  custom_dir: docs/theme
  font: false
  favicon: assets/icon.svg
  features: [navigation.footer]
  palette:  # each toggle's name is a key in docs/theme/words.yml
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: to_dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/white-balance-sunny, name: to_light}

extra:
  alternate: true  # shows partials/alternate.html
  generator: false
  # Rules with these in their selector are cut from Material's stylesheet: they are for features
  # that are off. If you turn one on, take it out of the list.
  unused_css: [
    "[dir=rtl]", ".admonition-title:before", "summary:before", .critic, .md-annotation, .md-author,
    .md-banner, .md-clipboard, .md-code__, .md-consent, .md-feedback, .md-meta, .md-nav--integrated,
    .md-nav--lifted, .md-nav--primary, .md-pagination, .md-path, .md-post, .md-profile, .md-select,
    .md-sidebar--post, .md-social, .md-source, .md-status, .md-tabs, .md-tag, .md-tooltip, .md-top,
    .md-search, .md-version,
  ]

plugins:
  - markdown-exec:
      languages: [python]
  - mkdocs-jupyter:  # renders each lab, once the bayes plugin has run it
      include: ["labs/*.ipynb"]
      ignore: ["*.md", "*.py"]
      cache: false
  - bayes:
      languages: [en, zh]  # each is a directory of docs/, and the first is docs_dir
      snippet_seconds: 30
      lab_seconds: 120
      printed_characters: 20000

markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - sane_lists
  - smarty:
      smart_dashes: false
  - toc:
      permalink: "#"
      toc_depth: 2
  - pymdownx.arithmatex:
      generic: true
  - pymdownx.caret:
      superscript: false
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.keys
  - pymdownx.mark
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
  - pymdownx.tasklist:
      custom_checkbox: true
  - pymdownx.tilde:
      subscript: false  # Chinese writes a range as 5~10

# The bayes plugin checks the built pages instead, so that a broken link fails any build.
validation:
  links: {not_found: ignore, anchors: ignore, absolute_links: ignore, unrecognized_links: ignore}

nav:  # each section's name is a key in docs/theme/words.yml
  - index.md
  - calculator.md
  - practice.md
  - teaching.md
  - part_rule:
      - rule/counting.md
      - rule/vocabulary.md
      - rule/proof.md
      - rule/cognition.md
      - rule/trust.md
      - rule/base-rates.md
      - rule/odds.md
      - rule/selection.md
      - rule/networks.md
  - part_estimation:
      - estimation/mle.md
      - estimation/map.md
      - estimation/posterior.md
      - estimation/ab-tests.md
      - labs/real-coins.md
  - part_classification:
      - classification/cat-or-dog.md
      - classification/naive-bayes.md
      - classification/logistic.md
      - labs/penguins.md
  - part_foundations:
      - foundations/axioms.md
      - foundations/frequentist-vs-bayesian.md
      - foundations/testing.md
  - part_models:
      - models/counts.md
      - models/measurements.md
      - models/priors.md
      - models/regression.md
      - models/sampling.md
      - models/hierarchies.md
      - models/checking.md
      - labs/batting.md
  - part_reference:
      - reference/cheat-sheet.md
      - reference/glossary.md
      - reference/snippets.md
      - reference/sources.md
  - part_contributing:
      - contributing/index.md
      - contributing/syntax.md
      - contributing/labs.md
      - contributing/build.md
      - contributing/publishing.md
      - contributing/measurements.md
