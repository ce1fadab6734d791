options-title = 设置
options-done = 完成
options-on = 开
options-off = 关
options-percent = { $percent }%
options-kept-in = 保存在{ $path }

options-mend = 设置文件需要修正
options-more-mistakes = 另外还有{ $more }处。
options-mend-note = 修正之前，游戏不会改动这个文件，这里的更改只在本次运行中有效。
options-read-again = 重新读取
options-new-file = 新建文件
options-new-file-hint = 旧文件会保留在旁边

options-language = 语言
options-language-hint = 仅用于本窗口。每位客人和每部手机各用各的语言
options-language-system = 跟随系统
options-language-no-font = 这台电脑没有 { $tags } 所需的字体。请安装后重新打开游戏。

options-window = 窗口
options-size = 大小
options-size-hint = 也可以把窗口拖成任意大小
options-full-screen = 全屏
options-full-screen-hint = 占满整个屏幕
options-scale = 缩放
options-scale-hint = 文字和按钮的大小，以窗口放得下为限

options-motion-and-sound = 动画与声音
options-speed = 速度
options-speed-hint = 每回合动画的快慢
options-motion = 动画
options-motion-hint = 精简：棋子直接跳到位，画面不晃也不飘
options-motion-full = 完整
options-motion-reduced = 精简
options-volume = 音量
options-volume-hint = 0为静音
options-voices = 台词
options-voices-hint = 魔鬼和灵魂们会用文字评说比赛
options-voices-shown = 显示
options-voices-silent = 隐藏

options-colours = 颜色
options-floor = 地面
options-walls = 墙
options-contrast = 高对比度
options-contrast-hint = 黑底白字，线条醒目
options-hue = 色相
options-richness = 饱和度
options-brightness = 亮度
options-channel-hint = 调整所选的颜色
options-code = 色值
options-code-hint = 写法与settings.toml相同
options-usual-colour = 默认颜色

options-names = 名字
options-names-note = 依次用于真人的座位。第一个也是你联机时的名字。
options-people = 玩家
options-people-note = 每个人都有自己的星星、每日成绩、最高分和等级分。
options-playing = 玩家：{ $name }
options-playing-hint = 选择、改名、合并或删除玩家
options-export = 导出
options-export-hint = 生成一个文件，可在另一台电脑上导入
options-exported = 已导出为{ $path }
options-not-exported = 未能导出：{ $why }。
options-import = 导入
options-import-hint = 把文件里的成绩加给同名的玩家
options-import-title = 导入档案
options-import-about = 请选择用“导出”生成的文件。内容会合并，这里的成绩不会丢失。
options-imported = 已导入{ $name }的成绩。
options-nothing-new = 那个文件里的成绩，{ $name }都已经有了。
options-not-imported = 未能导入：{ $why }。

options-keys = 按键
options-keys-note = 方向键、回车键、退格键和Esc也始终可用。
options-key-waiting = 请按键
options-key-name = { $job }：{ $key }

options-job-north = 向北一步
options-job-south = 向南一步
options-job-west = 向西一步
options-job-east = 向东一步
options-job-undo = 撤销
options-job-seal = 提交
options-job-swap = 换位
options-job-mark = 标记一条边
options-job-rune = 按符文标记
options-job-undo-mark = 撤销标记
options-job-assist = 辅助
options-job-study = 研究行动
options-job-hint = 提示
options-job-peek = 偷看或跳过

options-language = 语言
options-language-hint = 只用于这个窗口。每位客人和每部手机都可以用自己的语言
options-language-system = 跟随系统
options-language-no-font = 这台电脑没有 { $tags } 的字体。请安装一种，再重新打开游戏。
