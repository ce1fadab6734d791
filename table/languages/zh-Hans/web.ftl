web-no-such-page = 没有这个页面。
web-wrong-address = 请用房主显示的地址打开游戏。

web-url-shape = 地址最多200个字符，形如https://games.example/maze/，且不能含有?或#
web-url-insecure = 地址必须以https://开头，否则传输途中谁都能看到房间码
web-url-own-folder = 页面本身要用这个文件夹名，请换一个
