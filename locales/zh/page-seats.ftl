## Moving to another device

page-move-host-title = 在另一台设备上当法官
page-move-host-about = 扫了这个码的人可以管理你所有的桌，也能看到所有身份。这台设备仍然是法官。
page-move-show = 显示二维码
page-move-qr = 给另一台设备扫的二维码
page-move-scan = 用你的另一台设备扫码，不要让别人看到。十分钟内有效，只能用一次。
page-move-cancel = 取消
page-arrival-host = 在这台设备上当法官
page-arrival-about = 这个码只能用一次，请在你之后要一直用的浏览器里使用。全桌都会看到它被用过。
page-arrival-take = 使用这台设备
page-arrival-skip = 只打开这一桌
page-failure-code-box-gone = 这个码已经用过、已被取消，或者已超过十分钟。
page-failure-code-box-altered = 法官的电脑发来的内容和你另一台设备留下的不一致，所以没有使用。
