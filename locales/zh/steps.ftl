## The command that moves a game on

command-nonce = fairseat nonce { $file } 座位 随机数
command-add-entry = fairseat add { $file } 令牌
command-close = fairseat close { $file }
command-add-opening = fairseat add { $file } 开封令牌
command-deal = fairseat deal { $file }
command-reveal = fairseat reveal { $file }
command-next = fairseat next { $file } 下一局.json
step-next = 下一步：{ $command }
step-next-hint = 下一步：{ $command }
step-next-once-done-waiting = 不再等的话，下一步：{ $command }
step-next-after-play = 打完之后，下一步：{ $command }

## Advice after a step

step-no-entry-yet = 座位 { $seats } 还没有提交。
step-awaiting-seals = 正在等座位 { $seats } 开封。
step-post-commitment = 请在任何人发随机数之前，把上面的内容发到群里。{ $file } 在任何阶段都可以放心分享。
step-public-nonces-unprotected = 如果只有公开的随机数，你的同伙只要最后一个发，就能挑选这副牌。要排除这种可能，可以让信不过你的玩家提交封条（“fairseat player seal”），或在开局时加上 --beacon。
step-nothing-taken = 没有录入任何内容。随机数应是承诺之后的一行消息，例如“随机数 梅花”。
step-round-stands = 名单此前已经截止，信标轮次不变。
step-post-roster = 请把上面的内容发到群里，并分享 { $file }。
step-post-roster-by = 请在 { $due } 之前把上面的内容发到群里并分享 { $file }，否则信标起不到保护作用。
step-waiting-for-round = 等待信标第 { $round } 轮（{ $due }），还有 { $seconds } 秒。
step-post-deal = 请把上面的内容发到群里并分享 { $file }，再把身份私下告诉每个座位：{"\u000A  "}fairseat card { $quoted } 座位     （或用 --all；共用一台电脑时用 --pass）
step-post-ending = 请把上面的内容发到群里，并分享 { $file }。玩家可以这样核验：fairseat audit { $quoted } --commitment 群里的承诺

## status

status-committed = 进度：已承诺，正在收随机数
status-closed = 进度：名单已截止
status-dealt = 进度：已发牌
status-revealed = 进度：已公开
status-void = 进度：已作废
status-missing = 还差：{ $seats }
status-round = 信标：第 { $round } 轮，时间为 { $due }
status-acks = 已核对身份卡：{ $seats }
status-next-for-moderator = 法官的下一步：{ $command }

## A game's public file

not-our-game = { $file } 不是这个 FAIRSEAT_HOME 存档里的对局
    .hint = 这一步只有该局的法官能做；玩家请用“fairseat player”和“fairseat audit”
no-game-in-file = { $file } 里没有对局
    .hint = 用“fairseat commit”开一局
game-needs-file = 开局需要指定一个文件来写入记录
game-gone-from-store = 存档里已经找不到这一局
file-now-holds-other = { $file } 里现在是别的内容
copy-not-written = 这一步已经存档；解决问题后请运行：fairseat status { $file }
copy-can-be-rewritten = 如果你是这一局的法官，把这个文件移走，“fairseat status”会重新生成它
copy-had-strays = 文件里有座位 { $seats } 的提交，而存档里没有；如果你确实收过，请重新录入
neither-file-nor-names = “{ $typed }”既不是文件，也不是用逗号隔开的至少两个名字
export-advice = 共 { $count } 段，每行发一条消息。把它们存进文件，任何命令都能读回。
export-advice-blocks = 共 { $count } 段，每个代码块发一个帖子。把它们存进文件，任何命令都能读回。

## Cards and draws

card-send-privately = 请把每个座位的消息私发给本人，千万不要发到群里。
draws-line = { $label }：{ $result }
draws-none = 这一局的板子没有抽签。
pass-to = 请把电脑交给座位 { $who }。
pass-show = 确认旁人看不到后，按任意键。（按 Esc 停止。）
pass-hide = 按任意键隐藏。
pass-done = 每个座位都看过身份了。
pass-is-for-people = --pass 是给终端前的人用的，机器人请用 --all
pass-needs-terminal = --pass 需要在终端里运行，机器人请用 --all
pass-stopped = 停在了 { $seat } 号
    .hint = 在命令后面加上 { $seat }，即可从这里继续
terminal-failed = 终端出错：{ $detail }
step-would-take-nonce = 将从座位 { $who } 录入：“{ $nonce }”
step-would-take = 将从座位 { $who } 录入：{ $kind }
step-dry-run = 没有录入任何内容，也没有给出回执。如果无误，请去掉 --dry-run 再运行一次。
copy-set-aside = { $file } 现在只保存记录，原来的全部内容在 { $copy } 里
