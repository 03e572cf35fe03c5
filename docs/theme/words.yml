# The text that the theme and the build add to pages. Each key needs every language of the site.
site_name: {en: Bayes by Example, zh: 从例子学贝叶斯}
site_description:
  en: "What Bayes' theorem says, why it is true and when it is useful, in pictures and code."
  zh: 用图和代码讲清贝叶斯定理：它说了什么，为什么成立，什么时候有用。
part_rule: {en: Part 1. The rule, zh: 第一部分　贝叶斯公式}
part_estimation: {en: Part 2. Estimation, zh: 第二部分　参数估计}
part_classification: {en: Part 3. Classification, zh: 第三部分　分类}
part_foundations: {en: Part 4. Foundations, zh: 第四部分　理论基础}
part_models: {en: Part 5. Models for real data, zh: 第五部分　真实数据建模}
part_reference: {en: Reference, zh: 参考}
part_contributing: {en: Contributing, zh: 参与编写（英文）}
to_dark: {en: Use the dark theme, zh: 切换到深色}
to_light: {en: Use the light theme, zh: 切换到浅色}
menu: {en: Contents, zh: 目录}
menu_close: {en: Close the contents, zh: 关闭目录}
lesson_number: {en: "Lesson {} of {}", zh: "第 {} 课，共 {} 课"}
lesson_no_prerequisites: {en: None, zh: 无}
lesson_separator: {en: ", ", zh: 、}
interface_details: {en: "Parameters, result and example", zh: 参数、返回值和示例}
interface_parameters: {en: Parameters, zh: 参数}
interface_returns: {en: Returns, zh: 返回值}
interface_attributes: {en: Attributes, zh: 属性}
interface_raises: {en: Raises, zh: 异常}
script_failed:
  en: Part of this page did not load, so some of its controls will not work.
  zh: 本页有一部分没能加载，有些控件暂时不能用。
script_reload: {en: Reload, zh: 重新加载}
search: {en: Search, zh: 搜索}
search_hint: {en: A term or a question, zh: 输入术语或问题}
search_close: {en: Close, zh: 关闭}
search_loading: {en: Loading the search…, zh: 正在加载搜索……}
search_failed: {en: Search could not load. Check your connection., zh: 搜索加载失败，请检查网络连接。}
search_retry: {en: Try again, zh: 重试}
search_found: {en: "Best matches: {}", zh: "最相关的 {} 个页面"}
search_none: {en: "Nothing found. Try another word, or the", zh: 没有找到。可以换个说法，或查阅}
search_glossary: {en: glossary, zh: 术语表}
language_name: {en: English, zh: 中文}
not_found: {en: Page not found, zh: 找不到页面}
not_found_text:
  en: There is nothing at this address. <a href="{}">Go to the course</a>.
  zh: 这个地址没有对应的页面。<a href="{}">返回课程首页</a>。
untranslated: {en: "", zh: 本页还没有中文版，以下是英文原文。}
colophon:
  en: The results on these pages are computed by the code that they offer. MIT licence.
  zh: 各页的计算结果均由页面所附的代码算出。采用 MIT 许可证。
book_credit:
  en: The text and its translation were written by AI models, and have had no human review. The results are computed by code, and tested.
  zh: 本书的正文和译文由 AI 模型撰写，未经人工审校。书中的计算结果均由代码算出，并经过测试。
book_licence:
  en: © 2027 The Bayes by Example contributors. You may copy, change and share this book under the MIT licence.
  zh: © 2027 The Bayes by Example contributors。本书采用 MIT 许可证，可依其条款复制、修改和传播。
book_preface: {en: Preface, zh: 前言}
book_lesson: {en: "Lesson {}", zh: "第 {} 课"}
book_page: {en: "p. {}", zh: "{} 页"}
book_hint: {en: Hints, zh: 习题提示}
book_solution: {en: Solutions, zh: 习题解答}
book_sliders: {en: "On the site, sliders change these settings.", zh: 在网站上，可以用滑块改变这些设置。}
book_using: {en: How to use this book, zh: 怎样使用本书}
book_using_paper:
  en: Fractions and percentages are enough to start. Later lessons use logarithms and a little calculus. Each lesson opens with a question for you to guess at, and ends with exercises. Their hints and solutions are at the back, and each exercise gives the page. A small number after blue words is the page that they refer to.
  zh: 会算分数和百分数，就可以开始。后面的课会用到对数和一点微积分。每一课都从一个请你先猜的问题开始，以习题结束。提示和解答在书末，每道题下都注明了页码。蓝色文字后面的小字，是它所指内容的页码。
book_using_site:
  en: This book is printed from a website. Where a lesson asks you to move a slider, the book shows the figure at its opening settings, so predict the change and read on. The site also has the complete scripts, the labs’ notebooks, the snippet reference, a calculator and more problems for practice.
  zh: 本书由课程网站排印而成。课文请你拖动滑块的地方，书中印的是初始设置下的图，不妨先预测它会怎样变化，再往下读。完整脚本、实验的笔记本、代码速查、计算器和更多练习题，都在网站上。
output: {en: Output, zh: 输出}
script: {en: Complete script, zh: 完整脚本}
copy: {en: Copy, zh: 复制}
copied: {en: Copied, zh: 已复制}
copy_refused:
  en: The browser refused. The code is selected, for you to copy.
  zh: 浏览器不允许自动复制。代码已选中，请手动复制。
explorer_reset: {en: Reset, zh: 重置}
explorer_loading: {en: Loading…, zh: 正在加载……}
explorer_failed: {en: "The figure could not load, so it cannot move.", zh: 加载失败，图暂时不能随滑杆变化。}
explorer_failed_again: {en: "Failed again. Check the connection, or reload the page.", zh: 加载再次失败。请检查网络，或刷新页面。}
explorer_retry: {en: Try again, zh: 重试}
download: {en: Download, zh: 下载}
download_notebook: {en: Download the notebook, zh: 下载笔记本}
download_data: {en: and its data, zh: 及所需数据}
download_figure: {en: "Download figure {} as SVG", zh: "下载第 {} 幅图的 SVG 文件"}
download_figure_file: {en: "{}-figure-{}.svg", zh: "{}-figure-{}-zh.svg"}
lesson_print_without: {en: Print without solutions, zh: 打印（不含解答）}
lesson_print_with: {en: Print with solutions, zh: 打印（含解答）}
lab_mark: {en: Lab, zh: 实验}
lab_title: {en: "Lab: {}", zh: "实验：{}"}
lab_methods: {en: Set-up code, zh: 准备代码}
lab_drawing: {en: The code that draws this, zh: 绘图代码}
lab_figure: {en: "A figure drawn by the code above.", zh: 由上面的代码绘制的图。}
run_open: {en: Edit and run, zh: 修改并运行}
run_write: {en: Write the code, zh: 动手写代码}
run_size: {en: "The first run downloads Python: {} MB", zh: "首次运行需下载 Python（{} MB）"}
run_resume: {en: Open your code, zh: 打开你的代码}
run_editor: {en: Python code, zh: Python 代码}
run_run: {en: Run, zh: 运行}
run_check: {en: Run and check, zh: 运行并核对}
run_stop: {en: Stop, zh: 停止}
run_reset: {en: Reset, zh: 还原}
run_undo: {en: Undo the reset, zh: 撤销还原}
run_loading: {en: "Downloading Python: {loaded} of {size} MB", zh: "正在下载 Python：{loaded} / {size} MB"}
run_starting: {en: Starting Python…, zh: 正在启动 Python……}
run_running: {en: Running…, zh: 正在运行……}
run_stopped: {en: Stopped., zh: 已停止。}
run_silent: {en: "Finished, with nothing printed.", zh: 运行完毕，没有输出。}
run_alone: {en: "Each listing runs alone, without your changes to the others.", zh: 每段代码单独运行，不会用到你对其他代码的修改。}
run_figure: {en: "The figure is not redrawn.", zh: 图不会重画。}
run_failed:
  en: Python could not load. Check your connection and try again, or use a newer browser.
  zh: Python 加载失败。请检查网络后重试，或换用较新的浏览器。
run_crashed:
  en: Python ran out of room, and will start afresh on the next run.
  zh: Python 的内存或调用栈耗尽了，下次运行时会重新启动。
run_too_much: {en: "Stopped at the limit of 20,000 characters of output.", zh: "输出达到 20,000 个字符的上限，已停止。"}
run_too_long: {en: "This is too long to run: the limit is {most} characters.", zh: "代码太长，上限是 {most} 个字符。"}
run_not_kept: {en: "This browser is not saving your code.", zh: 浏览器没能保存你的代码。}
run_on_disk: {en: "To be checked in the page, open the site through a web server.", zh: 通过网页服务器打开本站，才能在页面里运行并核对。}
run_line: {en: "Line {line}:  {source}", zh: "第 {line} 行：{source}"}
run_later_line: {en: "In a line that runs after yours:  {source}", zh: "在你的代码之后运行的这一行：{source}"}
run_in_call: {en: "While checking {call}", zh: "核对 {call} 时出错"}
run_passed: {en: "Right, in all {passed} checks.", zh: "答对了，{passed} 项核对全部通过。"}
run_differs: {en: "Not yet. {call} gives {got}, and should give {wanted}.", zh: "还不对。{call} 的结果是 {got}，应为 {wanted}。"}
run_near: {en: "Nearly. {call} gives {got}, and should give {wanted}. If you round, leave that out.", zh: "很接近了。{call} 的结果是 {got}，应为 {wanted}。如果做了四舍五入，请去掉。"}
run_none: {en: "Not yet. {call} gives nothing back: end your function with return.", zh: "还不对。{call} 没有返回值，请在函数末尾用 return 返回结果。"}
run_ModuleNotFoundError:
  en: Only NumPy and the standard library run in the page. For more, download the complete script.
  zh: 页面里只能用 NumPy 和标准库。要用其他库，请下载完整脚本。
run_NarrowIntegers:
  en: "Overflow: in a browser, NumPy's integers stop at 2,147,483,647. Use floats: write 50000.0 for 50000."
  zh: "整数溢出：在浏览器里，NumPy 的整数最大只到 2,147,483,647。请改用浮点数，例如把 50000 写成 50000.0。"
marks_solved: {en: Solved, zh: 已做对}
marks_count: {en: "{solved} of {all} solved", zh: "共 {all} 题，已做对 {solved} 题"}
marks_continue: {en: "Continue: {}", zh: "继续学习：{}"}
marks_guessed: {en: "You guessed: ", zh: 你猜的是：}
marks_noted: {en: "Noted. You will see it again beside the answer.", zh: 记下了，揭晓答案时会再显示。}
review_next: {en: Next problem, zh: 下一题}
review_choose: {en: Tick at least one part., zh: 请至少勾选一个部分。}
review_failed: {en: "The problem could not load. Check your connection, and try again.", zh: 题目加载失败，请检查网络后重试。}
record_tally:
  en: "Exercises solved: {solved} of {all}. Practice problems tried: {seen}. Listings edited: {code}."
  zh: "课后习题共 {all} 道，已做对 {solved} 道；综合练习做过 {seen} 道；改过 {code} 段代码。"
record_confirm: {en: "Clear all your progress and edited code from this browser?", zh: 要清除这个浏览器里的全部学习进度和改过的代码吗？}
record_cleared: {en: Cleared., zh: 已清除。}
record_imported: {en: Imported., zh: 已导入。}
record_unreadable: {en: "Nothing was imported: this is not a progress file, or it is damaged.", zh: 没有导入：这不是学习进度文件，或者文件已损坏。}
record_newer: {en: "Nothing was imported: this file is from a later version of the site.", zh: 没有导入：这个文件来自本站较新的版本。}
record_refused: {en: "This browser's storage is blocked or full, so progress is not being saved.", zh: 浏览器的存储被禁用或已满，学习进度无法保存。}
guess_field: {en: Your guess, zh: 你的猜测}
check: {en: Check, zh: 核对}
answer_number: {en: "Your answer, to {} decimal places", zh: "你的答案（保留 {} 位小数）"}
answer_number_one: {en: "Your answer, to 1 decimal place", zh: "你的答案（保留 1 位小数）"}
answer_number_whole: {en: "Your answer, as a whole number", zh: 你的答案（取整数）}
answer_percent: {en: "Your answer in %, to {} decimal places", zh: "你的答案（百分数，保留 {} 位小数）"}
answer_percent_one: {en: "Your answer in %, to 1 decimal place", zh: "你的答案（百分数，保留 1 位小数）"}
answer_percent_whole: {en: "Your answer, to the nearest 1%", zh: "你的答案（精确到 1%）"}
answer_field: {en: Your answer, zh: 你的答案}
answer_right: {en: "Right: {}.", zh: "答对了：{}。"}
answer_not_yet: {en: "Not yet. Try again, or open the solution.", zh: 还不对。再试一次，或者看看解答。}
answer_slip: {en: "Not yet.", zh: "还不对。"}
answer_short: {en: "Right so far, but {}.", zh: "算得没错，但请{}。"}
answer_unsure: {en: "If you have rounded, {}. If you have not:", zh: "如果这是四舍五入的结果，请{}。如果不是："}
answer_give: {en: "give {} decimal places", zh: "保留 {} 位小数"}
answer_give_1: {en: give 1 decimal place, zh: 保留 1 位小数}
answer_give_0: {en: give it to the nearest 1%, zh: 精确到 1%}
answer_as_odds: {en: "Read as odds: 1:3 is 25%.", zh: 已按几率理解：1:3 即 25%。}
answer_as_ratio: {en: "Read as a ratio: 1:4 is 0.25.", zh: 已按比值理解：1:4 即 0.25。}
number_fault: {en: "{field}: {cause}", zh: "{field}：{cause}"}
number_empty: {en: the box is empty. Type a number., zh: 还没有填写，请输入一个数。}
number_unknown:
  en: "this is not a number. Write it like 0.05, 5%, 1/20 or 1 in 20."
  zh: 这不是一个数。请写成 0.05、5%、1/20 或“百分之五”这样的形式。
number_comma:
  en: "the comma could mark thousands or decimals. Leave it out, or use a point."
  zh: 分不清逗号是千位分隔符还是小数点。请去掉逗号，或改用小数点。
number_over_zero: {en: a fraction cannot have 0 below the line., zh: 分母不能为 0。}
number_long: {en: "this is too long. Use at most {} characters.", zh: "太长了，最多 {} 个字符。"}
number_extreme:
  en: "this is too small or too large. Keep the exponent between −{} and {}."
  zh: "这个数太小或太大，指数须在 −{} 到 {} 之间。"
