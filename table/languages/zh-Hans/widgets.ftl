widget-back = 返回
widget-sure = 确定吗？
widget-continue = 继续

widget-named = { $subject }：{ $name }
widget-less = 减少
widget-more = 增加

widget-quoted = “{ $words }”
widget-just-now = 刚刚
widget-minutes-ago = { $minutes }分钟前
widget-hours-ago = { $hours }小时前
widget-days-ago = { $days }天前

widget-key-enter = 回车
widget-key-escape = Esc
widget-key-backspace = 退格
widget-key-space = 空格
widget-key-tab = Tab
widget-key-home = Home
widget-key-end = End
widget-key-pageup = PageUp
widget-key-pagedown = PageDown
widget-key-insert = Insert
widget-key-delete = Delete

widget-results-saved = 你的成绩现在已保存。
widget-results-mend = 请在游戏开着的时候修复或移走那个文件。
widget-results-wait = 请先别关闭游戏。
widget-results-unsaved = 你的成绩尚未保存：{ $cause }。{ $remedy }
widget-results-unread = 部分成绩无法读取：{ $cause }。文件已保留。
