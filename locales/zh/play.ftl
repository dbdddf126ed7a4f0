## A game in play: cards' texts, the sheet, flips and replacements

card-team = 阵营：{ $team }
card-text-line = > { $line }
card-text-unproved = 你的身份说明。这是法官自己的说法，不属于身份卡，也没有经过证明：
card-text-separately = 板子是保密的，所以身份说明要单独发一条消息。玩家无法伪造它，请提醒他们不要引用原文。
card-blind-on-trust = 你的存档里仍有所有人的身份，所以你说没看，玩家也只能选择相信。
blind-needs-card = { $seat } 号没有带证明的身份卡，无法盲发
    .hint = 只有登记了公钥并且提交过的座位才有。其他座位请用“card --pass”轮流传电脑。
sheet-shown-as = 被告知：{ $shown }
sheet-is-secret = 这里有所有人的身份，公开之前不要给任何人看。
flip-post-in-public = 请发在所有人都能看到的地方。如果私下交给某个人，他就能用它证明这个身份。
replace-then-card = 请发出这条消息，再把身份私下发给替补：fairseat card { $file } { $seat }
note-replaced = { $seat } 号：{ $newcomer } 接替了 { $former }。
too-many-replacements = 一局最多换人 { $most } 次
name-had-other-seat = 本局的 { $seat } 号已经用过这个名字
    .hint = 一局之内，一个名字只代表一个座位。请给替补换个名字，例如“小明2”。

## A game before it is signed

roles-without-teams = 没有人能看到队友。如果需要，请用 --team 列出互相认识的身份
preview-table = 桌名：{ $table }
preview-keyed = 登记了公钥的座位：{ $seats }
preview-no-sight = 谁也看不到别人。
preview-closed = 板子在公开之前保密。
preview-beacon = 要等信标公布新的一轮才能发牌。
preview-nothing-signed = 没有签署或保存任何内容。要正式开局，请去掉 --dry-run。

## Further words for the moderator and the auditor

note-took-over = { $seat } 号：由 { $newcomer } 接替。
card-blind-untold = 以下座位没有带证明的身份卡，还需要另行告知身份：{ $seats }
audit-left-over = 按备注里写明的板子，底牌是：{ $cards }
