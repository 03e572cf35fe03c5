"""Operate a listing's editor as a reader does."""

from playwright.sync_api import expect

PYTHON_TIMEOUT = 120_000  # milliseconds, for Python to start on a busy machine


class Editor:
    def __init__(self, page, selector):
        self.page = page
        self.element = page.locator(selector).first
        self.run_button = self.element.locator("button.run")
        self.textbox = self.element.get_by_role("textbox")
        self.output = self.element.locator("output")
        self.static_output = self.element.locator("+ .output")

    def read_code(self):
        """Return the rendered lines, which are all the lines unless the code is very long."""
        return "\n".join(self.textbox.locator(".cm-line").all_text_contents())

    def replace_code(self, code):
        self.textbox.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def click_button(self, name):
        self.element.get_by_role("button", name=name, exact=True).click()

    def run(self, code=None):
        """Press the first button, which opens the editor or runs it, and return the output."""
        if code is not None:
            self.replace_code(code)
        self.run_button.click(timeout=PYTHON_TIMEOUT)
        self.textbox.wait_for()
        expect(self.run_button).to_be_enabled(timeout=PYTHON_TIMEOUT)
        return self.output.inner_text()


def find_editor(page, snippet):
    return Editor(page, f"[data-snippet={snippet}] .runnable")
